"""Reads a deck, cube or collection as any program saved it. The content decides the format."""

from typing import Final

from manaquest.library.deck_lists import draftmancer, forge, json_decks, tables, text, xml_decks
from manaquest.library.deck_lists.card_lines import read_line
from manaquest.library.deck_lists.listing import MOST_CARDS, DeckList, Line, Listing, copies_of
from manaquest.library.library import Library

__all__ = ["MOST_CARDS", "DeckList", "Line", "copies_of", "parse_deck_list", "read_line"]

_FAMILIES: Final = (
    (xml_decks.fits, xml_decks.read),
    (json_decks.fits, json_decks.read),
    (forge.fits, forge.read),
    (draftmancer.fits, draftmancer.read),
    (tables.fits, tables.read),
)


def parse_deck_list(content: str, library: Library, name: str) -> DeckList:
    """Read tidy text. Unknown cards are kept, for the caller to report. Errors say `name`."""
    listing = Listing(library, name)
    read = next((read for fits, read in _FAMILIES if fits(content)), text.read)
    read(content, listing)
    return listing.finish()
