"""Type lines (CR 205)."""

import re
from functools import cache
from typing import Final

from msgspec import Struct

SUPERTYPES: Final = frozenset({"Basic", "Final", "Legendary", "Ongoing", "Snow", "World"})
PERMANENT_TYPES: Final = frozenset(
    {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}
)
CARD_TYPES: Final = PERMANENT_TYPES | {"Instant", "Kindred", "Sorcery"}
COUNTS_AS: Final = {"Boss": "Creature", "Encounter": "Enchantment"}
"""Types of fan cards. Each brings with it a type of Magic, which need not be printed."""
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
        implied = [COUNTS_AS.get(word) for word in self.types]
        left = " ".join(word for word in self.supertypes + self.types if word not in implied)
        return f"{left} — {' '.join(self.subtypes)}" if self.subtypes else left


@cache
def parse_type_line(text: str) -> TypeLine:
    """Read a type line, with a long dash or a hyphen before the subtypes.

    >>> parse_type_line("Legendary Creature - Goblin Warrior").subtypes
    ('Goblin', 'Warrior')
    >>> parse_type_line("Final Boss - Dragon").types
    ('Boss', 'Creature')
    """
    left, *right = re.split(r"\s*[\u2014\u2013]\s*|\s+--?\s+", text.strip(), maxsplit=1)
    words = ["Kindred" if word == "Tribal" else word for word in left.title().split()]
    words += [COUNTS_AS[w] for w in words if w in COUNTS_AS and COUNTS_AS[w] not in words]
    return TypeLine(
        tuple(word for word in words if word in SUPERTYPES),
        tuple(word for word in words if word not in SUPERTYPES),
        tuple(re.findall(r"Time Lord|\S+", "".join(right).replace("\u2019", "'"))),
    )
