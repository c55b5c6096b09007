"""What it takes to play a piece of content at a real table: piles of cards, and sheets.

A kind of content describes its kit here, as plain text and numbers. `manaquest.printing` lays it
out, and moves the real cards to a pull list.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card

Frame = Literal["", "w", "u", "b", "r", "g", "gold", "c", "land"]
Picture = Literal["", "trap", "boss", "goal", "lever", "key", "banner"]
_MOST_BOXES: Final = 125


class Party(Struct, frozen=True):
    """Whom a kit is for. `players` leaves out a game master."""

    players: int
    house_rules: Mapping[str, object] = {}


class Piece(Struct, frozen=True, kw_only=True):
    """A card, and what is printed on it besides its own text.

    `size` and `type_line` take the place of its own. `notes` are short facts, and `scene` is read
    out. With `doors`, counted clockwise from 0 at the top, its picture is a floor plan.
    """

    card: Card
    copies: int = 1
    size: str = ""
    type_line: str = ""
    notes: tuple[str, ...] = ()
    scene: str = ""
    doors: tuple[int, ...] = ()
    frame: Frame = ""
    picture: Picture = ""


class Pile(Struct, frozen=True):
    """Cards that are kept together. Each has the pile's title at its foot."""

    title: str
    pieces: tuple[Piece, ...]

    @property
    def size(self) -> int:
        return sum(piece.copies for piece in self.pieces)


class Section(Struct, frozen=True):
    """A part of a sheet: words to read out, plain words, and a table, each if it has any.

    A table without `columns` is a list of terms and their meanings. An empty cell is for writing
    in. `boxes` is the length of a numbered track to tick off, which is left out if it is very long.
    """

    title: str
    text: str = ""
    scene: str = ""
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str | int]] = ()
    boxes: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.scene or self.rows or 0 < self.boxes <= _MOST_BOXES)


class Sheet(Struct, frozen=True):
    """It starts a page. Its empty sections are left out."""

    title: str
    blurb: str
    sections: Sequence[Section]


class Kit(Struct, frozen=True):
    title: str
    piles: Sequence[Pile] = ()
    sheets: Sequence[Sheet] = ()


def pile_of(
    title: str, cards: Iterable[Card], dress: Callable[[Card], Piece] | None = None
) -> Pile:
    """`cards` has an entry for each copy, and `dress` adds to what is printed on one."""
    pieces = (
        replace(dress(card) if dress else Piece(card=card), copies=copies)
        for card, copies in Counter(cards).items()
    )
    return Pile(title, tuple(pieces))


def in_words(cards: Iterable[Card]) -> str:
    """Such as "2 × Cinder Hound, The Kiln Warden"."""
    return tally(card.name for card in cards)


def tally(names: Iterable[str]) -> str:
    """
    >>> tally(["Rat", "Ogre", "Rat"])
    '2 × Rat, Ogre'
    """
    return in_a_row([name if n == 1 else f"{n} × {name}" for name, n in Counter(names).items()])


def in_a_row(names: Sequence[str]) -> str:
    """
    >>> in_a_row(["Rat", "Grukka, Slag Foreman"])
    'Rat; Grukka, Slag Foreman'
    """
    return ("; " if any("," in name for name in names) else ", ").join(names)


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "raider"), counted(0, "card")
    ('1 raider', '0 cards')
    """
    return f"{count} {noun}{'s' * (count != 1)}"
