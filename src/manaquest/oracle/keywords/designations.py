"""Marks that a permanent or player can bear: monstrous, renowned, saddled, the monarch."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import CREATURE, OPPONENTS, PLAYERS, all_of, only_while
from manaquest.oracle.grammar import ability, effect, phrases, piece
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


_BLESSING = "city's blessing"
_TEN = t.Compare(t.Count(t.Each(t.ControlledBy(t.YOU))), ">=", 10)
_MAX_SPEED = t.Compare(t.StatOf("speed", t.YOU), ">=", 4)


@keyword("ascend", "Once you control ten permanents, you have the city's blessing for good.")
def ascend() -> Parts:
    """`faces/variants.py` gives a spell its own form of this."""
    return [t.Static(t.YOU, (t.Earn(_BLESSING),), _TEN)]


@keyword("start your engines!", "Your speed is 1, and rises once a turn as opponents lose life.")
def start_your_engines() -> Parts:
    return [t.Static(t.YOU, (t.Earn("speed"),))]


@ability("max speed — {ability}")
def max_speed(ability: t.Ability) -> t.Ability | None:
    """CR 702.178."""
    runs = isinstance(ability, t.Static | t.Triggered | t.Activated)
    return only_while(ability, _MAX_SPEED) if runs and not isinstance(ability, p.Leading) else None


phrases("amount", {"your speed": t.StatOf("speed", t.YOU)})
phrases(
    "condition",
    {
        "you have the city 's blessing": t.Fits(t.YOU, t.Designated(_BLESSING)),
        "you have max speed": _MAX_SPEED,
    },
)
