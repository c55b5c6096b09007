"""What is printed on a card. A card of two faces has both on its front."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from manaquest.cards.card import Card, Face
from manaquest.formats.kits import Piece
from manaquest.library.entries import Entry
from manaquest.printing import fitting
from manaquest.printing.built import picture_of
from manaquest.printing.fitting import Block

_OTHER_FACE: Final = {
    "transform": "Transforms into",
    "flip": "Flips into",
    "adventure": "Adventure",
}


class PrintedCard(Struct, frozen=True, kw_only=True):
    """`color` has the symbols of a colour indicator. The steps are sizes of type."""

    name: str
    cost: str
    color: str
    type_line: str
    blocks: tuple[Block, ...]
    size: str
    place: str
    frame: str
    picture: str
    doors: tuple[int, ...]
    name_step: int
    type_step: int
    text_step: int


def faces_of(piece: Piece, place: str) -> Iterator[PrintedCard]:
    """Text that no card can hold goes on to another. `place` is the line at the foot."""
    card, face = piece.card, piece.card.front
    type_line = piece.type_line or face.type_line
    color = "".join(f"{{{letter}}}" for letter in face.color_indicator)
    room = fitting.room_under(f"{face.name} (10 of 10) {face.mana_cost}", f"{color} {type_line}")
    shares = list(fitting.shares([*_blocks(piece)], room))
    for number, (blocks, step) in enumerate(shares, 1):
        name = f"{face.name} ({number} of {len(shares)})" if shares[1:] else face.name
        yield PrintedCard(
            name=name,
            cost=face.mana_cost,
            color=color,
            type_line=type_line,
            blocks=blocks,
            size=piece.size or _size(face),
            place=place,
            frame=piece.frame or _frame(card),
            picture=piece.picture or picture_of(face),
            doors=piece.doors,
            name_step=fitting.heading_step(f"{name} {face.mana_cost}"),
            type_step=max(1, fitting.heading_step(f"{color} {type_line}")),
            text_step=step,
        )


def _blocks(piece: Piece) -> Iterator[Block]:
    card = piece.card
    for face in card.faces:
        if face is not card.front:
            name = f"{_OTHER_FACE.get(card.layout, 'Or')}: {face.name} {face.mana_cost}".strip()
            yield Block("face", " · ".join(filter(None, (name, face.type_line, _size(face)))))
        yield from (Block("rules", line) for line in face.text.splitlines())
    yield from (Block("scene", line) for line in piece.scene.splitlines() if line.strip())
    yield from (Block("note", note) for note in piece.notes)


def _size(face: Face) -> str:
    if face.toughness is not None:
        return f"{face.power or 0}/{face.toughness}"
    return f"Loyalty {face.loyalty}" if face.loyalty else ""


def _frame(card: Card) -> str:
    colors = Entry.of(card).colors
    if len(colors) > 1:
        return "gold"
    return colors.lower() or ("land" if "Land" in card.front.type_line.split() else "c")
