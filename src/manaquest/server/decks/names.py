"""From the names in a `Decklist` to cards, and back."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

import msgspec
from msgspec import Struct

from manaquest.cards.card import Card, Deck, Face
from manaquest.cards.errors import InputError
from manaquest.library.deck_lists import MOST_CARDS
from manaquest.library.library import Library
from manaquest.server.protocol.decks import Copies, Decklist

_MOST_DEFINITIONS: Final = 2000
_LONGEST_NAME: Final = 400


class Definition(Struct, frozen=True):
    """A deck's own card wins over the library's. A `spare` is for when the library has none."""

    card: Card
    spare: bool = False


def written(definitions: Iterable[Definition]) -> str:
    return "\n".join(msgspec.json.encode(each).decode() for each in definitions)


class Names:
    """The cards that a list can name: the library's, and those of its `definitions`."""

    def __init__(self, library: Library, definitions: str = "") -> None:
        self.library = library
        read = _read(definitions)
        self.own = {each.card.name: each.card for each in read if not each.spare}
        self.spares = {each.card.name: each.card for each in read if each.spare}
        self._found: dict[str, Card | None] = dict(self.own)

    def find(self, name: str) -> Card | None:
        if name not in self._found:
            self._found[name] = self._look_up(name)
        return self._found[name]

    def _look_up(self, name: str) -> Card | None:
        try:
            card = self.library.find(name)
        except InputError:
            if name not in self.spares:
                raise
            card = None
        return card if card and card.name == name else self.spares.get(name, card)

    def unknown(self, deck: Decklist) -> list[Copies]:
        return [line for line in lines_of(deck) if self.find(line.name) is None]

    def cards(self, lines: Iterable[Copies], *, stand_ins: bool = False) -> tuple[Card, ...]:
        """One entry for each copy. An unknown name is left out, or gets a blank card."""
        cards: list[Card] = []
        for line in checked(lines):
            if card := self.find(line.name):
                cards += [card] * line.count
            elif stand_ins:
                cards += [Card.of(Face(line.name, ""))] * line.count
        return tuple(cards)

    def deck(self, deck: Decklist, *, stand_ins: bool = False) -> Deck:
        lines_of(deck)
        parts = (deck.main, deck.sideboard, deck.commander)
        return Deck(deck.title, *(self.cards(part, stand_ins=stand_ins) for part in parts))


def lines_of(deck: Decklist) -> list[Copies]:
    return checked(deck.commander + deck.main + deck.sideboard)


def checked(lines: Iterable[Copies]) -> list[Copies]:
    lines = list(lines)
    for line in lines:
        if not 0 < len(line.name) <= _LONGEST_NAME:
            raise InputError(f"A card's name must have 1 to {_LONGEST_NAME} characters.")
        if line.count < 1:
            raise InputError(f'A list cannot hold {line.count} copies of "{line.name}".')
    if sum(line.count for line in lines) > MOST_CARDS:
        raise InputError(f"The list has over {MOST_CARDS:,} cards.")
    return lines


def counted(cards: Iterable[Card]) -> tuple[Copies, ...]:
    return tuple(Copies(*each) for each in Counter(card.name for card in cards).items())


def listed(library: Library, deck: Deck, collection: Iterable[Card] = ()) -> Decklist:
    """A deck as a list, which defines the cards, a collection's too, that are not the library's."""
    cards = dict.fromkeys([*deck.cards, *deck.sideboard, *deck.commanders, *collection])
    return Decklist(
        title=deck.title,
        main=counted(deck.cards),
        sideboard=counted(deck.sideboard),
        commander=counted(deck.commanders),
        definitions=written(Definition(card) for card in cards if library.find(card.name) != card),
    )


def _read(definitions: str) -> list[Definition]:
    try:
        read = msgspec.json.Decoder(Definition).decode_lines(definitions)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The deck's own cards cannot be read: {error}.") from error
    if len(read) > _MOST_DEFINITIONS:
        raise InputError(f"A deck may define at most {_MOST_DEFINITIONS:,} cards of its own.")
    if not all(each.card.faces for each in read):
        raise InputError("One of the deck's own cards has no face.")
    return read
