"""What the client's build leaves for a page: its style, its script, and the drawings of cards.

Their sources are in web/src/print/sheets.
"""

from functools import cache
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from manaquest.cards.card import Face
from manaquest.cards.errors import InputError

BUILT: Final = Path(__file__).with_name("static")
Pictures = dict[str, list[str]]


class Drawing(Struct, frozen=True):
    box: str
    paths: tuple[str, ...]


class Drawings(Struct, frozen=True):
    """The tables hold keys of `all`. `symbols` has each one's name in words."""

    all: dict[str, Drawing]
    symbols: dict[str, str]
    by_use: Pictures
    by_deed: Pictures
    by_subtype: Pictures
    by_type: Pictures


@cache
def asset(name: str) -> str:
    try:
        return (BUILT / name).read_text("utf-8")
    except FileNotFoundError:
        raise InputError("The client is not built. Run `make client`.") from None


@cache
def drawings() -> Drawings:
    return msgspec.json.decode(asset("drawings.json"), type=Drawings)


def picture_of(face: Face) -> str:
    """The picture that the card has on screen (web/src/cards/looks.ts)."""
    tables, types, text = drawings(), face.type_line.split(), face.text.lower()
    magic = "Creature" not in types and bool({"Instant", "Sorcery", "Enchantment"} & {*types})
    fitting = (
        *(each for word, each in tables.by_use.items() if "Equipment" in types and word in text),
        *(each for word, each in tables.by_deed.items() if magic and word in text),
        *(each for word, each in (tables.by_subtype | tables.by_type).items() if word in types),
        tables.by_type["Enchantment"],
    )
    variant = 7
    for letter in face.name:
        variant = (variant * 31 + ord(letter)) % 9973
    return fitting[0][variant % len(fitting[0])]
