"""T1, T2, T18: from a map's file, the table's house rules and the decks, to a `Setting`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.types import parse_type_line
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.territory.content import USUAL_MAP, MapFile
from manaquest.formats.territory.state import NONBASICS, Setting
from manaquest.formats.territory.swaps import BASICS, read_swaps
from manaquest.library.content.reader import Source
from manaquest.library.decks import listed_cards, parse_deck
from manaquest.library.entries import in_color_order
from manaquest.library.library import Library


def is_nonbasic_land(card: Card) -> bool:
    line = parse_type_line(card.front.type_line)
    return "Land" in line.types and "Basic" not in line.supertypes


def _is_creature(card: Card) -> bool:
    return "Creature" in parse_type_line(card.front.type_line).types


class MapLoader:
    """An error blames the house rule if the table set it, and otherwise the file's line."""

    def __init__(
        self, library: Library, source: Source[MapFile], house_rules: Mapping[str, object]
    ) -> None:
        self.library = library.with_cards(source.cards)
        self.source = source
        self.house_rules = house_rules
        self.rules = with_house_rules(source.value, house_rules)
        if self.rules.land_list.strip() and self.rules.nonbasics == "map":
            self.rules = replace(self.rules, nonbasics="agreed")

    def setting(self, decks: Sequence[Deck]) -> Setting:
        rules, library = self.rules, self.library
        with self._blaming("swap_list"):
            swaps = read_swaps(rules.swap_list, len(decks))
        identities = (
            in_color_order("".join(library.entry_of(card).color_identity for card in e.commanders))
            for e in decks
        )
        nonbasics, makeweights = self._nonbasics(decks)
        return Setting(
            basics=tuple(map(library.card, BASICS)),
            nonbasics=nonbasics,
            makeweights=makeweights,
            identities=tuple(identities),
            diagonals=rules.diagonals,
            swapping=rules.swaps,
            swaps=swaps,
            wild_pile=self._wilds(),
            wild_share=rules.wilds,
        )

    def _nonbasics(self, decks: Sequence[Deck]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The lands to draw from, and those that make up for too small a pile."""
        own = self._cards("lands", is_nonbasic_land, "nonbasic land")
        if len(own) < NONBASICS:
            needs = f"the map has {len(own)} nonbasic lands, and needs {NONBASICS} (T1)."
            raise self.source.error(f"{needs} Add {NONBASICS - len(own)}.", "lands")
        listed = self._cards("land_list", is_nonbasic_land, "nonbasic land")
        if self.rules.nonbasics == "map":
            return own, ()
        if self.rules.nonbasics == "pile":
            offered = (card for deck in decks for card in deck.sideboard if is_nonbasic_land(card))
            pile = (*offered, *listed)
            return pile, own if len(pile) < NONBASICS else ()
        with self._blaming("land_list"):
            if len(listed) != NONBASICS:
                raise InputError(
                    f"An agreed list has {NONBASICS} lands, and this one has {len(listed)} (T1). "
                    'For any other number, set "nonbasics" to "pile".'
                )
        return listed, ()

    def _wilds(self) -> tuple[Card, ...]:
        listed = self._cards("wild_list", _is_creature, "creature")
        pile = listed or self._cards("wild_pile", _is_creature, "creature")
        if not self.rules.wilds:
            return ()
        usual = self.library.shelf.read(MapFile, USUAL_MAP)
        return pile or listed_cards(self.library, usual, "wild_pile")

    def _cards(self, key: str, fits: Callable[[Card], bool], noun: str) -> tuple[Card, ...]:
        """What a table types in is read as a deck list, so that it can name no file."""
        if key in ("lands", "wild_pile"):
            cards = listed_cards(self.library, self.source, key)
        elif text := getattr(self.rules, key).strip():
            with self._blaming(key):
                deck = parse_deck(self.library, text.replace(";", "\n"), "The list")
            cards = deck.commanders + deck.cards + deck.sideboard
        else:
            return ()
        with self._blaming(key):
            if unfit := [card.name for card in dict.fromkeys(cards) if not fits(card)]:
                raise InputError(f"Each card must be a {noun}. Take out: {'; '.join(unfit)}.")
        return cards

    @contextmanager
    def _blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if key in self.house_rules or not getattr(self.source.value, key):
                raise InputError(f'The house rule "{key}": {error}') from None
            raise self.source.error(str(error), key) from None
