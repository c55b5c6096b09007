"""The best deck that a pool has in one set of colours. Scores are in a `Rating`'s quality."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from manaquest.bots.building.lands import ManaBase, land_share, rough_split
from manaquest.bots.building.ratings import Rating

_CURVE: Final = {1: 0.13, 2: 0.3, 3: 0.3, 4: 0.24, 5: 0.17, 6: 0.1}
"""The share of the spells beyond which more of one mana value (6 or more) are worth less."""
_CREATURES: Final = 0.58
_REMOVAL: Final = 0.18
_SPELLS: Final = 0.58
_SPLASH: Final = 0.18
"""The share of the lands that a splashed colour is first tried with."""
_SPARE_LAND: Final = 1.1
"""The worth of one more land than a deck needs."""
_FLOOD: Final = 10.0
"""How fast that falls, by the share of the deck that is spare lands."""
_WORSE_THAN_ANY_LAND: Final = -1.0
_SYNERGY: Final = 3.0
_COLOR_RISK: Final = 3.2
"""What a spell would lose if its colours never came."""


class Draft(NamedTuple):
    score: float
    colors: str
    spells: list[Rating]
    lands: list[Rating]


@dataclass
class Drafter:
    ratings: list[Rating]
    kept: list[Rating]
    size: int

    def draft(self, colors: str, splash: str = "") -> Draft:
        """`splash` is one of the colours, which starts with few lands and so must earn more."""
        castable = [r for r in self.ratings if not r.is_land and r.castable_with(colors)]
        castable = castable[: 12 * self.size]
        kept_lands = [rating for rating in self.kept if rating.is_land]
        duals = self._duals(colors)
        count = round(self.size * _SPELLS)
        basics = _first_split(max(0, self.size - count - len(kept_lands + duals)), colors, splash)
        spells = self._spells(castable, count, self._mana([], kept_lands + duals, basics))
        # With the deck in view, its themes count, and a spell that is hard to cast gives way.
        land_count = max(len(kept_lands), round(self.size * land_share(spells, self.size)))
        count = self.size - land_count
        mana = self._fitted_mana(spells, kept_lands + duals, colors)
        spells = self._spells(_among(castable, spells), count, mana)
        room = self.size - len(spells) - len(kept_lands)
        lands = kept_lands + duals[: room // 2]
        mana = self._fitted_mana(spells, lands, colors)
        balance = _Balance(count)
        score = sum(_on_time(spell, mana) + balance.take(spell) for spell in spells)
        score += sum(self._spare_land(spare) for spare in range(count - len(spells)))
        return Draft(score, colors, spells, lands)

    def _spells(self, castable: list[Rating], count: int, mana: ManaBase) -> list[Rating]:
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
            if worth > max(_WORSE_THAN_ANY_LAND, self._spare_land(count - len(chosen) - 1)):
                balance.take(spell)
                chosen.append(spell)
        return chosen

    def _spare_land(self, earlier: int) -> float:
        return _SPARE_LAND - _FLOOD * earlier / self.size

    def _duals(self, colors: str) -> list[Rating]:
        lands = (rating for rating in self.ratings if rating.is_land and rating.quality > 0)
        duals = [land for land in lands if sum(color in land.makes for color in colors) > 1]
        return duals[: self.size // 6]

    def _fitted_mana(self, spells: list[Rating], lands: list[Rating], colors: str) -> ManaBase:
        lands = lands[: max(0, self.size - len(spells))]
        basics = rough_split(spells, self.size - len(spells) - len(lands), colors)
        return self._mana(spells, lands, basics)

    def _mana(
        self, spells: list[Rating], lands: list[Rating], basics: Mapping[str, int]
    ) -> ManaBase:
        fixers = [spell for spell in spells if len(spell.makes) > 1 and spell.mana_value <= 3]
        sources = [rating.makes for rating in lands + fixers] + [*Counter(basics).elements()]
        return ManaBase(sources[: self.size], self.size)


def _first_split(count: int, colors: str, splash: str) -> Counter[str]:
    few = splash * round(count * _SPLASH)
    return Counter(few + (colors.replace(splash, "") * count)[: count - len(few)])


def _among(castable: list[Rating], deck: list[Rating]) -> list[Rating]:
    """The ratings beside a first draft: a lord needs its tribe, and makes its members better."""
    kinds = Counter(kind for spell in deck for kind in spell.kinds)
    rewards = Counter(kind for spell in deck for kind in spell.rewards)

    def rerated(spell: Rating) -> Rating:
        wanted = spell.kinds & rewards.keys()
        lords = max((rewards[kind] - (kind in spell.rewards) for kind in wanted), default=0)
        change = _SYNERGY * max(0, lords) / len(deck)
        if spell.rewards:
            members = max(kinds[kind] - (kind in spell.kinds) for kind in spell.rewards)
            change += _SYNERGY * (max(0, members) / len(deck) - 0.2)
        return spell._replace(quality=spell.quality + change) if change else spell

    return list(map(rerated, castable)) if deck else castable


def _on_time(spell: Rating, mana: ManaBase) -> float:
    return spell.quality - _COLOR_RISK * (1 - mana.chance(spell.pips, spell.mana_value))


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
