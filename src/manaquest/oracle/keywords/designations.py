"""Marks that a permanent or player can bear: monstrous, renowned, saddled, the monarch."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import CREATURE, OPPONENTS, PLAYERS, all_of
from manaquest.oracle.grammar import effect, phrases, piece
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword
from manaquest.oracle.triggers.events import Events, Trigger, happening

Kind = t.EventKind
_OTHERS = t.Each(all_of(CREATURE, t.Not(t.Among(t.THIS)), t.ControlledBy(t.YOU)))


def _growing_into(word: str, counters: t.Amount) -> tuple[t.Condition, t.Effect]:
    steps = (t.AddCounters(t.THIS, "+1/+1", counters), t.Designate(t.THIS, word))
    return t.Fits(t.THIS, t.Not(t.Designated(word))), t.Do(steps)


@effect("monstrosity {number}")
def monstrosity(number: t.Amount) -> t.Effect:
    return t.If(*_growing_into("monstrous", number))


@keyword(
    "renown",
    "The first time it deals combat damage to a player, it gets this many +1/+1 counters.",
    "renown {number}",
)
def renown(number: t.Amount) -> Parts:
    not_yet, grow = _growing_into("renowned", number)
    return [t.Triggered((t.When(Kind.DAMAGE, PLAYERS, t.THIS, detail="combat"),), grow, not_yet)]


@keyword(
    "crew",
    "Tap creatures with this much power in all to make it a creature for the turn.",
    "crew {number_text}",
)
def crew(number_text: str) -> Parts:
    animate = t.Apply(t.THIS, (t.AddTypes(("Artifact", "Creature")),))
    return [t.Activated((t.TapPower(_OTHERS, int(number_text)),), animate)]


@keyword(
    "saddle",
    "Tap creatures with this much power in all, as a sorcery, to saddle it for the turn.",
    "saddle {number_text}",
)
def saddle(number_text: str) -> Parts:
    mount = t.Designate(t.THIS, "saddled", for_the_turn=True)
    return [t.Activated((t.TapPower(_OTHERS, int(number_text)),), mount, sorcery_speed=True)]


@piece("trigger", "whenever {this} attacks while saddled")
def attacks_saddled(this: t.Selector) -> Trigger:
    return Trigger((t.When(Kind.ATTACK, this),), t.Fits(this, t.Designated("saddled")))


phrases("designation", {word: word for word in ("monstrous", "renowned", "saddled")})


@piece("quality", "{designation}")
def designated(designation: str) -> t.Filter:
    return t.Designated(designation)


@happening("becomes {designation}")
def becomes_designated(designation: str) -> Events:
    return (t.When(Kind.DESIGNATE, p.SUBJECT, detail=designation),)


@effect("become<s> the monarch")
def become_monarch() -> t.Effect:
    return t.BecomeMonarch(p.ACTOR)


phrases(
    "condition",
    {
        "(you're|you are) the monarch": t.Fits(t.YOU, t.Designated("monarch")),
        "an opponent is the monarch": t.Fits(OPPONENTS, t.Designated("monarch")),
        "there is no monarch": t.Untrue(t.Fits(PLAYERS, t.Designated("monarch"))),
    },
)
