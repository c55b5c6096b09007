"""The table at which the host tries a file, with bots in the other seats."""

from typing import Final

from manaquest.bots.building import suggested_lands
from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.formats.checking import parse_any
from manaquest.library.content.reader import CardFile
from manaquest.library.decks import DeckFile, build_deck
from manaquest.library.library import Library
from manaquest.library.text_files import read_text
from manaquest.server.decks.names import listed
from manaquest.server.protocol.lobby import NewSeat, NewTable
from manaquest.studio.desk import Desk
from manaquest.studio.starting import format_for

SPELLS: Final = 23
"""As in a deck of 40."""


def table_for(library: Library, desk: Desk, name: str, players: int) -> NewTable:
    """A deck is tried in a duel, and so are cards, as a deck of nothing else but lands."""
    path = desk.path(name)
    source = parse_any(read_text(path), path)
    kind, bot = source.value.kind_name(), NewSeat(played_by="bot")
    if format := format_for(kind):
        seats = (NewSeat(played_by="you"), *[bot] * (min(players, 99) - 1))
        return NewTable(format=format, seats=seats, adventure=path.stem)
    if kind == DeckFile.kind_name():
        deck = build_deck(library, library.shelf.read(DeckFile, path))
    elif kind == CardFile.kind_name() and source.cards:
        spells = source.cards * -(-SPELLS // len(source.cards))
        lands = (
            library.card(e) for e, copies in suggested_lands(spells).items() for _ in range(copies)
        )
        deck = Deck(source.title, (*spells, *lands))
    else:
        raise InputError(f"{source.title} has nothing that can be played by itself.")
    own = NewSeat(played_by="you", deck_list=listed(library, deck))
    return NewTable(format="duel", seats=(own, bot))
