"""Every card that can be named: a file's own, the built-in ones, the user's, and the real ones."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import cache, cached_property
from pathlib import Path

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.library.content.reader import CardFile, read_content
from manaquest.library.content.shelf import Shelf, Shelved
from manaquest.library.database import CardDatabase
from manaquest.library.entries import Entry
from manaquest.library.folders import BUILT_IN_CONTENT, data_folder
from manaquest.library.names import did_you_mean, fold, is_slip, nearest, spellings

_REAL_CARD_FILES = [
    BUILT_IN_CONTENT / "cards" / name for name in ("basic-lands.toml", "sample-encounter.toml")
]


class UnknownCardError(InputError):
    """`reason` is the message as a clause, to follow a file and a line."""

    def __init__(self, name: str, near: list[str], has_real_cards: bool) -> None:
        self.name, self.near, self.has_real_cards = name, near, has_real_cards
        self.reason = f'no card is called "{name[:200]}".{did_you_mean(near)}'
        if not has_real_cards:
            self.reason += " Real cards have not been imported yet: run `manaquest cards sync`."
        super().__init__(f"N{self.reason[1:]}")


class Library:
    """Of cards with one name, a content file's own wins, then the built-in, the user's, the real.

    So built-in content plays the same whatever has been imported. Nothing is read until needed.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.database = CardDatabase(self.folder)
        self.shelf = Shelf(self.folder / "content")
        self._card_files: object = {}
        self._listing: tuple[str, list[Entry]] | None = None
        self._all_names: tuple[str, tuple[list[str], list[str]]] | None = None

    def refresh(self) -> object:
        """Notice changes to the user's files. What it gives differs whenever one has changed."""
        stamps = {}
        for item in self.shelf:
            if not item.built_in:
                with suppress(OSError):
                    stamps[item] = (stat := item.path.stat()).st_mtime_ns, stat.st_size
        of_cards = {e: stamp for e, stamp in stamps.items() if e.kind == CardFile.kind_name()}
        if of_cards != self._card_files:
            self._card_files = of_cards
            for cached in ("_written", "_spellings"):
                vars(self).pop(cached, None)
            self._listing = self._all_names = None
        return tuple(stamps.items())

    def with_cards(self, cards: Iterable[Card]) -> "Library":
        """This library, with a content file's own cards in front."""
        own, behind = {card.name: card for card in cards}, self._spellings
        spelt = behind | {
            key: claims + [claim for claim in behind.get(key, ()) if claim[1].name not in own]
            for key, claims in _by_spelling(own).items()
        }
        library = copy(self)
        vars(library).update(_written=self._written | own, _spellings=spelt)
        library._listing = library._all_names = None
        return library

    def card(self, name: str) -> Card:
        """The card that a person means by `name`, or `UnknownCardError`."""
        card = self.find(name)
        if card is None:
            raise self.unknown(name)
        return card

    def find(self, name: str) -> Card | None:
        if name in self._written:
            return self._written[name]
        key, typed = fold(name), name.strip().casefold()
        claims = self._spellings.get(key, []) + [
            (weakness, entry.card) for weakness, entry in self.database.spelt(key)
        ]
        claims.sort(key=lambda claim: (claim[1].name.casefold() != typed, claim[0]))
        return claims[0][1] if claims else None

    def unknown(self, name: str) -> UnknownCardError:
        whole, faces = self._names()
        near = nearest(name[:200], whole if "/" in name else faces)
        return UnknownCardError(name, near, self.has_real_cards)

    def is_slip(self, name: str) -> bool:
        """Whether an unknown name is within a letter or two of a card's."""
        return is_slip(name, self._names()[1])

    def _names(self) -> tuple[list[str], list[str]]:
        """The names of all cards, and of all their faces."""
        revision = self.database.revision()
        if self._all_names is None or self._all_names[0] != revision:
            whole = sorted({*self._written, *self.database.names()})
            faces = sorted({part for name in whole for part in name.split(" // ")})
            self._all_names = revision, (whole, faces)
        return self._all_names[1]

    def entry(self, name: str) -> Entry:
        """A card with its set, legalities, pictures and the like, as far as they are known."""
        return self.entry_of(self.card(name))

    def entry_of(self, card: Card) -> Entry:
        """The same for a card in hand, which may be a file's own."""
        claims = self.database.spelt(fold(card.name))
        return _entry_for(card, next((e for _, e in claims if e.card.name == card.name), None))

    def is_real(self, card: Card) -> bool:
        """Whether it is a card of Magic, and no design that only has the name of one."""
        if any(entry.card.faces == card.faces for _, entry in self.database.spelt(fold(card.name))):
            return True
        return any(_built_in_cards(file).get(card.name) == card for file in _REAL_CARD_FILES)

    def entries(self) -> list[Entry]:
        """Every card, by name. The list is kept until the next import; do not change it."""
        revision = self.database.revision()
        if self._listing is None or self._listing[0] != revision:
            entries = {entry.card.name: entry for entry in self.database.entries()}
            for name, card in self._written.items():
                entries[name] = _entry_for(card, entries.get(name))
            self._listing = revision, [entries[name] for name in sorted(entries, key=str.casefold)]
        return self._listing[1]

    def __iter__(self) -> Iterator[Card]:
        return (entry.card for entry in self.entries())

    @property
    def has_real_cards(self) -> bool:
        return bool(self.database.revision())

    @cached_property
    def _written(self) -> dict[str, Card]:
        cards: dict[str, Card] = {}
        for item in self.shelf:
            if item.kind == CardFile.kind_name():
                cards = cards_in(item) | cards
        return cards

    @cached_property
    def _spellings(self) -> dict[str, list[tuple[int, Card]]]:
        return _by_spelling(self._written)


def cards_in(item: Shelved) -> dict[str, Card]:
    """Those of a file of cards, by name."""
    return (_built_in_cards if item.built_in else _cards_in)(item.path)


def _cards_in(path: Path) -> dict[str, Card]:
    return {card.name: card for card in read_content(path, CardFile).cards}


_built_in_cards = cache(_cards_in)


def _by_spelling(cards: dict[str, Card]) -> dict[str, list[tuple[int, Card]]]:
    claims: dict[str, list[tuple[int, Card]]] = {}
    for card in reversed(cards.values()):
        for key, weakness in spellings(card).items():
            claims.setdefault(key, []).append((weakness, card))
    return claims


def _entry_for(card: Card, real: Entry | None) -> Entry:
    """A written card takes the facts of the real card that it repeats."""
    if real and real.card.front.mana_cost == card.front.mana_cost:
        return replace(real, card=replace(card, rarity=card.rarity or real.card.rarity))
    return Entry.of(card)
