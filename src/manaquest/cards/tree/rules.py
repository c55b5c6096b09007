"""Continuous effects that change the rules (CR 613.11), or replace events (CR 614, 615)."""

from typing import Literal

from manaquest.cards.tree.events import When
from manaquest.cards.tree.node import Amount, Effect, Filter, Modification, Selector


class Rule(Modification, frozen=True):
    """Binds the affected objects or players without changing their characteristics."""


class Cant(Rule, frozen=True):
    """`other` narrows it to whom: attacked, blocked, blocking, targeting, or the cards cast.

    "Can't be blocked except by Walls" is `Cant("be_blocked", Each(Not(OfSubtype("Wall"))))`.
    `activate` binds the objects whose abilities they are. The last six bind players.
    """

    deed: Literal[
        "attack",
        "block",
        "attack_alone",
        "block_alone",
        "be_blocked",
        "be_targeted",
        "be_countered",
        "be_regenerated",
        "untap",
        "activate",
        "cast",
        "play_lands",
        "gain_life",
        "lose",
        "win",
        "prevent_damage",
    ]
    other: Selector | None = None


class Must(Rule, frozen=True):
    """A requirement (CR 508.1d, 509.1c). `other` is whom to attack or block, or who must block."""

    deed: Literal["attack", "block", "be_blocked", "be_blocked_by_all"]
    other: Selector | None = None


class Can(Rule, frozen=True):
    """A permission for the affected objects.

    `play` lets the effect's controller play those cards from where they are, `play_free` without
    their mana costs, and `flash` at any time. `stay_tapped` is "may choose not to untap".
    """

    deed: Literal["attack_with_defender", "play", "play_free", "flash", "stay_tapped", "exert"]


class BlockerLimits(Rule, frozen=True):
    """How many creatures can block it, if any do. Menace is a fewest of 2."""

    fewest: int = 1
    most: int | None = None


class ExtraBlocks(Rule, frozen=True):
    """It can block this many more attackers, or with None any number."""

    count: int | None = 1


class CostChange(Rule, frozen=True):
    """The affected spells cost this much more generic mana, or less if it is negative.

    They are `Each(..., Zone.STACK)`, or `This` in an ability that works on the stack.
    """

    amount: Amount


class ExtraLands(Rule, frozen=True):
    count: int = 1


class HandSize(Rule, frozen=True):
    """A change to the maximum hand size. None is no maximum."""

    change: int | None = None


class Protection(Rule, frozen=True):
    """CR 702.16."""

    from_: Filter


class Toxic(Rule, frozen=True):
    """CR 702.164."""

    count: int


class AsEnters(Rule, frozen=True):
    """CR 614.1c-d: done as an affected object enters, which is `InEvent()`.

    It serves "enters tapped" (`Tap`), "enters with counters" (`AddCounters`), "as this enters,
    choose..." and "enters as a copy" (`Apply` of `BecomeCopy`).
    """

    effect: Effect


class Replacement(Rule, frozen=True):
    """Acts on any event that matches; the selection that it is said to affect plays no part."""

    event: When


class Instead(Replacement, frozen=True):
    """The event does not happen, and `effect` does. `once` is "the next time"."""

    effect: Effect
    optional: bool = False
    once: bool = False


class Divert(Replacement, frozen=True):
    """A move goes to another zone: "if it would die, exile it instead"."""

    to: str
    depth: int = 0


class ChangeAmount(Replacement, frozen=True):
    """ "Twice that much", "that many plus one": `amount` speaks of `EventAmount`."""

    amount: Amount


class Redirect(Replacement, frozen=True):
    """Damage is dealt to another instead."""

    to: Selector


class Prevent(Replacement, frozen=True):
    """Prevents `amount` of each damage event, or with None all of it.

    With `shield`, `amount` is "the next N" in all; `once` is "the next time". `then` follows, with
    the damage prevented as `EventAmount`.
    """

    amount: Amount | None = None
    shield: bool = False
    once: bool = False
    then: Effect | None = None
