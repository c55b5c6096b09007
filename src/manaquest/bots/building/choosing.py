"""Picks a deck from a pool: it drafts the best deck in each set of colours, and keeps the best."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, NamedTuple

from manaquest.bots.building.lands import (
    BASIC_LAND_OF,
    ManaBase,
    land_share,
    rough_split,
    split_basics,
)
from manaquest.bots.building.ratings import Rating, rate
from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLORS
from manaquest.library.entries import in_color_order
from manaquest.library.legality import is_free_land, most_copies
from manaquest.library.library import Library

LARGEST_DECK: Final = 250
_CURVE: Final = {1: 0.13, 2: 0.3, 3: 0.26, 4: 0.2, 5: 0.13, 6: 0.08}
"""The share of the spells beyond which more of one mana value (6 or more) are worth less."""
_CREATURES: Final = 0.62
_REMOVAL: Final = 0.18
_FAMILIAR: Final = 0.25
_SYNERGY: Final = 3.0
_COLOR_RISK: Final = 2.4
"""Above 1, as a spell that waits for its colour also wastes the turn's mana."""


class _Draft(NamedTuple):
    score: float
    colors: str
    spells: list[Rating]
    lands: list[Rating]


def build_deck(
    library: Library,
    pool: Iterable[Card],
    size: int,
    *,
    start: Deck | None = None,
    keep: Iterable[Card] = (),
    colors: str = "",
    copies: int | None = None,
) -> Deck:
    """A deck of `size` cards from a pool, which has an entry for each copy, and free basic lands.

    A deck to `start` from keeps its title, its commanders and their colours, and its cards unless
    the pool has better; only those of its cards that are in the pool are used. Cards to `keep` go
    in whatever they are. `copies` limits each name. One pool gives one deck, in any order.
    """
    kept = [rate(card) for card in keep if not is_free_land(card)]
    if not max(1, len(kept)) <= size <= LARGEST_DECK:
        least = max(1, len(kept))
        raise InputError(f"A deck can be built of {least} to {LARGEST_DECK} cards, not {size}.")
    if set(colors.upper()) - set(COLORS):
        raise InputError(f'"{colors}" are no colours. Use the letters W, U, B, R and G.')
    start = start or Deck("", ())
    offered, allowed = Counter(pool), COLORS
    if start.commanders:
        allowed = _identity(library, start.commanders)
        fitting = [c for c in offered if set(_identity(library, [c])) <= set(allowed)]
        offered = Counter({card: offered[card] for card in fitting if card not in start.commanders})
    ratings = _ratings(offered, kept, start, copies)
    chooser = _Chooser(ratings, kept, size)
    leaders = [rate(card) for card in start.commanders]
    choices = [in_color_order(colors.upper())] if colors else _color_sets(allowed, kept + leaders)
    best = max(map(chooser.draft, choices), key=lambda draft: draft.score)
    if not best.spells:
        raise InputError("The pool has no spells to build with. Add cards, or allow more colours.")
    count = size - len(best.spells) - len(best.lands)
    # A commander is always at hand, so its colours weigh as several cards'.
    split = split_basics(best.spells + leaders * 4, best.lands, count, best.colors)
    spells = sorted(best.spells, key=lambda r: (not r.is_creature, r.mana_value, r.card.name))
    cards = [rating.card for rating in spells + best.lands]
    for color, lands in split.items():
        basic = BASIC_LAND_OF[color] if allowed else "Wastes"
        cards += [library.find(basic) or library.card(BASIC_LAND_OF[color])] * lands
    return Deck(start.title, tuple(cards), (), start.commanders)


def _identity(library: Library, cards: Iterable[Card]) -> str:
    return in_color_order("".join(library.entry_of(card).color_identity for card in cards))


def _ratings(
    pool: Counter[Card], kept: Sequence[Rating], start: Deck, limit: int | None
) -> list[Rating]:
    """A rating for each copy that may be added, best first."""
    familiar, taken = Counter(start.cards), Counter(rating.card for rating in kept)
    ratings = []
    for card, copies in pool.items():
        if not is_free_land(card):
            rating = rate(card)
            # A second copy of a legend is often stuck in hand.
            fading = 0.4 if "Legendary" in card.front.type_line else 0.03
            for copy in range(taken[card], min(copies, most_copies(card, limit) or LARGEST_DECK)):
                change = _FAMILIAR * (copy < familiar[card]) - fading * copy
                ratings.append(rating._replace(quality=rating.quality + change))
    return sorted(ratings, key=lambda rating: (-rating.quality, rating.card.name))


def _color_sets(allowed: str, kept: Sequence[Rating]) -> list[str]:
    sets = ["".join(each) for n in range(1, 6) for each in combinations(allowed, n)]
    fitting = [each for each in sets if all(rating.castable_with(each) for rating in kept)]
    return fitting or [allowed]


