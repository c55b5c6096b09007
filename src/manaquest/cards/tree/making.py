"""One-shot effects that make tokens, emblems, mana, spells and copies of them."""

from typing import Literal

from manaquest.cards.tree.abilities import AlternativeCost
from manaquest.cards.tree.node import Ability, Amount, Effect, Filter, Modification, Node, Selector
from manaquest.cards.tree.selectors import YOU


class Token(Node, frozen=True):
    """CR 111.3. With no name, it is called after its subtypes. `colors` is letters of WUBRG."""

    types: tuple[str, ...]
    subtypes: tuple[str, ...] = ()
    colors: str = ""
    power: Amount | None = None
    toughness: Amount | None = None
    abilities: tuple[Ability, ...] = ()
    name: str = ""
    supertypes: tuple[str, ...] = ()


class TokenCopy(Node, frozen=True):
    """A copy of each of a selection, "except" for its `changes` (CR 707.9)."""

    of: Selector
    changes: tuple[Modification, ...] = ()


class CreateToken(Effect, frozen=True):
    token: Token | TokenCopy
    count: Amount = 1
    player: Selector = YOU
    tapped: bool = False
    attacking: bool = False
    at: Selector | None = None
    """What it is attacking, where that is not its controller's choice."""
    attached_to: Selector | None = None


class CreateEmblem(Effect, frozen=True):
    abilities: tuple[Ability, ...]
    player: Selector = YOU


class CopySpell(Effect, frozen=True):
    what: Selector
    count: Amount = 1
    new_targets: bool = False
    player: Selector = YOU


class CastNow(Effect, frozen=True):
    """CR 608.2g: you cast it during this resolution, if you can. Sets `Done`."""

    what: Selector
    free: bool = True
    for_: AlternativeCost | None = None
    copy: bool = False
    """CR 707.12: a copy is cast, and the card stays where it is."""
    only: Filter | None = None
    """What the resulting spell must fit, as for cascade (CR 702.85a)."""
    then_exile: bool = False
    """If that spell would be put into a graveyard, it is exiled instead."""


class AddMana(Effect, frozen=True):
    """One of `options`, `times` over. "{R} or {G}" is `("R", "G")` and "{C}{C}" is `("CC",)`.

    With no options it is the colour chosen for this object. `mixed` picks anew each time: "in any
    combination". `only_for` limits the mana to spells, or to abilities of objects, that fit.

    With `like`, only those options are open that fit one of a selection, `by` its colours, by what
    it could produce (CR 106.7), by what it just produced, or by a player's commanders (CR 903.4).
    """

    options: tuple[str, ...]
    times: Amount = 1
    mixed: bool = False
    player: Selector = YOU
    only_for: Filter | None = None
    like: Selector | None = None
    by: Literal["color", "could produce", "produced", "identity"] = "could produce"
    until: Literal["", "end_of_combat", "end_of_turn"] = ""
    """How long it stays in the pool, if beyond this step."""
