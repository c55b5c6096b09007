"""Conditions: what follows "if", "unless" and "as long as"."""

from manaquest.cards.tree.node import Amount, Condition, Filter, Selector
from manaquest.cards.tree.quantities import Comparison


class Compare(Condition, frozen=True):
    """ "You control a Goblin" counts; "it was kicked" compares `TimesPaid("kicker")`."""

    left: Amount
    comparison: Comparison
    right: Amount


class Fits(Condition, frozen=True):
    """At least one of a selection fits, by last known information if it has left."""

    what: Selector
    filter: Filter


class InZone(Condition, frozen=True):
    """At least one of a selection is still in this zone."""

    what: Selector
    zone: str


class TurnOf(Condition, frozen=True):
    player: Selector


class During(Condition, frozen=True):
    steps: tuple[str, ...]


class WasCast(Condition, frozen=True):
    """This spell or permanent was cast, and from this zone if one is given."""

    origin: str | None = None


class Done(Condition, frozen=True):
    """ "If you do": the last instruction did something, or its option was taken."""


class AllTrue(Condition, frozen=True):
    parts: tuple[Condition, ...]


class AnyTrue(Condition, frozen=True):
    parts: tuple[Condition, ...]


class Untrue(Condition, frozen=True):
    part: Condition


class Daylight(Condition, frozen=True):
    """CR 731: it is `day` or `night`, or with an empty word neither."""

    word: str


class ForSome(Condition, frozen=True):
    """True for at least one of a selection, as `Current`: "an opponent controls more lands"."""

    among: Selector
    condition: Condition
