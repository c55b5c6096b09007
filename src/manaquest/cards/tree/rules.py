"""Continuous effects that change the rules (CR 613.11)."""

from typing import Literal

from manaquest.cards.mana import ManaCost
from manaquest.cards.tree.abilities import AlternativeCost
from manaquest.cards.tree.events import When
from manaquest.cards.tree.node import Amount, Filter, Modification, Selector


class Rule(Modification, frozen=True):
    """Binds the affected objects or players without changing their characteristics."""


class Cant(Rule, frozen=True):
    """`other` narrows it to whom: attacked, blocked, blocking, targeting, or the cards cast.

    "Can't be blocked except by Walls" is `Cant("be_blocked", Each(Not(OfSubtype("Wall"))))`.
    `activate` binds the objects whose abilities they are, and with an `other` spares their mana
    abilities. Those from `cast` on bind players.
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
        "be_sacrificed",
        "get_counters",
        "assign_combat_damage",
        "untap",
        "activate",
        "cast",
        "play_lands",
        "search",
        "gain_life",
        "lose_life",
        "lose",
        "win",
        "prevent_damage",
    ]
    other: Selector | None = None


class Must(Rule, frozen=True):
    """A requirement (CR 508.1d, 509.1c). `other` is whom to attack or block, or who must block."""

    deed: Literal["attack", "block", "be_blocked", "be_blocked_by_all", "assign_by_toughness"]
    other: Selector | None = None


class Can(Rule, frozen=True):
    """A permission for the affected objects.

    `play` lets the effect's controller play those cards from where they are, `play_free` without
    their mana costs, and `flash` at any time. `stay_tapped` is "may choose not to untap".
    `spend_any_color` binds a player, or the cards that mana of any colour may be spent to cast.
    `cast` is `play`, but not for lands.
    `see_top` and `reveal_top` bind players, and speak of the tops of their own libraries.
    `untap_always` is "untap it during each other player's untap step".
    """

    deed: Literal[
        "attack_with_defender",
        "play",
        "play_free",
        "cast",
        "flash",
        "stay_tapped",
        "exert",
        "assign_as_unblocked",
        "attack_as_if_hasty",
        "untap_always",
        "spend_any_color",
        "ignore_legend_rule",
        "see_top",
        "reveal_top",
    ]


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
    With `mana` the change is that cost, `amount` times: -1 and {W} is "costs {W} less".
    """

    amount: Amount
    mana: ManaCost | None = None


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


class AbilityCostChange(Rule, frozen=True):
    """The affected objects' activated abilities, but for mana abilities, cost more generic mana.

    `keyword` narrows it to such as `equip`. `at_least_one` is "can't reduce... to less than one".
    """

    amount: Amount
    keyword: str | None = None
    at_least_one: bool = False


class Toll(Rule, frozen=True):
    """An affected creature attacks, or blocks, only if this much generic mana is paid for it.

    `other` narrows it to whom it attacks or blocks (CR 508.1h, 509.1d).
    """

    deed: Literal["attack", "block"]
    amount: Amount
    other: Selector | None = None


class Skip(Rule, frozen=True):
    """CR 614.10: the affected players skip a step, `combat` or a `turn`. `once` is "your next"."""

    what: str
    once: bool = False


class TriggerAgain(Rule, frozen=True):
    """CR 603.2d: the affected objects' abilities trigger once more, if for such a `cause`."""

    cause: When | None = None


class NoTriggers(Rule, frozen=True):
    """Such events trigger nothing. The selection that it is said to affect plays no part."""

    cause: When


class CastFor(Rule, frozen=True):
    """The effect's controller, or the owner, may cast the affected cards from there in this way."""

    way: AlternativeCost
    by_owner: bool = False
    once_each_turn: bool = False


class Earn(Rule, frozen=True):
    """The affected players at once get a designation for good: `city's blessing`, or `speed`."""

    word: str


class LifeFloor(Rule, frozen=True):
    """Damage reduces the affected players' life to no less than this."""

    life: int = 1
