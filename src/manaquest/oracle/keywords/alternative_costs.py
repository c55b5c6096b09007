"""Keywords that let a card be cast for another cost, or from a graveyard."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import CREATURE, PLAYERS, all_of
from manaquest.oracle.clauses.history import happened, paid
from manaquest.oracle.keywords.casting import ENTERS, HASTE
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword
from manaquest.oracle.nouns.amounts import dying

Kind = t.EventKind


def _discarding(what: t.Filter, text: str) -> Costs:
    cards = t.Each(all_of(what, t.OwnedBy(t.YOU)), Zone.HAND)
    return (t.Perform(t.Discard(t.Choice(cards)), text),)


@keyword(
    "flashback",
    "You may cast it from your graveyard for this cost; then it is exiled.",
    "flashback {keyword_cost}",
)
def flashback(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("flashback", keyword_cost, Zone.GRAVEYARD, then_exile=True)]


@keyword("jump-start", "Discard a card as well to cast it from your graveyard; then it is exiled.")
def jump_start() -> Parts:
    costs = _discarding(t.Is("card"), "Discard a card")
    return [t.AlternativeCost("jump-start", costs, Zone.GRAVEYARD, None, True, plus_mana_cost=True)]


@keyword("retrace", "Discard a land card as well to cast it from your graveyard.")
def retrace() -> Parts:
    costs = _discarding(t.OfType("Land"), "Discard a land card")
    return [t.AlternativeCost("retrace", costs, Zone.GRAVEYARD, plus_mana_cost=True)]


@keyword("escape", "You may cast it from your graveyard for this cost.", "escape {keyword_cost}")
def escape(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("escape", keyword_cost, Zone.GRAVEYARD)]


@keyword(
    "spectacle",
    "You may cast it for this cost if an opponent lost life this turn.",
    "spectacle {keyword_cost}",
)
def spectacle(keyword_cost: Costs) -> Parts:
    hurt = happened(t.When(Kind.LOSE_LIFE, player=t.Players("opponents")))
    return [t.AlternativeCost("spectacle", keyword_cost, only_if=hurt)]


@keyword(
    "evoke",
    "You may cast it for this cost, and then sacrifice it when it enters.",
    "evoke {keyword_cost}",
)
def evoke(keyword_cost: Costs) -> Parts:
    return [
        t.AlternativeCost("evoke", keyword_cost),
        t.Triggered(ENTERS, t.Sacrifice(t.THIS), paid("evoke")),
    ]


@keyword(
    "dash",
    "Cast for this cost, it has haste and returns to your hand at the end step.",
    "dash {keyword_cost}",
)
def dash(keyword_cost: Costs) -> Parts:
    home = t.Later((t.When(Kind.STEP, detail="end"),), t.Move(t.THIS, Zone.HAND))
    return [
        t.AlternativeCost("dash", keyword_cost),
        t.Static(t.THIS, (HASTE,), paid("dash")),
        t.Triggered(ENTERS, t.Schedule(home), while_=paid("dash")),
    ]


@keyword(
    "blitz",
    "Cast for this cost, it has haste, draws a card as it dies, and is sacrificed at the end step.",
    "blitz {keyword_cost}",
)
def blitz(keyword_cost: Costs) -> Parts:
    end = t.Later((t.When(Kind.STEP, detail=Step.END),), t.Sacrifice(t.THIS))
    return [
        t.AlternativeCost("blitz", keyword_cost),
        t.Static(t.THIS, (HASTE,), paid("blitz")),
        t.Triggered((dying(t.THIS),), t.Draw(), while_=paid("blitz")),
        t.Triggered(ENTERS, t.Schedule(end), while_=paid("blitz")),
    ]


@keyword(
    "surge",
    "You may cast it for this cost if you or a teammate has cast a spell this turn.",
    "surge {keyword_cost}",
)
def surge(keyword_cost: Costs) -> Parts:
    second = happened(t.When(Kind.CAST, player=t.Players("team")))
    return [t.AlternativeCost("surge", keyword_cost, only_if=second)]


@keyword(
    "prowl",
    "You may cast it for this cost if one of its kind of yours dealt combat damage to a player.",
    "prowl {keyword_cost}",
)
def prowl(keyword_cost: Costs) -> Parts:
    kin = t.Each(all_of(t.ControlledBy(t.YOU), t.Shares("creature type", t.THIS)), None)
    struck = happened(t.When(Kind.DAMAGE, PLAYERS, kin, detail="combat"))
    return [t.AlternativeCost("prowl", keyword_cost, only_if=struck)]


@keyword(
    "mayhem",
    "You may cast it from your graveyard for this cost if you discarded it this turn.",
    "mayhem {keyword_cost}",
)
def mayhem(keyword_cost: Costs) -> Parts:
    discarded = t.Fits(t.THIS, t.Underwent(t.When(Kind.DISCARD)))
    return [t.AlternativeCost("mayhem", keyword_cost, Zone.GRAVEYARD, discarded)]


@keyword(
    "web-slinging",
    "You may cast it for this cost if you also return a tapped creature of yours to its hand.",
    "web-slinging {keyword_cost}",
)
def web_slinging(keyword_cost: Costs) -> Parts:
    tapped = t.Choice(t.Each(all_of(t.Is("tapped"), CREATURE, t.ControlledBy(t.YOU))))
    back = t.Perform(t.Move(tapped, Zone.HAND), "Return a tapped creature you control")
    return [t.AlternativeCost("web-slinging", (*keyword_cost, back))]


@keyword(
    "disturb",
    "You may cast it from your graveyard, transformed, for this cost.",
    "disturb {keyword_cost}",
)
def disturb(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("disturb", keyword_cost, Zone.GRAVEYARD, transformed=True)]


@keyword("aftermath", "This half is cast only from your graveyard; then the card is exiled.")
def aftermath() -> Parts:
    return [
        t.AlternativeCost("aftermath", (), Zone.GRAVEYARD, then_exile=True, plus_mana_cost=True),
        t.CastOnlyIf(t.WasCast(Zone.GRAVEYARD)),
    ]


@keyword(
    "miracle",
    "If it is the first card you draw in a turn, you may cast it at once for this cost.",
    "miracle {keyword_cost}",
)
def miracle(keyword_cost: Costs) -> Parts:
    first = t.Compare(t.Happened(t.When(Kind.DRAW, player=t.YOU)), "==", 1)
    cast = t.May(t.CastNow(t.THIS, False, t.AlternativeCost("miracle", keyword_cost)))
    return [t.Triggered((t.When(Kind.DRAW, t.THIS),), cast, while_=first, zone=Zone.HAND)]
