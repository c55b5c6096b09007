"""What a list says, and the bookkeeping that the readers of all formats share."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Final, NamedTuple

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.library.commanders import COMMANDER_DECK_SIZE, may_lead_together
from manaquest.library.deck_lists.sections import Section
from manaquest.library.library import Library

MOST_CARDS: Final = 20_000
MOST_LINES: Final = 100_000
_THOUSANDS_MARK = re.compile(r"(?<=\d)[, ](?=\d{3}$)")
_NUMBER = re.compile(r"\+?\d+(?:[.,]\d*)?(?:[eE]\+?\d+)?")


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
    format: str = "Text"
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

    def deck(self) -> Deck:
        """The cards that are known."""
        return Deck(self.title, *map(copies_of, (self.main, self.sideboard, self.commander)))


def copies_of(lines: Iterable[Line]) -> tuple[Card, ...]:
    return tuple(line.card for line in lines if line.card for _ in range(line.copies))


def size_of(lines: Iterable[Line]) -> int:
    return sum(line.copies for line in lines)


class Listing:
    """A list while it is being read. Errors call it `name`."""

    def __init__(self, library: Library, name: str) -> None:
        self.library, self.name = library, name
        self.find = cache(library.find)
        self.deck = DeckList()
        self._companions: list[Line] = []
        self._first_aside = 0
        self._size = 0

    def add(self, section: Section, line: Line) -> None:
        if section in (Section.ASIDE, Section.TOKENS):
            self._first_aside = self._first_aside or line.number
        elif line.copies:
            self._size += line.copies
            self.check_size(self._size, line.number)
            lines: list[Line] = getattr(self.deck, section, self._companions)
            lines.append(line)

    def check_size(self, cards: int, number: int) -> None:
        if cards > MOST_CARDS:
            raise self.error(number, f"the list has over {MOST_CARDS:,} cards.")

    def split(self, text: str) -> list[str]:
        """The lines of a text, which may not be endless even if few of them are cards."""
        lines = text.rstrip().split("\n", MOST_LINES)
        if len(lines) > MOST_LINES:
            raise InputError(
                f"{self.name} has over {MOST_LINES:,} lines. "
                f"A list may have up to {MOST_CARDS:,} cards."
            )
        return lines

    def copies(self, text: str, number: int) -> int:
        """A count as a cell or an attribute gives it: `4`, `4x`, `4.0`, `1,000`."""
        digits = _THOUSANDS_MARK.sub("", text.strip().strip("'xX× "))
        if not _NUMBER.fullmatch(digits):
            raise self.error(number, f'"{text[:40]}" is no number of cards.')
        count = min(float(digits.replace(",", ".")), MOST_CARDS + 1)
        if count != int(count):
            raise self.error(number, f'"{text[:40]}" is no whole number of cards.')
        return int(count)

    def note(self, number: int, message: str) -> None:
        self.deck.notes.append(f"line {number}: {message}")

    def error(self, number: int, message: str) -> InputError:
        return InputError(f"{self.name}, line {number}: {message}")

    def find_unmarked_commanders(self) -> None:
        """Programs that have no command zone keep the commanders at the end of the sideboard."""
        deck = self.deck
        missing = COMMANDER_DECK_SIZE - size_of(deck.main)
        if deck.commander or missing not in (1, 2):
            return
        leaders = deck.sideboard[-missing:]
        if size_of(deck.sideboard) == missing and may_lead_together(copies_of(leaders)):
            deck.commander, deck.sideboard = leaders, []
            self.note(leaders[0].number, "the sideboard is taken as the commander of 100 cards.")

    def finish(self) -> DeckList:
        deck = self.deck
        listed = {line.name for line in deck.sideboard}
        deck.sideboard += [line for line in self._companions if line.name not in listed]
        if self._first_aside:
            self.note(self._first_aside, "a maybeboard or tokens are left out.")
        deck.title = " ".join(deck.title.split())[:200]
        return deck
