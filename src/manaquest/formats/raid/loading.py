"""R6, R12, R15: from a raid's file to its fights, by what its cards say."""

from collections.abc import Iterator
from itertools import groupby
from string import ascii_lowercase

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.types import COUNTS_AS
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.pre_raid import terms_of
from manaquest.formats.raid.state import Boss, Fight
from manaquest.formats.raid.tree import NamesItsBoss, RaidKeyword
from manaquest.library.content.reader import Source
from manaquest.library.decks import listed_cards
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, fold, nearest


class _Entry(Struct, frozen=True):
    """A Boss or Encounter, and where its file has it."""

    card: Card
    source: Source[RaidFile]

    @property
    def chars(self) -> Characteristics:
        return printed(self.card)

    @property
    def keyword(self) -> RaidKeyword | NamesItsBoss:
        listed = self.chars.abilities.listed
        found = [each for each in listed if isinstance(each, RaidKeyword | NamesItsBoss)]
        if not found:
            example = f'such as "{self.source.title.title()} 1"'
            raise self.error(f"has no raid keyword. Give its text a line {example}.")
        if len(found) > 1:
            both = f'"{found[0].text}" and "{found[1].text}"'
            raise self.error(f"has two lines that read as raid keywords, {both}. Keep one.")
        return found[0]

    @property
    def place(self) -> RaidKeyword:
        """A boss's keyword."""
        keyword = self.keyword
        assert isinstance(keyword, RaidKeyword)
        return keyword

    def error(self, fault: str, key: str = "text") -> InputError:
        own = self.source.cards
        path = ("cards", own.index(self.card), key) if self.card in own else ("pile",)
        return self.source.error(f"{self.card.name} {fault}", *path)


def load_fights(library: Library, source: Source[RaidFile]) -> tuple[Fight, ...]:
    entries = [_Entry(card, source) for card in _pile(library, source)]
    bosses = [each for each in entries if "Boss" in each.chars.types]
    if not bosses:
        raise source.error('the raid has no boss. Add [[cards]] with type = "Final Boss".', "cards")
    bosses.sort(key=lambda boss: (boss.place.number, boss.place.suffix))
    _check_names(entries, bosses[0].place.raid)
    groups = [list(twins) for _, twins in groupby(bosses, lambda boss: boss.place.number)]
    for number, twins in enumerate(groups, 1):
        _check_order(twins, number)
        _check_final(twins, last=number == len(groups))
    encounters: dict[tuple[int, str], tuple[Card, ...]] = {}
    for each in entries:
        if each not in bosses:
            place = _place_of(each, bosses)
            encounters[place] = (*encounters.get(place, ()), each.card)
    fights = []
    for number, twins in enumerate(groups, 1):
        suffixes = ((each.card, each.place.suffix) for each in twins)
        own = tuple(Boss(card, s, encounters.pop((number, s), ())) for card, s in suffixes)
        fights.append(Fight(own, encounters.pop((number, ""), ())))
        if len(terms_of(fights[-1])) > (number == 1):
            speaker = next(e for e in reversed(twins) if terms_of(Fight((Boss(e.card),))))
            raise speaker.error("sets the pre-raid, which only the first boss may do, once (R17).")
    return tuple(fights)


def load_deck(library: Library, source: Source[RaidFile]) -> tuple[Card, ...]:
    """R4, R13."""
    deck = listed_cards(library, source, "deck")
    for card in filter(_is_for_the_pile, deck):
        fault = f"{card.name} enters from the boss pile, which is no part of the deck (R13)."
        raise source.error(f"{fault} Take it out of the deck.", "deck")
    return deck


def _is_for_the_pile(card: Card) -> bool:
    return not COUNTS_AS.keys().isdisjoint(printed(card).types)


def _pile(library: Library, source: Source[RaidFile]) -> Iterator[Card]:
    listed = listed_cards(library, source, "pile")
    for card in listed:
        if not _is_for_the_pile(card):
            fault = f"{card.name} is no Boss or Encounter. Move it to the deck."
            raise source.error(fault, "pile")
    yield from listed
    yield from (card for card in source.cards if _is_for_the_pile(card) and card not in listed)


def _check_names(entries: list[_Entry], raid: str) -> None:
    for each in entries:
        if isinstance(keyword := each.keyword, RaidKeyword) and fold(keyword.raid) != fold(raid):
            raise each.error(f'is of the raid "{keyword.raid}", but the first boss is of "{raid}".')


def _check_order(twins: list[_Entry], number: int) -> None:
    first = twins[0].place
    if first.number != number:
        fault = "bosses are numbered from 1" if first.number < number else f"no boss is {number}"
        raise twins[0].error(f'is "{first.text}", but {fault} (R6). Renumber it.')
    if len(twins) == 1 and not first.suffix:
        return
    if len(twins) == 1:
        raise twins[0].error(
            f'is "{first.text}", but has no twin (R6). Add one, or drop the letter.'
        )
    for before, boss, letter in zip([None, *twins], twins, ascii_lowercase, strict=False):
        if before and (boss.place.suffix == before.place.suffix or not before.place.suffix):
            fix = f"Twins are {number}a and {number}b."
            raise boss.error(f"and {before.card.name} are both boss {number} (R6). {fix}")
        if first.suffix and boss.place.suffix != letter:
            raise boss.error(f'is "{boss.place.text}", but no boss is {number}{letter} (R6).')


def _check_final(twins: list[_Entry], *, last: bool) -> None:
    finals = [each for each in twins if "Final" in each.chars.supertypes]
    if finals and not last:
        fault = 'is Final, but is not the last boss (R12). Drop "Final", or renumber it.'
        raise finals[0].error(fault, "type")
    if last and not finals:
        raise twins[0].error('is the last boss (R12). Make its type "Final Boss".', "type")
    for each in twins:
        if (each.card.front.toughness or "").lstrip("-").isdigit() and each.chars.toughness < 1:
            raise each.error("has no hit points. Give it a toughness of 1 or more.", "toughness")


def _place_of(encounter: _Entry, bosses: list[_Entry]) -> tuple[int, str]:
    keyword = encounter.keyword
    if isinstance(keyword, NamesItsBoss):
        for boss in bosses:
            if fold(boss.card.front.name) == fold(keyword.boss):
                return boss.place.number, boss.place.suffix
        hint = did_you_mean(nearest(keyword.boss, [boss.card.front.name for boss in bosses]))
        raise encounter.error(f'names "{keyword.boss}", who is no boss of this raid (R15).{hint}')
    places = [boss.place for boss in bosses]
    if not any(e.number == keyword.number and keyword.suffix in ("", e.suffix) for e in places):
        known = ", ".join(f"{each.number}{each.suffix}" for each in places)
        raise encounter.error(f'is for "{keyword.text}", but the bosses are {known} (R15).')
    return keyword.number, keyword.suffix
