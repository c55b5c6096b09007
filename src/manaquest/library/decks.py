"""Decks from an id, a file or pasted text, and lists of cards inside content files."""

import re
from itertools import groupby
from pathlib import Path
from typing import Any, Final, NamedTuple

from msgspec import Struct

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.library.content.reader import CardList, Content, Source, parse_content
from manaquest.library.content.shelf import beneath, stated_kind
from manaquest.library.deck_lists import (
    MOST_CARDS,
    DeckList,
    Line,
    copies_of,
    parse_deck_list,
    read_line,
)
from manaquest.library.library import Library, UnknownCardError
from manaquest.library.text_files import decode_text, read_text

PASTED: Final = "Pasted deck"
_MOST_SUGGESTIONS: Final = 50
DECK_SUFFIXES: Final = (
    ".txt",
    ".csv",
    ".tsv",
    ".dek",
    ".dec",
    ".dck",
    ".cod",
    ".o8d",
    ".mwdeck",
    ".mtga",
    ".json",
    ".xml",
)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


class DeckFile(Content, frozen=True, kw_only=True, tag="deck"):
    """A deck, which may define cards of its own."""

    main: CardList
    sideboard: CardList = ()
    commander: CardList = ()


def load_deck(library: Library, id_or_file: str | Path) -> Deck:
    """A deck on the shelf or in a file. For a word from a browser, pass `shelf.find`'s path."""
    path = library.shelf.locate("deck", id_or_file)
    return parse_deck(library, read_text(path), str(path), path.parent)


def parse_deck(library: Library, text: str, name: str = PASTED, folder: Path | None = None) -> Deck:
    """A deck in any format. An unknown card is an error, which calls the text `name`."""
    listed = read_deck_list(library, text, name, folder)
    _require_playable(library, listed, name)
    listed.title = listed.title or Path(name).stem
    return listed.deck()


def _require_playable(library: Library, listed: DeckList, name: str) -> None:
    if unknown := listed.unknown:
        more = f" {len(unknown) - 1} more lines are unknown too." if len(unknown) > 2 else ""
        more = f" Line {unknown[1].number} is unknown too." if len(unknown) == 2 else more
        reason = library.unknown(unknown[0].name).reason
        raise InputError(f"{name}, line {unknown[0].number}: {reason}{more}")
    if not listed.main:
        raise InputError(f"{name} has no cards in its main deck.")


def read_deck_list(
    library: Library, data: bytes | str, name: str = PASTED, folder: Path | None = None
) -> DeckList:
    """A list in any format, with its unknown names left in. `folder` is that of its file."""
    text = decode_text(data if isinstance(data, bytes) else data.encode(errors="replace"), name)
    text = _CODE_FENCE.sub("", text)
    if is_content(text, name):
        return as_list(build_deck(library, parse_content(text, name, DeckFile, folder=folder)))
    listed = parse_deck_list(text, library, name)
    if not listed.lines:
        raise InputError(f'{name} lists no cards. Write one on each line, such as "4 Shock".')
    return listed


class Mistake(NamedTuple):
    """An unknown name. `reason` is a clause, to follow a file and a line."""

    line: Line
    near: list[str]
    reason: str


def mistakes(library: Library, listed: DeckList) -> list[Mistake]:
    """Each unknown line. Only the first names get suggestions, which take time to find."""
    names = list(dict.fromkeys(line.name for line in listed.unknown))
    errors = {name: library.unknown(name) for name in names[:_MOST_SUGGESTIONS]}
    # Once is enough to say that real cards are missing.
    for name in names[1:]:
        errors[name] = UnknownCardError(name, errors[name].near if name in errors else [], True)
    return [
        Mistake(line, errors[line.name].near, errors[line.name].reason) for line in listed.unknown
    ]


def as_list(deck: Deck) -> DeckList:
    parts = (
        [Line(1, len(list(copies)), card.name, card) for card, copies in groupby(cards)]
        for cards in (deck.cards, deck.sideboard, deck.commanders)
    )
    return DeckList(deck.title, "Manaquest", next(parts), next(parts), next(parts))


def is_content(text: str, name: str) -> bool:
    return bool(stated_kind(text)) or name.lower().endswith(".toml")


def build_deck(library: Library, source: Source[DeckFile]) -> Deck:
    main, sideboard, commanders = (
        listed_cards(library, source, key) for key in ("main", "sideboard", "commander")
    )
    if not main:
        raise source.error('the deck has no cards. List them, such as "4 Shock".', "main")
    return Deck(source.title, main, sideboard, commanders)


def named_card(library: Library, source: Source[Content], *path: str | int) -> Card:
    """The card that a content file names at a key: `named_card(library, source, "boss")`."""
    try:
        return library.with_cards(source.cards).card(_value_at(source, path))
    except UnknownCardError as error:
        raise source.error(error.reason, *path) from None


def listed_cards(library: Library, source: Source[Content], *path: str | int) -> tuple[Card, ...]:
    """The cards of a content file's `CardList`, in order, with one entry for each copy."""
    library = library.with_cards(source.cards)
    value = _value_at(source, path)
    is_text = isinstance(value, str)
    cards: list[Card] = []
    for index, text in enumerate(value.split("\n") if is_text else value):
        if not text.strip() or text.lstrip().startswith(("#", "//")):
            continue
        try:
            lines = _lines_for(library, text.strip(), source.folder)
            if len(cards) + sum(line.copies for line in lines) > MOST_CARDS:
                raise InputError(f"the list has over {MOST_CARDS:,} cards.")
        except InputError as error:
            place = path if is_text else (*path, index)
            raise source.error(str(error), *place, below=index if is_text else 0) from None
        cards += copies_of(lines)
    return tuple(cards)


def _lines_for(library: Library, text: str, folder: Path | None) -> list[Line]:
    """One line of a `CardList`: a card, or a deck file."""
    if not text.lower().endswith(DECK_SUFFIXES):
        line = read_line(text, library.find)
        if line.card is None:
            raise InputError(library.unknown(line.name).reason)
        return [line]
    if folder is None:
        raise InputError(f'pasted text cannot name a file. List the cards of "{text}" here.')
    file = beneath(folder, text)
    listed = parse_deck_list(read_text(file), library, str(file))
    _require_playable(library, listed, str(file))
    return listed.commander + listed.main


def _value_at(source: Source[Content], path: tuple[str | int, ...]) -> Any:
    value: Any = source.value
    for key in path:
        value = getattr(value, str(key)) if isinstance(value, Struct) else value[key]
    return value
