"""Whom to attack and what to block, by the same forecast that a player is shown."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.playbooks.dungeon.stakes import Stake, gain, stake_in
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.formats.dungeon.forecast import forecast

Assault = tuple[float, tuple[d.Pair, ...]]
"""What an attack gains, and its pairs of attacker and enemy."""

MOST_IN_A_GANG: Final = 12


@lru_cache(maxsize=4096)
def _fight(enemy: Stake, gang: tuple[Stake, ...], *, blocking: bool = False) -> float:
    stakes = {each.fighter.id: each for each in (enemy, *gang)}
    fighters, foe = {id: each.fighter for id, each in stakes.items()}, enemy.fighter.id
    if blocking:
        token, *blockers = (each.fighter.id for each in gang)
        return gain(stakes, forecast(fighters, {foe: token}, [(id, foe) for id in blockers]))
    return gain(stakes, forecast(fighters, {each.fighter.id: foe for each in gang}))


def _sturdiness(each: Stake) -> tuple[bool, bool, int]:
    body = each.fighter
    return "first strike" in body.keywords, not body.token, body.health + body.toughness


def _best_gang(enemy: Stake, free: Sequence[Stake]) -> tuple[float, tuple[Stake, ...]]:
    """Tries each attacker alone, and the sturdiest few together."""
    gangs: list[tuple[Stake, ...]] = [(each,) for each in free]
    gangs += [tuple(free[:count]) for count in range(2, min(len(free), MOST_IN_A_GANG) + 1)]
    return max(((_fight(enemy, gang), gang) for gang in gangs), key=lambda e: (e[0], -len(e[1])))


def plan_assault(stakes: Mapping[int, Stake], options: Mapping[int, Sequence[int]]) -> Assault:
    """The best gang for one enemy, then for the next; and then whoever can still add to one."""
    armed = (stakes[id] for id in options if stakes[id].fighter.power > 0)
    free = sorted(armed, key=_sturdiness, reverse=True)
    gangs: dict[int, tuple[float, tuple[Stake, ...]]] = {}
    enemies = list(dict.fromkeys(at for reach in options.values() for at in reach))
    while free and enemies:
        able = {at: [e for e in free if at in options[e.fighter.id]] for at in enemies}
        tried = {at: _best_gang(stakes[at], own) for at, own in able.items() if own}
        best = max(tried, key=lambda at: tried[at][0], default=None)
        if best is None or tried[best][0] <= 0:
            break
        gangs[best] = tried[best]
        enemies.remove(best)
        free = [each for each in free if each not in gangs[best][1]]
    for each in free:
        joined = {at: (*gangs[at][1], each) for at in options[each.fighter.id] if at in gangs}
        more = {at: _fight(stakes[at], gang) - gangs[at][0] for at, gang in joined.items()}
        if more and more[at := max(more, key=more.__getitem__)] > 0:
            gangs[at] = gangs[at][0] + more[at], joined[at]
    pairs = tuple((each.fighter.id, at) for at, (_, gang) in gangs.items() for each in gang)
    return sum(worth for worth, _ in gangs.values()), pairs


def declare_attack(view: Perspective, decision: d.Attack) -> d.Answer:
    ids = {*decision.options, *(at for reach in decision.options.values() for at in reach)}
    stakes = {id: stake_in(view, view.object(id)) for id in ids}
    _, pairs = plan_assault(stakes, decision.options)
    for wanted in (dict(decision.default) | dict(pairs), dict(pairs) | dict(decision.default)):
        if view.allows(answer := d.Answer(view.seat, pairs=tuple(wanted.items()))):
            return answer
    return view.default_answer()


def declare_blocks(view: Perspective, decision: d.Block) -> d.Answer:
    """The hardest hitter first. Blockers are added one at a time, while that gains."""
    attacks = view.combat.attackers
    ids = {*decision.options, *attacks, *(at for at in attacks.values() if view.find(at))}
    stakes = {id: stake_in(view, view.object(id)) for id in ids}
    free = sorted((stakes[id] for id in decision.options), key=_sturdiness, reverse=True)
    life, pairs = view.life(view.seat), list[d.Pair]()
    threats = sorted(attacks, key=lambda id: -stakes[id].fighter.power)
    for place, attacker in enumerate(threats):
        if attacks[attacker] not in stakes:
            continue
        others = sum(stakes[id].fighter.power for id in threats[place + 1 :])
        token = _with_life(stakes[attacks[attacker]], max(1, life - others // 2))
        able = [each for each in free if attacker in decision.options[each.fighter.id]]
        fewest, most = decision.limits.get(attacker, (1, MOST_IN_A_GANG))
        gangs = [(each,) for each in able] + [tuple(able[:n]) for n in range(2, len(able) + 1)]
        legal = [(), *(gang for gang in gangs if fewest <= len(gang) <= most)]
        best = max(legal, key=lambda gang: _fight(stakes[attacker], (token, *gang), blocking=True))
        pairs += [(each.fighter.id, attacker) for each in best]
        free = [each for each in free if each not in best]
        life -= 0 if best else stakes[attacker].fighter.power
    answer = d.Answer(view.seat, pairs=tuple(pairs))
    return answer if view.allows(answer) else view.default_answer()


def _with_life(token: Stake, life: int) -> Stake:
    return replace(token, fighter=replace(token.fighter, health=life))
