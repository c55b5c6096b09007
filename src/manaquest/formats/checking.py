"""Checking a content file of any kind. A fault is an `InputError`; a doubt is a warning."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from manaquest.cards.card import Card
from manaquest.formats.catalogue import ContentKind, format_names, offering
from manaquest.library.clashes import name_clashes
from manaquest.library.content.reader import CardFile, Content, Source, parse_content
from manaquest.library.decks import DeckFile, build_deck, is_content, load_deck
from manaquest.library.library import Library
from manaquest.library.text_files import read_text
from manaquest.oracle import compile_card


def content_kinds() -> dict[str, ContentKind[Any]]:
    """Every kind of file by its name. This loads the formats, and so their phrases too."""
    kinds: list[ContentKind[Any]] = [
        ContentKind(DeckFile, _check_deck),
        *(kind for name in format_names() for kind in offering(name).content_kinds),
        ContentKind(CardFile, lambda _, source: unread_warnings(source, source.cards)),
    ]
    return {kind.type.kind_name(): kind for kind in kinds}


def check_file(library: Library, path: Path) -> list[str]:
    """Gives its warnings. A file that is no TOML is taken for a deck list."""
    text = read_text(path)
    if not is_content(text, str(path)):
        cards = dict.fromkeys(load_deck(library, path).cards)
        return [f"{path}: {doubt}" for card in cards if (doubt := _unread(card))]
    return check_text(library, text, path)


def check_text(library: Library, text: str, path: Path) -> list[str]:
    """The same for content that is not at `path` yet."""
    source = parse_any(text, path)
    warnings = content_kinds()[source.value.kind_name()].check(library, source)
    return [*warnings, *name_clashes(library, source)]


def parse_any(text: str, path: Path, folder: Path | None = None) -> Source[Content]:
    kinds = (kind.type for kind in content_kinds().values())
    return parse_content(text, str(path), *kinds, folder=folder or path.parent)


def unread_warnings(source: Source[Content], cards: Iterable[Card]) -> Iterator[str]:
    for card in dict.fromkeys(cards):
        if doubt := _unread(card):
            yield warning(source, doubt, compile_card(card).unread[0][:40], card.front.name)


def warning(source: Source[Content], doubt: str, *clues: str) -> str:
    """It points to the first line that has the first clue, or else the next."""
    lines = source.text.casefold().splitlines()
    found = (n for clue in clues for n, line in enumerate(lines, 1) if clue.casefold() in line)
    return f"{source.name}, line {next(found, 1)}: {doubt}"


def _unread(card: Card) -> str | None:
    unread = " ".join(compile_card(card).unread)
    return f'{card.name} is assisted: "{unread}" must be played by hand.' if unread else None


def _check_deck(library: Library, source: Source[DeckFile]) -> Iterator[str]:
    deck = build_deck(library, source)
    return unread_warnings(source, (*deck.cards, *deck.sideboard, *deck.commanders))
