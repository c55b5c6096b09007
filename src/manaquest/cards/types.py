"""Type lines (CR 205)."""

import re
from functools import cache
from typing import Final

from msgspec import Struct

SUPERTYPES: Final = frozenset({"Basic", "Legendary", "Ongoing", "Snow", "World"})
PERMANENT_TYPES: Final = frozenset(
    {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}
)
CARD_TYPES: Final = PERMANENT_TYPES | {"Instant", "Kindred", "Sorcery"}
BASIC_LAND_MANA: Final = {
    "Plains": "W",
    "Island": "U",
    "Swamp": "B",
    "Mountain": "R",
    "Forest": "G",
}


class TypeLine(Struct, frozen=True):
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()

    def __str__(self) -> str:
        left = " ".join(self.supertypes + self.types)
        return f"{left} — {' '.join(self.subtypes)}" if self.subtypes else left


@cache
def parse_type_line(text: str) -> TypeLine:
    """Read a type line, with a long dash or a hyphen before the subtypes.

    >>> parse_type_line("Legendary Creature - Goblin Warrior").subtypes
    ('Goblin', 'Warrior')
    """
    left, *right = re.split(r"\s*[\u2014\u2013]\s*|\s+--?\s+", text.strip(), maxsplit=1)
    words = ["Kindred" if word == "Tribal" else word for word in left.title().split()]
    return TypeLine(
        tuple(word for word in words if word in SUPERTYPES),
        tuple(word for word in words if word not in SUPERTYPES),
        tuple(re.findall(r"Time Lord|\S+", "".join(right).replace("\u2019", "'"))),
    )
