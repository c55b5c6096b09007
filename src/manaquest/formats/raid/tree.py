"""The nodes that a raid adds to the ability tree."""

from typing import Final, Literal

from manaquest.cards import tree as t

LONGEST_PRE_RAID: Final = 20


class RaidKeyword(t.Ability, frozen=True):
    """R6, R15: "Emberdeep 3a"."""

    raid: str
    number: int
    suffix: str = ""


class NamesItsBoss(t.Ability, frozen=True):
    """R15: "Encounter — Old Cinderjaw"."""

    boss: str


class Multiplied(t.Ability, frozen=True):
    """R7: in place of X, worked out as the boss enters."""

    stats: tuple[str, ...]
    by: t.Amount
    alone: t.Amount | None = None


class PreRaidLasts(t.Ability, frozen=True):
    """R17. With no `turns` it is as long as usual, less `shorter`. `chosen` makes that a limit."""

    turns: int | None = None
    alone: int | None = None
    shorter: int = 0
    chosen: bool = False


class IsRaider(t.Filter, frozen=True):
    pass


class HasHitPoints(t.Filter, frozen=True):
    """So many or, with a `whole`, so many parts of its maximum.

    With `newly`, that was not yet so before the event in hand.
    """

    comparison: t.Comparison
    parts: t.Amount
    whole: int = 0
    newly: bool = False


class RaiderCount(t.Quantity, frozen=True):
    """X, which never falls (R7)."""


class PreRaidLength(t.Quantity, frozen=True):
    pass


class HitPoints(t.Quantity, frozen=True):
    of: t.Selector
    maximum: bool = False


class PartOf(t.Quantity, frozen=True):
    amount: t.Amount
    parts: int
    whole: int
    round_up: bool


class HealBoss(t.Effect, frozen=True):
    """An `amount` of None is to full."""

    what: t.Selector
    amount: t.Amount | None = None


class WoundBoss(t.Effect, frozen=True):
    what: t.Selector
    amount: t.Amount


class Bequeath(t.Effect, frozen=True):
    """R9: a bonus to bosses that come after this one."""

    heirs: Literal["next", "later", "final"]
    power: t.Amount
    hit_points: t.Amount
