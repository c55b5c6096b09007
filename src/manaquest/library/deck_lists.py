"""Deck lists in plain text: a count and a name on each line, as people and programs write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.library.text_files import tidy_text

MOST_CARDS: Final = 20_000
_LARGEST_SIDEBOARD: Final = 15
_HEADINGS: Final = {
    "main": "deck main maindeck mainboard decklist",
    "sideboard": "sideboard side sb",
    "commander": "commander commanders",
    "companion": "companion",
    "aside": "maybeboard considering tokens about",
    "group": "creature creatures land lands spells instant instants sorcery sorceries artifact "
    "artifacts enchantment enchantments planeswalker planeswalkers battle battles other "
    "otherspells instantsandsorceries instantssorceries",
}
_SECTION_OF: Final = {word: part for part, words in _HEADINGS.items() for word in words.split()}
_TITLE = re.compile(r"(?://|#)? ?name ?[:=] *(.+)", re.IGNORECASE)
_COMMENT = re.compile(r"//|#")
_PREFIX = re.compile(r"(?:sb|sideboard|commander):\s*", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"[x×]?(?P<count>\d{1,9})(?: ?[x×])?[ ,;]+(?P<name>\S.*)", re.IGNORECASE)
_COUNT_LAST = re.compile(
    r"(?P<name>.*?\S)(?: [x×] ?|[,;] ?|(?<![])]) )(?P<count>\d{1,9})x?", re.IGNORECASE
)
_COMMANDER_TAG = re.compile(r"# ?!Commander\b|\[Commander[]{,]|\*CMDR\*", re.IGNORECASE)
_SET_FIRST = re.compile(r"^\[[^]]*\] ")
_BULLET = re.compile(r"^[-*•] ")
_PRINTING = re.compile(r" (?:[(\[<#^]|\*\w+\*|// )")


class Line(NamedTuple):
    """`card` is None if `name` is unknown. `number` counts from 1."""

    number: int
    copies: int
    name: str
    card: Card | None


@dataclass
class DeckList:
    """All that a list says, in its order. `notes` say what was assumed."""

    title: str = ""
    main: list[Line] = field(default_factory=list)
    sideboard: list[Line] = field(default_factory=list)
    commander: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return sorted(self.main + self.sideboard + self.commander, key=lambda line: line.number)

    @property
    def unknown(self) -> list[Line]:
        return [line for line in self.lines if line.card is None]


def copies_of(lines: list[Line]) -> tuple[Card, ...]:
    return tuple(line.card for line in lines if line.card for _ in range(line.copies))


def read_line(text: str, library: Library, number: int = 1) -> Line:
    """`4 Shock`, `4x Shock (M19) 156`, `Shock x4` or `Shock`."""
    text = _BULLET.sub("", " ".join(text.split())[:400]).strip(",;")
    if card := library.find(text):  # Some names start or end with a number.
        return Line(number, 1, card.name, card)
    counted = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text)
    copies, name = (int(counted["count"]), counted["name"]) if counted else (1, text)
    name = _SET_FIRST.sub("", name)
    for spelling in _without_printing(name):
        if card := library.find(spelling):
            return Line(number, copies, card.name, card)
    return Line(number, copies, re.split(r" [(\[<#^*]", name)[0], None)


def _without_printing(name: str) -> Iterator[str]:
    """The name, then ever less of it, since some names have brackets of their own."""
    yield name
    for match in reversed(list(_PRINTING.finditer(name))):
        yield name[: match.start()]


def parse_deck_list(text: str, library: Library, name: str) -> DeckList:
    """Read every line. Unknown cards are kept, for the caller to report. Errors say `name`."""
    reader = _Reader(library)
    for number, line in enumerate(tidy_text(text).split("\n"), start=1):
        reader.read(line.strip(), number)
        if reader.total > MOST_CARDS:
            raise InputError(f"{name}, line {number}: the list has over {MOST_CARDS:,} cards.")
    return reader.finish()


class _Reader:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.deck = DeckList()
        self.section = "main"
        self.has_headings = False
        self.block_starts = [0]
        self.companions: list[Line] = []
        self.preamble: list[Line] = []
        self.counted = False
        self.total = 0
        self.first_aside = 0

    def read(self, text: str, number: int) -> None:
        if not text.strip(",;-=* \t") or text.startswith("```"):
            self._gap()
        elif title := _TITLE.fullmatch(text):
            self.deck.title = title[1]
        elif section := _SECTION_OF.get(re.sub(r"\d+(cards)?", "", fold(text[:60]))):
            self._heading(section)
        elif not _COMMENT.match(text):
            prefix = _PREFIX.match(text)
            section = _SECTION_OF[fold(prefix[0])] if prefix else self.section
            self.has_headings |= bool(prefix)
            self._add(text[prefix.end() :] if prefix else text, section, number)

    def _gap(self) -> None:
        if self.section in ("commander", "companion") and self._lines(self.section):
            self.section = "main"
        if len(self.deck.main) > self.block_starts[-1]:
            self.block_starts.append(len(self.deck.main))

    def _heading(self, section: str) -> None:
        self.has_headings = True
        if section != "group":
            self.section = section
        elif self.section not in ("sideboard", "aside"):
            self.section = "main"

    def _lines(self, section: str) -> list[Line]:
        lines: list[Line] = getattr(self.deck, section, self.companions)
        return lines

    def _add(self, text: str, section: str, number: int) -> None:
        if section == "aside":
            if _COUNT_FIRST.fullmatch(text):
                self.first_aside = self.first_aside or number
            return
        if _COMMANDER_TAG.search(text):
            section = "commander"
        line = read_line(text, self.library, number)
        self.total += max(1, line.copies)
        has_count = bool(_COUNT_FIRST.fullmatch(" ".join(text.split())))
        self.counted |= has_count and line.card is not None
        if line.card is None and not has_count and self.total == len(self.preamble) + 1:
            self.preamble.append(line)
        elif line.copies:
            self._lines(section).append(line)

    def finish(self) -> DeckList:
        deck = self.deck
        starts = [start for start in self.block_starts if start < len(deck.main)]
        if len(starts) == 2 and not self.has_headings:
            first, last = deck.main[: starts[1]], deck.main[starts[1] :]
            size = sum(line.copies for line in last)
            if size <= _LARGEST_SIDEBOARD:
                deck.main, deck.sideboard = first, last
                deck.notes.append(
                    f"line {last[0].number}: the cards after the blank line are taken as the "
                    'sideboard. To keep them in the deck, put a line "Deck" at the top.'
                )
        if self.first_aside:
            deck.notes.append(f"line {self.first_aside}: a maybeboard or tokens are left out.")
        listed = {line.name for line in deck.sideboard}
        deck.sideboard += [line for line in self.companions if line.name not in listed]
        for line in self.preamble:
            if self.counted and not self.library.unknown(line.name).near:
                deck.title = deck.title or line.name
                deck.notes.append(f'line {line.number}: "{line.name}" is taken as a title.')
            else:
                deck.main.insert(0, line)
        return deck
