"""The best blocks: for declaring them, and for guessing an opponent's."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Final

from msgspec import Struct

from manaquest.bots.steady.combat.bodies import AT_PLANESWALKER, NEVER, Body, clash
from manaquest.bots.steady.worth import LOYALTY, health_worth

Group = tuple[int, ...]
"""Places among the blockers."""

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
    groups = [threat.blocked_by for threat in threats]
    free = set(range(len(blockers))).difference(*groups)
    results = [_result(e.body, _blocking(e, e.blocked_by, blockers)) for e in threats]
    life -= sum(result[1] for result in results)
    poison += sum(result[2] for result in results)
    while free:
        best, best_gain, health = None, 0.01, health_worth(life, poison)
        unlike = {(threats[n], groups[n]): n for n in reversed(range(len(threats)))}
        for (threat, _), place in unlike.items():
            profit, damage, venom = results[place]
            for group in _reinforced(threat, groups[place], free, blockers):
                result = _result(threat.body, tuple([blockers[n] for n in group]))
                after = life + damage - result[1], poison - venom + result[2]
                gain = result[0] - profit + LIFE_WEIGHT * (health_worth(*after) - health)
                if gain > best_gain + 0.01 * (len(group) - 1):
                    best, best_gain = (place, group, result, after), gain
        if best is None:
            break
        place, groups[place], results[place], (life, poison) = best
        free.difference_update(groups[place])
    fights = [
        clash(threat.body, _blocking(threat, group, blockers))
        for threat, group in zip(threats, groups, strict=True)
    ]
    return Defence(
        tuple(groups),
        sum(result[0] for result in results),
        life,
        poison,
        tuple(place for place, fight in enumerate(fights) if fight.one_dies),
        tuple(group[n] for group, e in zip(groups, fights, strict=True) for n in e.fallen),
    )


def _blocking(threat: Threat, group: Group, blockers: tuple[Body, ...]) -> tuple[Body, ...]:
    """A teammate's half of a double block is nothing by itself."""
    return tuple([blockers[n] for n in group]) if len(group) >= threat.fewest else ()


@lru_cache(maxsize=65536)
def _result(attacker: Body, blockers: tuple[Body, ...]) -> tuple[float, int, int]:
    """The defender's profit, the life that they lose, and the poison that they get."""
    fight = clash(attacker, blockers)
    profit = fight.profit - LIFELINK * fight.one_drains
    if AT_PLANESWALKER in attacker.keywords:
        return profit - 0.7 * LOYALTY * fight.through, -fight.many_drain, 0
    if "infect" in attacker.keywords:
        return profit, -fight.many_drain, fight.through
    return profit, fight.through - fight.many_drain, 0


def _reinforced(
    threat: Threat, group: Group, free: set[int], blockers: tuple[Body, ...]
) -> Iterator[Group]:
    """Each unlike single blocker that could join a group, and a few gangs of the strongest."""
    able = sorted(free.intersection(threat.able), key=lambda n: (-blockers[n].power, n))
    fewest, most = threat.fewest - len(group), threat.most - len(group)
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
