"""How many lands some spells need, and of which colours."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import permutations
from math import comb
from typing import Final

from manaquest.bots.building.ratings import Rating, rate
from manaquest.cards.card import Card
from manaquest.cards.mana import COLORS
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.library.commanders import COMMANDER_DECK_SIZE
from manaquest.library.legality import is_free_land

BASIC_LAND_OF: Final = {color: land for land, color in BASIC_LAND_MANA.items()}
_OPENING_HAND: Final = 7
_MOST_LAND: Final = 0.5


def suggested_lands(cards: Iterable[Card], size: int | None = None) -> dict[str, int]:
    """All the basic lands that a list should have, by name, in place of those that it has.

    Given a `size`, they fill the deck up to it, unless that makes over half of it land.
    """
    ratings = [rate(card) for card in cards if not is_free_land(card)]
    spells = [rating for rating in ratings if not rating.is_land]
    lands = [rating for rating in ratings if rating.is_land]
    if not spells:
        return {}
    share = land_share(spells, size or 0)
    fewest = next(n for n in range(len(spells) + 1) if n >= round((len(spells) + n) * share))
    count = max(1, fewest) - len(lands)
    if size is not None and size > len(ratings):
        fills = size - len(spells) <= _MOST_LAND * size
        count = size - len(ratings) if fills else round(size * share) - len(lands)
    split = split_basics(spells, lands, max(0, count))
    return {BASIC_LAND_OF[color]: copies for color, copies in split.items() if copies}


def land_share(spells: Sequence[Rating], size: int) -> float:
    """17 in 40 for spells that cost 3 on average; less for cheaper ones, or with mana creatures."""
    if not spells:
        return _MOST_LAND
    mean = sum(spell.mana_value for spell in spells) / len(spells)
    ramp = sum(bool(spell.makes) and spell.mana_value <= 3 for spell in spells) / len(spells)
    share = min(0.46, max(0.33, 0.325 + 0.032 * mean - 0.2 * ramp))
    # Commander's games are long and its first mulligan is free, so its decks play fewer.
    return max(0.33, 0.87 * share) if size >= COMMANDER_DECK_SIZE - 2 else share


def split_basics(
    spells: Sequence[Rating], lands: Sequence[Rating], count: int, colors: str = COLORS
) -> dict[str, int]:
    """The split by colour that casts the most spells on time."""
    split = rough_split(spells, count, colors)
    size = len(spells) + len(lands) + count
    needs = Counter((spell.pips, spell.mana_value) for spell in spells)

    def on_time(split: Mapping[str, int]) -> float:
        sources = [land.makes for land in lands] + [*Counter(split).elements()]
        mana = ManaBase(sources, size)
        return sum(copies * mana.chance(*need) for need, copies in needs.items())

    # A land that fetches a colour needs a basic land of it to find.
    covered = "".join(land.makes for land in lands if not land.fetches)
    best = on_time(split)
    for _ in range(min(count, 20)):
        moves = [
            split | {less: split[less] - 1, more: split[more] + 1}
            for less, more in permutations(split, 2)
            if split[less] > 1 or (split[less] and less in covered)
        ]
        moved = max(moves, key=on_time, default=split)
        if on_time(moved) <= best + 1e-9:
            break
        split, best = moved, on_time(moved)
    return split


def rough_split(spells: Sequence[Rating], count: int, colors: str) -> dict[str, int]:
    """By the coloured symbols, leaning to the lesser colours, whose first lands matter most."""
    pips = Counter(pip for spell in spells for pip in spell.pips)
    demand = {color: float(pips[color]) for color in colors if pips[color]}
    for pip, copies in pips.items():
        if len(pip) > 1 and (payers := [color for color in pip if color in colors]):
            color = max(payers, key=lambda color: demand.get(color, 0))
            demand[color] = demand.get(color, 0) + copies
    demand = demand or {colors[0] if colors else COLORS[0]: 1}
    split = {color: 0 for color in COLORS if color in demand}
    for _ in range(count):
        split[max(split, key=lambda color: demand[color] / (split[color] + 1e-3) ** 1.6)] += 1
    return split


class ManaBase:
    """A deck's lands, each as the kinds of mana that it makes."""

    def __init__(self, sources: Iterable[str], size: int) -> None:
        self.sources, self.size = Counter(sources), size
        self._chances: dict[tuple[tuple[str, ...], int], float] = {}

    def chance(self, pips: tuple[str, ...], mana_value: int) -> float:
        """That the colours are there a turn after a spell is due, next to a one-colour deck."""
        if (pips, mana_value) not in self._chances:
            self._chances[pips, mana_value] = self._chance(pips, mana_value)
        return self._chances[pips, mana_value]

    def _chance(self, pips: tuple[str, ...], mana_value: int) -> float:
        seen = min(self.size, _OPENING_HAND + mana_value + 1)
        chance = 1.0
        for pip in dict.fromkeys(pips):
            payers = sum(n for made, n in self.sources.items() if any(c in made for c in pip))
            at_best = _at_least(pips.count(pip), self.sources.total(), seen, self.size)
            chance *= _at_least(pips.count(pip), payers, seen, self.size) / (at_best or 1)
        return chance


@cache
def _at_least(wanted: int, good: int, seen: int, size: int) -> float:
    """The chance of `wanted` or more of the `good` cards among those `seen` of a deck."""
    hands = range(min(wanted, seen + 1))
    return 1 - sum(comb(good, k) * comb(size - good, seen - k) for k in hands) / comb(size, seen)
