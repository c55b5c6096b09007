"""Search as you type: a page at a time, and never for long."""

import random
import threading
import time
from collections.abc import Iterator
from itertools import takewhile
from typing import Final, NamedTuple

from manaquest.cards.errors import InputError
from manaquest.library.entries import Entry
from manaquest.library.legality import DECK_RULES, is_free_land
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.library.search.query import parse_query
from manaquest.library.search.terms import ORDERS, Test
from manaquest.server.decks.names import Names
from manaquest.server.library.facts import facts_of
from manaquest.server.library.queries import Understood, is_plain, understand
from manaquest.server.protocol.library import Found, SearchRequest

PAGE: Final = 36
SECONDS_A_PAGE: Final = 0.15
_LONGEST_QUERY: Final = 500
_JOKE: Final = 3


class _Row(NamedTuple):
    """`name` is folded, and the rest is in lower case."""

    entry: Entry
    name: str
    printed_name: str
    types: str
    text: str
    standing: int

    @classmethod
    def of(cls, entry: Entry, standing: int = 0) -> "_Row":
        card = entry.card
        types = " ".join(face.type_line for face in card.faces).lower()
        text = " ".join([card.name, types, *(face.text for face in card.faces)]).lower()
        return cls(entry, fold(card.name), card.name.lower(), f" {types}", text, standing)


class Finder:
    """Safe to share between threads. Its index is made on first use, and again after an import."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._entries: list[Entry] | None = None
        self._index: dict[str, _Row] = {}
        self._free: list[_Row] = []

    def find(self, asked: SearchRequest) -> Found:
        if len(asked.query) > _LONGEST_QUERY:
            raise InputError(f"A search may have at most {_LONGEST_QUERY} characters.")
        text, rows = asked.query.strip(), self._rows(asked)
        query, hint = Understood(None)
        lower = text.lower()
        if is_plain(text) or any(row.printed_name.startswith(lower) for row in rows):
            rows = _by_relevance(rows, lower)
        else:
            query, hint = understand(text)
        if query and query.order:
            order = query.order
            rows.sort(key=lambda row: order(row.entry), reverse=query.descending)
        tests = [*_format_tests(asked.format), *([query.test] if query else [])]
        if asked.filters.strip():
            tests.append(parse_query(asked.filters).test)
        page = _page(rows, tests, max(0, asked.start))
        near: list[str] = []
        if not rows and text and asked.within is None:
            near = self._library.unknown(text).near
        return Found(cards=page.cards, next=page.next, hint=hint, near=tuple(near))

    def at_random(self, text: str, seconds: float) -> Iterator[Entry]:
        """Cards that fit a search, and no joke cards, until this thread has worked that long."""
        rows = [row for row in self._current()[0].values() if row.standing != _JOKE]
        test = None if is_plain(text) else parse_query(text).test
        rows = rows if test else _by_relevance(rows, text.strip().lower())
        random.shuffle(rows)
        deadline = time.thread_time() + seconds
        in_time = takewhile(lambda _: time.thread_time() < deadline, rows)
        return filter(test, (row.entry for row in in_time))

    def _rows(self, asked: SearchRequest) -> list[_Row]:
        """A collection comes by colour and cost, and then the basic lands, which are free."""
        index, free = self._current()
        names = Names(self._library, asked.definitions)
        own = {name: _Row.of(Entry.of(card)) for name, card in names.own.items()}
        if asked.within is None:
            return list((own | index | own).values())
        rows = []
        for name in dict.fromkeys(asked.within):
            if row := own.get(name) or index.get(name):
                rows.append(row)
            elif card := names.spares.get(name):
                rows.append(_Row.of(Entry.of(card)))
        lands = {row.name for row in free}
        rows.sort(key=lambda row: (ORDERS["color"](row.entry), row.entry.mana_value, row.name))
        fresh = set(asked.fresh)
        rows.sort(key=lambda row: row.entry.card.name not in fresh)
        return [row for row in rows if row.name not in lands] + free

    def _current(self) -> tuple[dict[str, _Row], list[_Row]]:
        with self._lock:
            entries = self._library.entries()
            if entries is not self._entries:
                real = set(self._library.database.names())
                rows = [_Row.of(entry, _standing(entry, real)) for entry in entries]
                rows.sort(key=lambda row: (row.standing, not row.name[:1].isalpha(), row.name))
                self._index = {row.entry.card.name: row for row in rows}
                basics = (row for row in rows if row.types.startswith(" basic"))
                self._free = [row for row in basics if is_free_land(row.entry.card)]
                self._entries = entries
            return self._index, self._free


def _standing(entry: Entry, real: set[str]) -> int:
    """Manaquest's own cards, then those played on paper, those of Arena alone, and joke cards."""
    if entry.card.name not in real:
        return 0
    return 1 if "vintage" in entry.legalities else 2 if entry.legalities else _JOKE


def _by_relevance(rows: list[_Row], text: str) -> list[_Row]:
    """The very name, names that start so, names with the words, types, and then rules text."""
    if not text:
        return rows
    key, words = fold(text), sorted(text.split(), key=len, reverse=True)
    keys = [fold(word) for word in words if any(map(str.isalnum, word))] or [key]

    def rank(row: _Row) -> int:
        if row.name.startswith(key):
            return 0 if row.name == key or row.printed_name.startswith(f"{text} //") else 1
        if all(part in row.name for part in keys):
            return 2 if all(f" {word}" in f" {row.printed_name}" for word in words) else 4
        if all(word in row.text for word in words):
            return 3 if all(f" {word}" in row.types for word in words) else 5
        return -1

    likely = (row for row in rows if keys[0] in row.name or words[0] in row.text)
    ranked = [(place, row) for row in likely if (place := rank(row)) >= 0]
    ranked.sort(key=lambda pair: (pair[0] > 0 and pair[1].standing == _JOKE, pair[0]))
    return [row for _, row in ranked]


def _format_tests(format_id: str) -> Iterator[Test]:
    rules = DECK_RULES.get(format_id)
    if rules and (card_list := rules.card_list):
        yield (
            lambda entry: (
                entry.legalities.get(card_list) in ("legal", "restricted")
                or (not entry.legalities and is_free_land(entry.card))
            )
        )


def _page(rows: list[_Row], tests: list[Test], start: int) -> Found:
    """A test may have to compile every card, so the page ends when its time is up."""
    cards = []
    deadline = time.thread_time() + SECONDS_A_PAGE
    for at in range(start, len(rows)):
        entry = rows[at].entry
        if all(test(entry) for test in tests):
            cards.append(facts_of(entry))
        is_late = at % 64 == 0 and time.thread_time() > deadline
        if (len(cards) == PAGE or is_late) and at + 1 < len(rows):
            return Found(cards=tuple(cards), next=at + 1)
    return Found(cards=tuple(cards))
