"""The Dungeon Master's attacks and blocks."""

from collections import Counter
from typing import Final

from manaquest.bots.steady.combat.bodies import Body, clash
from manaquest.bots.steady.playbooks.raid.board import HIT_POINT
from manaquest.bots.steady.playbooks.raid.field import Field, Pairs, blow, body
from manaquest.engine import decisions as d
from manaquest.engine.entities import GameObject

LAST_STAND: Final = 10.0
"""What a hit point is worth when this attack could defeat the boss."""


def attacks(field: Field, decision: d.Attack) -> Pairs:
    """Bosses always attack, and minions unless they would die for nothing.

    All go for the raider with least life, until that is enough, and then for the next.
    """
    view = field.view
    lives = {each.seat: each.life for each in view.players[:-1] if not each.lost}
    able = [each for each in view.permanents if each.chars.is_creature and not each.tapped]
    guards = Counter(body(each) for each in able if each.controller in lives)
    own, pairs = sorted(filter(blow, field.own(decision)), key=blow, reverse=True), Pairs()
    for each in own:
        seats = [at for at in decision.options[each.id] if at in lives]
        if not seats or (each not in field.bosses and _is_outmatched(body(each), guards, len(own))):
            continue
        seat = min(seats, key=lambda seat: (lives[seat] <= 0, abs(lives[seat])))
        pairs[each.id] = seat
        lives[seat] -= blow(each)
    return pairs


def _is_outmatched(attacker: Body, guards: Counter[Body], crowd: int) -> bool:
    killers = 0
    for guard, count in guards.items():
        fight = clash(attacker, (guard,))
        killers += count * (guard.can_block(attacker) and fight.one_dies and not fight.fallen)
    return 2 * killers > crowd


def blocks(field: Field, decision: d.Block) -> Pairs:
    """Each minion takes the attacker that it does best against. Bosses keep out of it."""
    view, left = field.view, field.wounds(field.view.combat.attackers.items())
    open_: dict[tuple[Body, int], list[int]] = {}
    for id, at in view.combat.attackers.items():
        if decision.limits.get(id, (1, 1))[0] == 1:
            open_.setdefault((body(view.object(id)), at), []).append(id)
    pairs = Pairs()
    for minion in (each for each in field.own(decision) if each not in field.bosses):
        able = set(decision.options[minion.id])
        kinds = [kind for kind, ids in open_.items() if ids and ids[-1] in able]
        gains = {kind: _gain(kind[0], minion, left.get(kind[1], 1)) for kind in kinds}
        if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
            pairs[minion.id] = open_[best].pop()
            left[best[1]] = left.get(best[1], 1) + _stopped(best[0], minion)
    return pairs


def _stopped(attacker: Body, blocker: GameObject) -> int:
    return clash(attacker, ()).through - clash(attacker, (body(blocker),)).through


def _gain(attacker: Body, blocker: GameObject, hit_points_left: int) -> float:
    worth = HIT_POINT if hit_points_left > 0 else LAST_STAND
    return clash(attacker, (body(blocker),)).profit + worth * _stopped(attacker, blocker)
