"""A card together with what its text means."""

from typing import Final

from msgspec import Struct

from manaquest.cards.card import Card, Face
from manaquest.cards.tree import Ability

PLAYABLE_LAYOUTS: Final = frozenset(
    {
        "normal",
        "split",
        "adventure",
        "transform",
        "modal_dfc",
        "saga",
        "leveler",
        "class",
        "flip",
        "prototype",
    }
)
"""The layouts that the engine runs. A card of any other is assisted."""


class Line(Struct, frozen=True):
    """One paragraph of rules text, without its reminder text.

    `unread` holds the words of `text` that were not understood, and so are not in `abilities`.
    """

    text: str
    abilities: tuple[Ability, ...] = ()
    unread: tuple[str, ...] = ()


class CompiledFace(Struct, frozen=True):
    """`abilities` is what the engine runs: those of the lines, with a spell's joined into one.

    `unread` holds that of every line, and any cost, type or size that the engine cannot run.
    """

    face: Face
    lines: tuple[Line, ...]
    abilities: tuple[Ability, ...]
    unread: tuple[str, ...] = ()


class CompiledCard(Struct, frozen=True):
    card: Card
    faces: tuple[CompiledFace, ...]

    @property
    def unread(self) -> tuple[str, ...]:
        return tuple(text for face in self.faces for text in face.unread)

    @property
    def automated(self) -> bool:
        return not self.unread
