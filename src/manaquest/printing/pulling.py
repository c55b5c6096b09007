"""The pull list: the real cards to fetch from a collection, in the order in which one is kept."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Final, NamedTuple

from manaquest.cards.card import Card
from manaquest.cards.types import parse_type_line
from manaquest.formats.kits import Piece
from manaquest.library.entries import Entry

_COLORS: Final = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green"}
_SHELVES: Final = (*_COLORS.values(), "Multicoloured", "Colourless", "Lands")


class Pull(NamedTuple):
    """`piles` says where the copies go."""

    card: Card
    copies: int
    piles: Counter[str]


def pull_list(wanted: Iterable[tuple[str, Piece]]) -> dict[str, list[Pull]]:
    """Each piece comes with the title of its pile. The keys are colours."""
    piles: dict[Card, Counter[str]] = {}
    for pile, piece in wanted:
        piles.setdefault(piece.card, Counter())[pile] += piece.copies
    cards = sorted(piles, key=lambda card: (_SHELVES.index(_shelf(card)), card.name.casefold()))
    return {
        shelf: [Pull(card, piles[card].total(), piles[card]) for card in same]
        for shelf, same in groupby(cards, _shelf)
    }


def _shelf(card: Card) -> str:
    if colors := Entry.of(card).colors:
        return _COLORS.get(colors, "Multicoloured")
    return "Lands" if "Land" in parse_type_line(card.front.type_line).types else "Colourless"
