"""Real automated cards, drawn at random, and decks of them."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Final

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLORS
from manaquest.cards.types import BASIC_LAND_MANA, parse_type_line
from manaquest.library.commanders import may_lead
from manaquest.library.entries import Entry
from manaquest.library.legality import is_land
from manaquest.library.library import Library
from manaquest.oracle import compile_card

Wish = Callable[[Entry], bool]

PARTS: Final = 10
MOST_MISSES: Final = 100_000
BASICS: Final = {mana: land for land, mana in BASIC_LAND_MANA.items()}


def anything(entry: Entry) -> bool:
    return True


def creature(entry: Entry) -> bool:
    return "Creature" in parse_type_line(entry.card.front.type_line).types and spell(entry)


def spell(entry: Entry) -> bool:
    return not is_land(entry.card)


def nonbasic_land(entry: Entry) -> bool:
    return not spell(entry) and "Basic" not in entry.card.front.type_line


def within(colors: Iterable[str], wish: Wish) -> Wish:
    allowed = set(colors)
    return lambda entry: allowed.issuperset(entry.color_identity) and wish(entry)


class Pool:
    """One of the `PARTS` into which the cards are dealt, small enough to stay compiled."""

    def __init__(self, library: Library, part: int = 0) -> None:
        self.library = library
        self._entries = library.database.entries()[part % PARTS :: PARTS]

    def draw(self, chance: Random, count: int, wish: Wish = anything) -> list[Card]:
        """No two are the same."""
        drawn: dict[Card, None] = {}
        for _ in range(MOST_MISSES if self._entries else 0):
            entry = chance.choice(self._entries)
            if wish(entry) and compile_card(entry.card).automated:
                drawn[entry.card] = None
            if len(drawn) == count:
                return list(drawn)
        raise InputError("There are too few real cards to draw from.")

    def lines(self, chance: Random, count: int, wish: Wish = anything) -> tuple[str, ...]:
        """The same, as a content file lists them."""
        return listed(self.draw(chance, count, wish))

    def deck(self, chance: Random, size: int = 40) -> Deck:
        """Of two colours. Two fifths are lands, and half of the rest are sure to be creatures."""
        colors, lands = chance.sample(COLORS, 2), size * 2 // 5
        cards = self._spells(chance, size - lands, colors)
        cards += self.draw(chance, lands // 4, within(colors, nonbasic_land))
        cards += [self.library.card(BASICS[colors[n % 2]]) for n in range(size - len(cards))]
        return Deck("".join(colors), tuple(cards))

    def landless_deck(self, chance: Random, size: int = 40) -> Deck:
        """With a commander, who is counted."""
        (leader,) = self.draw(chance, 1, lambda each: creature(each) and may_lead(each.card))
        colors = self.library.entry_of(leader).color_identity
        cards = self._spells(chance, size - 1, colors, leader)
        return Deck(leader.name, tuple(cards), commanders=(leader,))

    def _spells(self, chance: Random, count: int, colors: Iterable[str], *but: Card) -> list[Card]:
        creatures = self.draw(chance, count // 2, within(colors, creature))
        others = within(colors, lambda each: spell(each) and each.card not in but)
        return creatures + self.draw(chance, count - len(creatures), others)


def listed(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(f"1 {card.name}" for card in cards)
