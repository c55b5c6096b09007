"""Abilities (CR 113): the roots of the tree."""

from typing import Final, Literal

from manaquest.cards.tree.events import When
from manaquest.cards.tree.node import (
    Ability,
    Amount,
    Condition,
    Cost,
    Effect,
    Filter,
    Modification,
    Selector,
)
from manaquest.cards.zones import Zone

ENGINE_KEYWORDS: Final = frozenset(
    {
        "convoke",
        "deathtouch",
        "defender",
        "delve",
        "double strike",
        "first strike",
        "flash",
        "flying",
        "haste",
        "hexproof",
        "improvise",
        "indestructible",
        "infect",
        "lifelink",
        "menace",
        "reach",
        "shroud",
        "split second",
        "trample",
        "vigilance",
        "wither",
    }
)
"""The keywords that the engine runs by name. Any other does only what it expands to."""

FACE_DOWN: Final = "face down"
"""In place of a zone, for an ability of a card that lies face down on the battlefield."""


class Keyword(Ability, frozen=True):
    """`word` is in lower case, without its cost or number; `means` is its definition in CR 702."""

    word: str
    means: tuple[Ability, ...] = ()


class SpellEffect(Ability, frozen=True):
    """All the instructions of an instant or sorcery, in one ability."""

    effect: Effect


class Activated(Ability, frozen=True):
    """CR 602. `per_turn` and `per_game` limit its uses. The engine finds the mana abilities."""

    costs: tuple[Cost, ...]
    effect: Effect
    zone: str = Zone.BATTLEFIELD
    sorcery_speed: bool = False
    only_if: Condition | None = None
    per_turn: int | None = None
    per_game: int | None = None
    special: bool = False
    """A special action, which does not use the stack (CR 116). Morph's works in `FACE_DOWN`."""
    who: Literal["controller", "anyone", "opponents"] = "controller"
    cost_change: Amount = 0
    """Generic mana: "this ability costs {1} less to activate for each..." is negative."""


class Triggered(Ability, frozen=True):
    """CR 603. `only_if` is an intervening "if"; `while_` is checked only as it triggers.

    `zone` is where this object is as the event happens: the battlefield for "when this dies",
    the stack for "when you cast this", and for other moves of its own, where it arrives.
    A state trigger (CR 603.8) has the event `STATE`, and its state as `while_`.
    """

    when: tuple[When, ...]
    effect: Effect
    only_if: Condition | None = None
    while_: Condition | None = None
    zone: str = Zone.BATTLEFIELD
    once_each_turn: bool = False
    only_once: bool = False


class Static(Ability, frozen=True):
    """CR 604. A `zone` of None is everywhere, as for one that is `defining` (CR 604.3)."""

    affects: Selector
    changes: tuple[Modification, ...]
    while_: Condition | None = None
    zone: str | None = Zone.BATTLEFIELD
    defining: bool = False


class Enchant(Ability, frozen=True):
    """CR 702.5. The Aura spell's target is implied."""

    what: Selector


class AdditionalCost(Ability, frozen=True):
    """CR 601.2b. With a `name` it is optional and `TimesPaid` counts it: `kicker`.

    `resolves_to` is where the spell then goes, as for buyback.
    """

    costs: tuple[Cost, ...]
    name: str = ""
    repeatable: bool = False
    resolves_to: str | None = None
    times: Amount = 1
    """For one with no name: escalate and strive are paid `ModesBeyondFirst` or so many times."""


class AlternativeCost(Ability, frozen=True):
    """CR 118.9: lets it be cast from `zone` for these costs. `TimesPaid` knows its `name`.

    `then_exile` exiles it whenever it leaves the stack, as for flashback. With `plus_mana_cost`
    the costs are added to its mana cost, as for jump-start.
    """

    name: str
    costs: tuple[Cost, ...]
    zone: str = Zone.HAND
    only_if: Condition | None = None
    then_exile: bool = False
    plus_mana_cost: bool = False
    transformed: bool = False
    face_down: tuple[Ability, ...] | None = None
    """The abilities that it has, if it is cast face down (CR 708.4)."""
    as_aura: bool = False
    """Bestow (CR 702.103)."""
    prototype: tuple[int, int] | None = None
    """CR 718: its power and toughness, with these costs as its mana cost."""
    fused: bool = False
    """Both halves are cast (CR 702.102). It goes with `plus_mana_cost`."""
    flash: bool = False


class CastOnlyIf(Ability, frozen=True):
    """ "Cast this spell only during combat"."""

    condition: Condition


class Splice(Ability, frozen=True):
    """CR 702.47: in your hand, it adds its instructions to a spell that fits."""

    onto: Filter
    costs: tuple[Cost, ...]


class FromOpeningHand(Ability, frozen=True):
    """CR 103.6: before the first turn, if this is in your hand, you may do this."""

    effect: Effect
