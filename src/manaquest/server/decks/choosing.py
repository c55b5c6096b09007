"""The deck that a seat asks for."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.library.decks import PASTED, parse_deck
from manaquest.library.legality import DeckRules, deck_faults
from manaquest.library.library import Library
from manaquest.server.decks.files import LONGEST_TITLE
from manaquest.server.decks.keeping import UNTITLED, open_deck
from manaquest.server.decks.names import Names, listed
from manaquest.server.protocol.decks import Decklist
from manaquest.storage.decks import DeckStore


def chosen_deck(
    library: Library, decks: DeckStore, deck: str, deck_list: str | Decklist = ""
) -> Deck:
    """A built-in or stored deck by its id, or with no id a list. It is whole, or it is refused."""
    if deck:
        return _whole(library, open_deck(library, decks, deck).deck, UNTITLED)
    if isinstance(deck_list, str):
        return parse_deck(library, deck_list)
    return _whole(library, deck_list, PASTED)


def _whole(library: Library, wanted: Decklist, untitled: str) -> Deck:
    """A list's cards, or an error that names the first unknown one."""
    title = wanted.title[:LONGEST_TITLE].strip() or untitled
    names = Names(library, wanted.definitions)
    if unknown := names.unknown(wanted):
        place = f"{title}, line {unknown[0].line}" if unknown[0].line else title
        raise InputError(f"{place}: {library.unknown(unknown[0].name).reason}")
    if not wanted.main:
        raise InputError(f"{title} has no cards in its main deck.")
    return replace(names.deck(wanted), title=title)


def deck_from_collection(
    library: Library, wanted: Decklist, collection: Sequence[Card], rules: DeckRules
) -> Deck:
    """What a builder on a collection sent back, if it is legal. The collection has each copy.

    The cards are the collection's own, whatever the list defines.
    """
    owned = listed(library, Deck("", ()), collection)
    deck = _whole(library, replace(wanted, definitions=owned.definitions), UNTITLED)
    faults = deck_faults(library, deck, rules, Counter(card.name for card in collection))
    if faults:
        raise InputError(" ".join(fault.message for fault in faults))
    return deck
