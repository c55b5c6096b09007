"""Characteristics (CR 109.3), and those that a card is printed with."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.mana import ManaCost, ManaCostError, parse_mana_cost
from manaquest.cards.subtypes import CREATURE_TYPES
from manaquest.cards.types import PERMANENT_TYPES, TypeLine, parse_type_line
from manaquest.engine.abilities import (
    LAND_ABILITIES,
    NO_ABILITIES,
    Abilities,
    abilities_of,
    is_constant_definition,
)
from manaquest.oracle import compile_card

WHOLE: Final = -1
"""In place of a face: the card as it is anywhere but the stack and the battlefield."""


class Characteristics(Struct, frozen=True, eq=False):
    """`card` and `face` tell whose text this is, which for a copy is not the object's own."""

    name: str = ""
    mana_cost: ManaCost | None = None
    mana_value: int = 0
    colors: frozenset[str] = frozenset()
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    every_creature_type: bool = False
    abilities: Abilities = NO_ABILITIES
    power: int = 0
    toughness: int = 0
    loyalty: int = 0
    card: Card | None = None
    face: int = 0
    unbestowed: "Characteristics | None" = None
    """While it is a bestowed Aura: what it is otherwise."""

    @property
    def is_creature(self) -> bool:
        return "Creature" in self.types

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types)

    @property
    def type_line(self) -> TypeLine:
        return TypeLine(self.supertypes, self.types, self.subtypes)

    def has(self, keyword: str) -> bool:
        return keyword in self.abilities.keywords

    def has_subtype(self, word: str) -> bool:
        return word in self.subtypes or (self.every_creature_type and word in CREATURE_TYPES)


UNKNOWN: Final = Characteristics("Face-down card")


@lru_cache(maxsize=64)
def face_down(abilities: tuple[t.Ability, ...]) -> Characteristics:
    """CR 708.2a. The name is for the log: by the rules it has none."""
    return replace(
        UNKNOWN, types=("Creature",), abilities=abilities_of(abilities), power=2, toughness=2
    )


def bestowed(chars: Characteristics) -> Characteristics:
    """CR 702.103b."""
    enchant = t.Enchant(t.Each(t.OfType("Creature")), text="Enchant creature")
    return replace(
        chars,
        types=("Enchantment",),
        subtypes=("Aura",),
        abilities=chars.abilities.plus((enchant,)),
        unbestowed=chars,
    )


def prototyped(chars: Characteristics, cost: ManaCost, size: tuple[int, int]) -> Characteristics:
    """CR 718.3b."""
    return replace(
        chars,
        mana_cost=cost,
        mana_value=cost.value,
        colors=cost.colors,
        power=size[0],
        toughness=size[1],
    )


def land_abilities(subtypes: tuple[str, ...]) -> tuple[t.Ability, ...]:
    return tuple(LAND_ABILITIES[word] for word in subtypes if word in LAND_ABILITIES)


@lru_cache(maxsize=8192)
def printed(card: Card, face: int = WHOLE) -> Characteristics:
    """What a card is before any effect applies."""
    if face == WHOLE:
        return _both_halves(card) if card.layout == "split" else printed(card, 0)
    text = card.faces[face]
    line = parse_type_line(text.type_line)
    cost = _readable_cost((card.front if card.layout == "flip" else text).mana_cost)  # CR 710.1c
    own_value = cost.value if cost else 0
    transformed = face > 0 and card.layout == "transform"
    compiled = compile_card(card).faces[face].abilities
    chars = Characteristics(
        name=text.name,
        mana_cost=cost,
        mana_value=printed(card, 0).mana_value if transformed else own_value,  # CR 712.8e
        colors=frozenset(text.color_indicator) | (cost.colors if cost else frozenset()),
        supertypes=line.supertypes,
        types=line.types,
        subtypes=line.subtypes,
        abilities=abilities_of(compiled + land_abilities(line.subtypes)),
        power=_number(text.power),
        toughness=_number(text.toughness),
        loyalty=_number(text.loyalty),
        card=card,
        face=face,
    )
    return with_constant_definitions(chars)


def with_constant_definitions(chars: Characteristics) -> Characteristics:
    """Apply changeling, devoid and the like once, so that the layers never visit a library."""
    for ability in chars.abilities.static:
        for change in ability.changes if is_constant_definition(ability) else ():
            if isinstance(change, t.SetColors):
                chars = replace(chars, colors=frozenset(change.letters or ""))
            else:
                chars = replace(chars, every_creature_type=True)
    return chars


def _both_halves(card: Card) -> Characteristics:
    """CR 709.4."""
    halves = [printed(card, face) for face in range(len(card.faces))]
    return replace(
        halves[0],
        name=card.name,
        mana_cost=sum((half.mana_cost for half in halves if half.mana_cost), ManaCost()),
        mana_value=sum(half.mana_value for half in halves),
        colors=frozenset(color for half in halves for color in half.colors),
        types=tuple(dict.fromkeys(word for half in halves for word in half.types)),
        abilities=abilities_of(tuple(a for half in halves for a in half.abilities.listed)),
        face=WHOLE,
    )


def _readable_cost(text: str) -> ManaCost | None:
    """A cost with an unknown symbol cannot be paid; the compiler marks it as unread."""
    try:
        return parse_mana_cost(text) if text else None
    except ManaCostError:
        return None


def _number(text: str | None) -> int:
    """CR 208.2a: a `*` is 0 until an ability defines it."""
    try:
        return int((text or "").replace("+*", "").replace("*+", "").replace("-*", ""))
    except ValueError:
        return 0
