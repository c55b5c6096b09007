"""The best blocks: for declaring them, and for guessing an opponent's."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import Final

from msgspec import Struct

from manaquest.bots.steady.combat.bodies import AT_PLANESWALKER, NEVER, Body, clash
from manaquest.bots.steady.worth import LOYALTY, health_worth

Group = tuple[int, ...]
"""Places among the blockers."""
Gang = tuple[Body, ...]
Result = tuple[float, int, int]
"""The defender's profit, the life that they lose, and the poison that they get."""

LIFE_WEIGHT: Final = 0.7
"""A creature goes on blocking for many turns, so it is not given up lightly for life."""
LIFELINK: Final = 0.3
LARGEST_GANG: Final = 5


class Threat(Struct, frozen=True, cache_hash=True):
    """An attacker, with the blockers that are `able` to block it and those that already do."""

    body: Body
    able: Group
    fewest: int = 1
    most: int = NEVER
    blocked_by: Group = ()


class Defence(Struct, frozen=True):
    """`profit` is the defender's, life aside. `life` and `poison` are what they are left with."""

    groups: tuple[Group, ...]
    profit: float
    life: int
    poison: int
    dead_attackers: tuple[int, ...]
    dead_blockers: tuple[int, ...]


@lru_cache(maxsize=16384)
def best_defence(
    threats: tuple[Threat, ...], blockers: tuple[Body, ...], life: int, poison: int
) -> Defence:
    """Adds the block that gains most, until none gains anything."""
    groups, results, free = [], [], (1 << len(blockers)) - 1
    for threat in threats:
        group = threat.blocked_by
        result = _result(threat.body, _blocking(threat, group, blockers) if group else ())
        groups.append(group)
        results.append(result)
        life, poison = life - result[1], poison + result[2]
        if group:
            free &= ~_bits(group)
    places = range(len(threats) - 1, -1, -1)
    while free and threats:
        best, best_gain, health = None, 0.01, health_worth(life, poison)
        for (threat, old), place in {(threats[n], groups[n]): n for n in places}.items():
            profit, damage, venom = results[place]
            larger, gangs = _choices(threat.able, threat.fewest, threat.most, old, free, blockers)
            for choice, result, doubt in _worth_weighing(threat.body, gangs):
                after = health_worth(life + damage - result[1], poison - venom + result[2])
                gain = result[0] - profit + LIFE_WEIGHT * (after - health)
                if gain > best_gain + doubt:
                    best, best_gain = (place, larger[choice], result), gain
        if best is None:
            break
        place, groups[place], result = best
        life, poison = life + results[place][1] - result[1], poison - results[place][2] + result[2]
        results[place] = result
        free &= ~_bits(groups[place])
    dead_attackers, dead_blockers = [], []
    for place, group in enumerate(groups):
        if group:
            fight = clash(threats[place].body, _blocking(threats[place], group, blockers))
            dead_attackers += [place] * fight.one_dies
            dead_blockers += [group[n] for n in fight.fallen]
    profit = sum([result[0] for result in results])
    return Defence(tuple(groups), profit, life, poison, tuple(dead_attackers), tuple(dead_blockers))


@lru_cache(maxsize=4096)
def _bits(group: Group) -> int:
    """The places as a set that is quick to hash."""
    return sum(1 << place for place in set(group))


@lru_cache(maxsize=8192)
def _choices(
    able: Group, fewest: int, most: int, group: Group, free: int, blockers: Gang
) -> tuple[list[Group], tuple[Gang, ...]]:
    """What a group could grow into, the smallest first: by places, and by bodies."""
    idle = [n for n in able if free >> n & 1]
    larger = list(_reinforced(group, fewest, most, idle, blockers)) if idle else []
    return larger, tuple([tuple(map(blockers.__getitem__, each)) for each in larger])


@lru_cache(maxsize=8192)
def _worth_weighing(attacker: Body, gangs: tuple[Gang, ...]) -> list[tuple[int, Result, float]]:
    """The place of each that no earlier one equals, its result, and the lead that it must have."""
    choices, richest = [], dict[tuple[int, int], float]()
    for place, gang in enumerate(gangs):
        result = profit, damage, venom = _result(attacker, gang)
        if profit > richest.get((damage, venom), -inf):
            richest[damage, venom] = profit
            choices.append((place, result, 0.01 * (len(gang) - 1)))
    return choices


def _blocking(threat: Threat, group: Group, blockers: tuple[Body, ...]) -> tuple[Body, ...]:
    """A teammate's half of a double block is nothing by itself."""
    return tuple([blockers[n] for n in group]) if len(group) >= threat.fewest else ()


@lru_cache(maxsize=65536)
def _result(attacker: Body, blockers: tuple[Body, ...]) -> Result:
    fight = clash(attacker, blockers)
    profit = fight.profit - LIFELINK * fight.one_drains
    if AT_PLANESWALKER in attacker.keywords:
        return profit - 0.7 * LOYALTY * fight.through, -fight.many_drain, 0
    if "infect" in attacker.keywords:
        return profit, -fight.many_drain, fight.through
    return profit, fight.through - fight.many_drain, 0


def _reinforced(
    group: Group, fewest: int, most: int, free: list[int], blockers: Gang
) -> Iterator[Group]:
    """Each unlike single blocker that could join a group, and a few gangs of the strongest."""
    able = sorted(free, key=lambda n: (-blockers[n].power, n))
    fewest, most = fewest - len(group), most - len(group)
    if fewest <= 1 <= most:
        for n in {blockers[n]: n for n in reversed(able)}.values():
            yield (*group, n)
    if len(able) > 1 and most > 1:
        if fewest <= 2:
            cheapest = sorted(able, key=lambda n: blockers[n].worth)[:2] if fewest == 2 else []
            for pair in combinations(dict.fromkeys(able[:3] + cheapest), 2):
                yield group + pair
        for size in range(max(3, fewest), min(most, len(able), LARGEST_GANG) + 1):
            yield (*group, *able[:size])
