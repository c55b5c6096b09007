"""Numbers that depend on the game."""

from typing import Literal

from manaquest.cards.tree.events import When
from manaquest.cards.tree.node import Amount, Quantity, Selector

Stat = Literal[
    "power",
    "toughness",
    "mana_value",
    "colors",
    "life",
    "starting_life",
    "speed",
    "targets",
    "hand",
    "library",
]
Comparison = Literal["<", "<=", "==", "!=", ">=", ">"]


class X(Quantity, frozen=True):
    """The X of a cost. An X that the text defines is replaced by its definition instead."""


class Count(Quantity, frozen=True):
    what: Selector


class StatOf(Quantity, frozen=True):
    """By last known information for what has left; `combine` matters only for several."""

    stat: Stat
    what: Selector
    combine: Literal["total", "greatest", "least"] = "total"


class CountersOn(Quantity, frozen=True):
    what: Selector
    kind: str | None = None


class EventAmount(Quantity, frozen=True):
    """ "That much", of the event that triggered this or is being replaced."""


class LastAmount(Quantity, frozen=True):
    """ "This way": the damage, life, cards, counters or objects of the last instruction."""


class TimesPaid(Quantity, frozen=True):
    """How often the named additional or alternative cost was paid for this spell or permanent."""

    name: str


class Happened(Quantity, frozen=True):
    """How many matching events there were this turn or, with `total`, their summed amounts.

    With `by_one_player` it is the most that any one player has.
    """

    event: When
    total: bool = False
    last_turn: bool = False
    by_one_player: bool = False


class Devotion(Quantity, frozen=True):
    """CR 700.5: yours, to these letters of WUBRG."""

    colors: str


class Variety(Quantity, frozen=True):
    """How many different ones there are among a selection: domain, delirium."""

    quality: Literal["name", "color", "type", "basic land type", "power", "mana value"]
    among: Selector


class Sum(Quantity, frozen=True):
    parts: tuple[Amount, ...]


class Product(Quantity, frozen=True):
    """ "2 for each...", "twice", and with -1 a minus."""

    parts: tuple[Amount, ...]


class Half(Quantity, frozen=True):
    amount: Amount
    round_up: bool = False


class Quotient(Quantity, frozen=True):
    """Rounded down, and 0 if there is nothing to divide by."""

    amount: Amount
    by: Amount


class PartySize(Quantity, frozen=True):
    """CR 700.8: how many creatures are in your party."""


class EarlierSpells(Quantity, frozen=True):
    """CR 702.40a: how many spells were cast this turn before this one."""


class ManaSpent(Quantity, frozen=True):
    """On this spell: all of it, that of one `letter` of WUBRGC, or how many `colors` it had."""

    letter: str | None = None
    colors: bool = False
    of: Selector | None = None
    """Another spell."""


class TargetsBeyondFirst(Quantity, frozen=True):
    """Of this spell: strive."""


class ModesBeyondFirst(Quantity, frozen=True):
    """Of this spell: escalate."""


class TimesResolved(Quantity, frozen=True):
    """How often this ability has resolved this turn, this time included."""


class TimesActivated(Quantity, frozen=True):
    """How often this ability has been activated this turn."""


class ExcessDamage(Quantity, frozen=True):
    """CR 120.10: of the last instruction that dealt damage."""