@dataclass
class _Chooser:
    ratings: list[Rating]
    kept: list[Rating]
    size: int

    def draft(self, colors: str) -> _Draft:
        castable = [r for r in self.ratings if not r.is_land and r.castable_with(colors)]
        castable = castable[: 12 * self.size]
        kept_lands = [rating for rating in self.kept if rating.is_land]
        spells = self._spells(castable, round(self.size * 0.58), None)
        duals = self._duals(colors) if len(colors) > 1 else []
        mana = self._mana(spells, kept_lands + duals, colors)
        # With the lands in view, a spell that is hard to cast gives way.
        land_count = max(len(kept_lands), round(self.size * land_share(spells)))
        spells = self._spells(_among(castable, spells), self.size - land_count, mana)
        room = self.size - len(spells) - len(kept_lands)
        lands = kept_lands + duals[: room // 2]
        mana = self._mana(spells, lands, colors)
        balance = _Balance(len(spells))
        score = sum(_on_time(spell, mana) + balance.take(spell) for spell in spells)
        return _Draft(score, colors, spells, lands)

    def _spells(self, castable: list[Rating], count: int, mana: ManaBase | None) -> list[Rating]:
        chosen = [rating for rating in self.kept if not rating.is_land]
        balance = _Balance(count)
        for spell in chosen:
            balance.take(spell)
        # Cards of one kind take the same bonus, so only the best of each kind is in the running.
        kinds: dict[tuple[int, bool, bool], list[tuple[float, Rating]]] = {}
        for spell in castable:
            kind = (spell.mana_value, spell.is_creature, spell.is_removal)
            kinds.setdefault(kind, []).append((_on_time(spell, mana), spell))
        queues = [sorted(each, key=lambda pair: -pair[0])[::-1] for each in kinds.values()]
        while len(chosen) < count and (queues := [queue for queue in queues if queue]):
            worth, spell = max(queues, key=lambda q: q[-1][0] + balance.bonus(q[-1][1])).pop()
            if worth > 0:
                balance.take(spell)
                chosen.append(spell)
        return chosen

    def _duals(self, colors: str) -> list[Rating]:
        lands = (rating for rating in self.ratings if rating.is_land and rating.quality > 0)
        duals = [land for land in lands if sum(color in land.makes for color in colors) > 1]
        return duals[: self.size // 7]

    def _mana(self, spells: list[Rating], lands: list[Rating], colors: str) -> ManaBase:
        lands = lands[: max(0, self.size - len(spells))]
        split = rough_split(spells, self.size - len(spells) - len(lands), colors)
        return ManaBase([land.makes for land in lands] + [*Counter(split).elements()], self.size)


def _among(castable: list[Rating], deck: list[Rating]) -> list[Rating]:
    """The ratings beside a first draft: a lord needs its tribe, and makes its members better."""
    kinds = Counter(kind for spell in deck for kind in spell.kinds)
    rewards = Counter(kind for spell in deck for kind in spell.rewards)

    def rerated(spell: Rating) -> Rating:
        lords = max((rewards[kind] - (kind in spell.rewards) for kind in spell.kinds), default=0)
        change = _SYNERGY * max(0, lords) / len(deck)
        if spell.rewards:
            members = max(kinds[kind] - (kind in spell.kinds) for kind in spell.rewards)
            change += _SYNERGY * (max(0, members) / len(deck) - 0.2)
        return spell._replace(quality=spell.quality + change) if change else spell

    return list(map(rerated, castable)) if deck else castable


def _on_time(spell: Rating, mana: ManaBase | None) -> float:
    if mana is None or spell.quality <= 0:
        return spell.quality
    chance: float = mana.chance(spell.pips, spell.mana_value) ** _COLOR_RISK
    return spell.quality * chance


class _Balance:
    """What one more spell adds to, or takes from, the curve and the mix of a deck."""

    def __init__(self, count: int) -> None:
        self.count = max(1, count)
        self.curve: Counter[int] = Counter()
        self.removal = self.others = 0

    def bonus(self, spell: Rating) -> float:
        slot = min(6, max(1, spell.mana_value))
        share = (self.curve[slot] + 1) / self.count
        bonus = -10 * max(0, share - _CURVE[slot])
        bonus += 0.4 * (slot == 2 and share <= 0.2)
        bonus += 0.4 * (spell.is_removal and self.removal < _REMOVAL * self.count)
        if not spell.is_creature:
            bonus -= 10 * max(0, (self.others + 1) / self.count - (1 - _CREATURES))
        return max(-2.5, bonus)

    def take(self, spell: Rating) -> float:
        bonus = self.bonus(spell)
        self.curve[min(6, max(1, spell.mana_value))] += 1
        self.removal += spell.is_removal
        self.others += not spell.is_creature
        return bonus
