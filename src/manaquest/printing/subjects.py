"""From an id, a file or a format's name to what is to be printed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import ContentKind, Offering, format_names, offering
from manaquest.formats.checking import content_kinds
from manaquest.formats.kits import Kit, Party, pile_of
from manaquest.library.content.reader import CardFile, Source, parse_content
from manaquest.library.decks import DeckFile, build_deck, is_content, parse_deck
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, nearest
from manaquest.library.text_files import read_text


class Subject(NamedTuple):
    """A deck or a file of cards has no format, and so no party."""

    kit: Kit
    format: Offering | None = None
    players: int | None = None


class Draft(NamedTuple):
    """Content or a deck list that is yet to be parsed. Pasted text has no `folder`."""

    text: str
    name: str
    folder: Path | None = None

    @classmethod
    def of(cls, path: Path) -> "Draft":
        return cls(read_text(path), str(path), path.parent)


def locate(library: Library, word: str) -> Draft | Offering:
    """`cards:fire-mage` tells a file of cards from the deck that has the same id."""
    kind, _, id = word.partition(":")
    if id and kind in content_kinds():
        return Draft.of(library.shelf.find(kind, id))
    shelved = sorted(library.shelf, key=lambda item: item.kind == CardFile.kind_name())
    if found := next((item.path for item in shelved if item.id == word), None):
        return Draft.of(found)
    if word in format_names():
        return offering(word)
    if Path(word).name != word or "." in word or len(word) > 60 or Path(word).is_file():
        return Draft.of(Path(word))
    near = nearest(word, dict.fromkeys([*(item.id for item in shelved), *format_names()]))
    hint = did_you_mean(near) or " See `manaquest content list --all`."
    raise InputError(f'No content, format or file is called "{word}".{hint}')


class Reading:
    """A draft, parsed, and the format that it belongs to."""

    def __init__(self, library: Library, draft: Draft) -> None:
        self.library, self.draft = library, draft
        self.source: Source[Any] | None = None
        self.kind: ContentKind[Any] | None = None
        if is_content(draft.text, draft.name):
            kinds = content_kinds()
            types = (kind.type for kind in kinds.values())
            self.source = parse_content(draft.text, draft.name, *types, folder=draft.folder)
            self.kind = kinds[self.source.value.kind_name()]
        offered = map(offering, format_names())
        self.format = next((each for each in offered if self.kind in each.content_kinds), None)

    def subject(self, players: int | None, house_rules: Mapping[str, object]) -> Subject:
        """`players` leaves out any game master."""
        source, kind, format = self.source, self.kind, self.format
        if house_rules and not (kind and format and kind.type is format.content_type):
            raise InputError(f"{self.draft.name} has no house rules to change.")
        if source is None or kind is None:
            return Subject(_deck_kit(parse_deck(self.library, *self.draft)))
        if kind.type is DeckFile:
            return Subject(_deck_kit(build_deck(self.library, source)))
        own_cards = Kit(source.title, [pile_of("Cards", source.cards)])
        if format is None or kind.kit is None:
            return Subject(own_cards, format)
        players = format.default_players if players is None else players
        format.check_players(players)
        return Subject(kind.kit(self.library, source, Party(players, house_rules)), format, players)


def _deck_kit(deck: Deck) -> Kit:
    parts = {"Commander": deck.commanders, "Deck": deck.cards, "Sideboard": deck.sideboard}
    return Kit(deck.title, [pile_of(title, cards) for title, cards in parts.items()])
