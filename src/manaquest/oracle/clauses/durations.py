"""How long an effect lasts (CR 611.2)."""

from typing import NamedTuple

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_true, rewrite
from manaquest.oracle.grammar import phrases, piece


class Duration(NamedTuple):
    until: t.Until = "forever"
    while_: t.Condition | None = None


_HERE = t.InZone(t.THIS, Zone.BATTLEFIELD)
_YOURS = all_true(_HERE, t.Fits(t.THIS, t.ControlledBy(t.YOU)))
_TAPPED = t.Fits(t.THIS, t.Is("tapped"))

phrases(
    "duration",
    {
        "(until end of turn|this turn)": Duration("end_of_turn"),
        "(until end of combat|this combat)": Duration("end_of_combat"),
        "until your next turn": Duration("your_next_turn"),
        "for the rest of the game": Duration(while_=t.AllTrue(())),
        "until your next end step": Duration("your_next_end_step"),
        "until the end of your next turn": Duration("end_of_your_next_turn"),
        "for as long as {_:this} remains on the battlefield": Duration(while_=_HERE),
        "for as long as you control {_:this}": Duration(while_=_YOURS),
        "for as long as {_:this} remains tapped": Duration(while_=all_true(_HERE, _TAPPED)),
        "for as long as you control {_:this} and {_:this} remains tapped": Duration(
            while_=all_true(_YOURS, _TAPPED)
        ),
    },
)


def lasting(
    what: t.Selector, changes: tuple[t.Modification, ...], duration: Duration | None
) -> t.Apply:
    """With no duration it lasts for ever, unless its sentence begins with one."""
    return t.Apply(what, changes, *(duration or Duration()))


def is_open_ended(node: t.Node) -> bool:
    return isinstance(node, t.Apply) and node.until == "forever" and node.while_ is None


def may_share_duration(first: t.Effect, second: t.Effect) -> bool:
    """In "gains A and gets B until end of turn", the duration is not B's alone."""
    later = [node for node in t.walk(second, (t.Ability,)) if isinstance(node, t.Apply)]
    earlier = t.walk(first, (t.Ability,))
    return any(map(is_open_ended, earlier)) and not all(map(is_open_ended, later))


def limited(effect: t.Effect, duration: Duration) -> t.Effect:
    """Gives a duration to each change that has none."""
    return rewrite(effect, lambda n: replace(n, **duration._asdict()) if is_open_ended(n) else n)


@piece("statement", "{duration} , {clauses}")
def leading_duration(duration: Duration, clauses: t.Effect) -> t.Effect | None:
    brief = limited(clauses, duration)
    return brief if brief != clauses else None


@piece("duration", "for as long as (it|that {_:type_word}) has a|an {counter} on it")
def while_marked(counter: str) -> Duration:
    return Duration(while_=t.Fits(p.SUBJECT, t.HasCounter(counter)))
