"""Keywords that ask for a choice as a permanent enters, or just after."""

import re

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import CREATURE, OPPONENTS, all_of, in_order, times
from manaquest.oracle.grammar import ability, phrases
from manaquest.oracle.keywords.casting import ENTERS, HASTE
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import defined, keyword
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.statics.entering import NEWCOMER

PLUS = "+1/+1"


@keyword(
    "devour",
    "As it enters you may sacrifice creatures, for this many +1/+1 counters each.",
    "devour {number}",
)
def devour(number: t.Amount) -> Parts:
    prey = t.Each(all_of(CREATURE, t.ControlledBy(t.YOU), t.Not(t.Among(t.InEvent()))))
    grow = t.AddCounters(t.InEvent(), "+1/+1", times(number, t.LastAmount()))
    return [t.Static(t.THIS, (t.AsEnters(t.Do((t.Sacrifice(t.Choice(prey, 0, None)), grow))),))]


@keyword("riot", "It enters with your choice of a +1/+1 counter or haste.")
def riot() -> Parts:
    haste = t.Apply(t.InEvent(), (HASTE,), "forever")
    modes = (t.Mode("A +1/+1 counter", t.AddCounters(t.InEvent(), "+1/+1")), t.Mode("Haste", haste))
    return [t.Static(t.THIS, (t.AsEnters(t.Modal(modes)),))]


def _as_it_enters(*steps: t.Effect) -> t.Ability:
    return t.Static(t.THIS, (t.AsEnters(p.Expanded(in_order(*steps))),))


@keyword("sunburst", "It enters with a counter for each colour of mana spent to cast it.")
def sunburst() -> Parts:
    grow, charge = (t.AddCounters(NEWCOMER, k, t.ManaSpent(colors=True)) for k in (PLUS, "charge"))
    return [_as_it_enters(t.If(t.Fits(NEWCOMER, CREATURE), grow, charge))]


@keyword(
    "amplify",
    "As it enters, reveal cards of its creature types from your hand, for +1/+1 counters.",
    "amplify {number}",
)
def amplify(number: t.Amount) -> Parts:
    kin = t.Each(all_of(t.Shares("creature type", NEWCOMER), t.OwnedBy(t.YOU)), Zone.HAND)
    grow = t.AddCounters(NEWCOMER, PLUS, times(number, t.LastAmount()))
    return [_as_it_enters(t.Reveal(t.Choice(kin, 0, None)), grow)]


@keyword(
    "tribute",
    "As it enters, an opponent may give it this many +1/+1 counters, to be spared its ability.",
    "tribute {number}",
)
def tribute(number: t.Amount) -> Parts:
    offer = t.May(t.AddCounters(NEWCOMER, PLUS, number), t.Choice(OPPONENTS))
    return [_as_it_enters(offer, t.If(t.Done(), t.Designate(NEWCOMER, "paid tribute")))]


phrases("condition", {"tribute wasn't paid": t.Fits(t.THIS, t.Not(t.Designated("paid tribute")))})


@keyword("ravenous", "It enters with X +1/+1 counters, and draws a card if X is 5 or more.")
def ravenous() -> Parts:
    draw = t.Triggered(ENTERS, t.Draw(), t.Compare(t.X(), ">=", 5))
    return [_as_it_enters(t.AddCounters(NEWCOMER, PLUS, t.X())), draw]


_PREY = t.May(t.Sacrifice(t.Choice(t.Each(all_of(CREATURE, t.ControlledBy(t.YOU))))))


@keyword("exploit", "When it enters, you may sacrifice a creature, for more.")
def exploit() -> Parts:
    return [t.Triggered(ENTERS, _PREY)]


@ability("when {_:this} exploits a creature , {paragraph}")
def when_it_exploits(paragraph: p.Paragraph, text: str) -> t.Ability | None:
    """CR 702.110b: it must still be there as the sacrifice is made, if only to be the victim."""
    if re.search(r"\b(that creature|its (power|toughness))", text):
        return None
    reward = t.If(t.Done(), t.Schedule(t.Later((), paragraph)))
    feed = t.If(t.InZone(t.THIS, Zone.BATTLEFIELD), t.Do((p.Expanded(_PREY), reward)), _PREY)
    return defined("exploit", [t.Triggered(ENTERS, feed)], text)


@keyword(
    "champion",
    "When it enters, exile another of these or sacrifice it. That one returns when this leaves.",
    "champion a|an {kinds}",
)
def champion(kinds: Noun) -> Parts:
    others = t.Each(all_of(kinds.filter, t.Not(t.Among(t.THIS)), t.ControlledBy(t.YOU)))
    cost = t.Perform(t.Move(t.Choice(others)), "Exile the one that it champions")
    leaves = (t.When(t.EventKind.MOVE, t.THIS, origin=Zone.BATTLEFIELD),)
    return [
        t.Triggered(ENTERS, t.MayPay((cost,), otherwise=t.Sacrifice(t.THIS))),
        t.Triggered(leaves, t.Move(t.Linked(), Zone.BATTLEFIELD)),
    ]


@keyword(
    "backup",
    "When it enters, it gives a creature this many +1/+1 counters, and lends it its abilities.",
    "backup {number_text}",
)
def backup(number_text: str) -> Parts:
    """`faces/variants.py` fills in the abilities."""
    lend = t.Apply(t.Where(t.Targeted(), t.Not(t.Among(t.THIS))), (t.Grant(()),))
    grow = t.AddCounters(t.Target(t.Each(CREATURE)), PLUS, int(number_text))
    return [t.Triggered(ENTERS, t.Do((grow, lend)))]
