"""Continuous effects that change objects (CR 613.1), and how long they last."""

from typing import Literal

from manaquest.cards.tree.node import Ability, Amount, Condition, Effect, Modification, Selector
from manaquest.cards.tree.selectors import YOU

Until = Literal[
    "end_of_turn",
    "end_of_combat",
    "your_next_turn",
    "end_of_your_next_turn",
    "your_next_end_step",
    "next_untap",
    "your_next_untap",
    "forever",
]


class Apply(Effect, frozen=True):
    """Starts a continuous effect (CR 611.2), which also ends once `while_` is false.

    Its objects and amounts are fixed as it starts; but a rule for `Each` object also binds those
    that come later. `next_untap` lasts through each object's controller's next untap step, and
    `your_next_untap` through that of the effect's controller.
    """

    what: Selector
    changes: tuple[Modification, ...]
    until: Until = "end_of_turn"
    while_: Condition | None = None


class BecomeCopy(Modification, frozen=True):
    """Layer 1, "except" for its own `changes`. Only for `Apply`."""

    of: Selector
    changes: tuple[Modification, ...] = ()


class GiveControl(Modification, frozen=True):
    """Layer 2."""

    player: Selector = YOU


class AddTypes(Modification, frozen=True):
    """Layer 4: "in addition to its other types". `chosen` adds the subtype chosen for this."""

    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    supertypes: tuple[str, ...] = ()
    chosen: bool = False
    every_creature_type: bool = False


class SetTypes(Modification, frozen=True):
    """Layer 4 (CR 205.1a): types replace all card types, and subtypes those of their own kind.

    A land set to a basic land type loses its printed abilities (CR 305.7).
    """

    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    chosen: bool = False


class RemoveTypes(Modification, frozen=True):
    """Layer 4: card types, subtypes or supertypes."""

    words: tuple[str, ...]
    every_creature_type: bool = False


class SetColors(Modification, frozen=True):
    """Layer 5. `letters` of None is the chosen colour, and `keep` is "in addition to"."""

    letters: str | None
    keep: bool = False


class Grant(Modification, frozen=True):
    """Layer 6. A player can be granted hexproof, shroud or protection.

    `OfChosen` in the abilities is what was chosen for the giver.
    """

    abilities: tuple[Ability, ...]


class LoseAbilities(Modification, frozen=True):
    """Layer 6: these keywords, or with None all abilities."""

    keywords: tuple[str, ...] | None = None


class SetSize(Modification, frozen=True):
    """Layer 7b, or 7a in a defining ability. None leaves that value alone."""

    power: Amount | None
    toughness: Amount | None


class Boost(Modification, frozen=True):
    """Layer 7c."""

    power: Amount
    toughness: Amount


class SwitchSize(Modification, frozen=True):
    """Layer 7d."""


class LoseManaCost(Modification, frozen=True):
    """An exception of a copy: embalm, eternalize."""


class SetName(Modification, frozen=True):
    """An exception of a copy. With no name, it is that of the object whose ability this is."""

    name: str = ""
