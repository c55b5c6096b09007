"""Cards, decks and content, from what is built in and what is in the data folder."""

from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.formats import checking
from manaquest.formats.catalogue import load_phrases
from manaquest.library import decks
from manaquest.library.content.reader import read_content
from manaquest.library.folders import data_folder
from manaquest.library.library import Library
from manaquest.library.names import one_of
from manaquest.library.search.query import search
from manaquest.oracle import compile_card

_library_in = lru_cache(maxsize=1)(Library)


class Content(Struct, frozen=True, kw_only=True):
    """A content file. Its `id` stands for it wherever content or a deck is asked for."""

    id: str
    title: str
    blurb: str
    path: Path


def library() -> Library:
    """As the data folder is now."""
    load_phrases()
    found = _library_in(data_folder())
    found.refresh()
    return found


def load_card(name: str) -> Card:
    """A built-in card, one of your own, or a real one that has been imported."""
    return library().card(name)


def search_cards(query: str) -> list[Card]:
    """The cards that fit a search such as `t:goblin mv<=2`."""
    return [entry.card for entry in search(library(), query)]


def unread_text(card: Card) -> tuple[str, ...]:
    """What must be played by hand. A card with none is automated."""
    load_phrases()
    return tuple(compile_card(card).unread)


def load_deck(id_or_file: str | Path) -> Deck:
    """A deck by its id, or from a file in any format."""
    return decks.load_deck(library(), id_or_file)


def list_content(kind: str) -> list[Content]:
    """The content of one kind, such as `deck` or `raid`, by id."""
    kinds = checking.content_kinds()
    if kind not in kinds:
        raise InputError(f'No kind of content is called "{kind}". Choose {one_of(kinds)}.')
    found = []
    for id, item in sorted(library().shelf.of_kind(kind).items()):
        source = read_content(item.path, kinds[kind].type)
        found.append(Content(id=id, title=source.title, blurb=source.value.blurb, path=item.path))
    return found


def check_file(file: str | Path) -> list[str]:
    """The warnings about a content file or a deck list. A fault raises `InputError`."""
    return checking.check_file(library(), Path(file))
