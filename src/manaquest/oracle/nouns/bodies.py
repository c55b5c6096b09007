"""What a token is, or a permanent becomes: "a 2/2 red and green Wolf creature"."""

from typing import NamedTuple

from manaquest.cards import tree as t
from manaquest.cards.mana import COLORS
from manaquest.oracle.building import parts_of
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.kinds import Kind
from manaquest.oracle.nouns.numbers import Size


class Body(NamedTuple):
    """ "A 2/2 red and green Wolf creature". Colours of None were not given."""

    size: Size | None
    colors: str | None
    types: tuple[str, ...]
    subtypes: tuple[str, ...]
    plural: bool
    supertypes: tuple[str, ...] = ()


phrases("colors", {"colorless": ""})


@piece("colors", "{a:color} [and {b:color}]", "{a:color} , {b:color} , and {c:color}")
def colors(a: str, b: str = "", c: str = "") -> str:
    return "".join(letter for letter in COLORS if letter in a + b + c)


@piece("body", "[{size}] [{colors}] {types}")
def body(types: Kind, size: Size | None = None, colors: str | None = None) -> Body | None:
    parts = parts_of(types.types)
    card_types = tuple(part.word for part in parts if isinstance(part, t.OfType))
    subtypes = tuple(part.word for part in parts if isinstance(part, t.OfSubtype))
    if len(card_types) + len(subtypes) < len(parts):
        return None
    return Body(size, colors, card_types, subtypes, types.plural)


@piece("body", "legendary {body}")
def legendary(body: Body) -> Body:
    return body._replace(supertypes=("Legendary",))
