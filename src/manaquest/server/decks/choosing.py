"""The deck that a seat asks for."""

from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.library.decks import parse_deck
from manaquest.library.library import Library
from manaquest.server.decks.files import LONGEST_TITLE
from manaquest.server.decks.keeping import open_deck
from manaquest.server.decks.names import Names
from manaquest.server.protocol.decks import Decklist
from manaquest.storage.decks import DeckStore


def chosen_deck(
    library: Library, decks: DeckStore, deck: str, deck_list: str | Decklist = ""
) -> Deck:
    """A built-in or stored deck by its id, or with no id a list. It is whole, or it is refused."""
    if deck:
        return whole_deck(library, open_deck(library, decks, deck).deck)
    if isinstance(deck_list, str):
        return parse_deck(library, deck_list)
    return whole_deck(library, deck_list)


def whole_deck(library: Library, listed: Decklist) -> Deck:
    """A list's cards, or an error that names the first unknown one."""
    title = listed.title[:LONGEST_TITLE].strip() or "Pasted deck"
    names = Names(library, listed.definitions)
    if unknown := names.unknown(listed):
        place = f"{title}, line {unknown[0].line}" if unknown[0].line else title
        raise InputError(f"{place}: {library.unknown(unknown[0].name).reason}")
    if not listed.main:
        raise InputError(f"{title} has no cards in its main deck.")
    return replace(names.deck(listed), title=title)
