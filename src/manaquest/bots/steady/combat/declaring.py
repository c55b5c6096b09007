"""Declaring attackers and blockers. Teammates plan as one, and each declares their own part."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.assaults import Options, Plan, plan_assault
from manaquest.bots.steady.combat.blocks import Threat, best_defence
from manaquest.bots.steady.combat.bodies import AT_PLANESWALKER, NEVER, REGENERATES
from manaquest.bots.steady.combat.hunts import plan_hunt
from manaquest.bots.steady.foresight import foresee
from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.abilities import Abilities
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.perspective import Perspective

MOST_PUMPS: Final = 8


def plan_attack(board: Board, options: Options, committed: dict[int, int]) -> Plan:
    board = _charging(board, options)
    if not any(at in board.bodies for ats in options.values() for at in ats):
        return plan_assault(board, options, committed)
    return plan_hunt(board, options, committed)


def _charging(board: Board, options: Options) -> Board:
    """Each possible attacker as the abilities that its attack triggers would leave it."""
    if not board.view.listens_for(t.EventKind.ATTACK):
        return board
    charging = board.fork()
    for id, ats in options.items():
        event = Event(t.EventKind.ATTACK, id, ats[0] if ats else NOBODY, board.controllers[id], 2)
        if triggered := board.view.triggers(event):
            after = board.fork()
            for effect, context in triggered:
                foresee(after, effect, context)
            body = board.bodies[id]
            charging.bodies[id] = after.bodies.get(id) or replace(
                body, power=0, keywords=frozenset()
            )
    return charging


def declare_attack(view: Perspective, decision: d.Attack) -> d.Answer:
    board = _hopeful_board(view, decision.options)
    _, attacks = plan_attack(board, decision.options, dict(decision.declared + decision.default))
    if decision.default and any(at in board.bodies for at in attacks.values()):
        _, willing = plan_hunt(board, decision.options, dict(decision.declared))
        if view.allows(answer := _own_part(view, dict(decision.default) | willing)):
            return answer
    if view.allows(answer := _own_part(view, attacks)):
        return answer
    optional = [id for id in attacks if id not in dict(decision.default)]
    optional.sort(key=lambda id: -board.bodies[id].power)
    while optional:
        del attacks[optional.pop()]  # There may be a toll on each attacker.
        if view.allows(answer := _own_part(view, attacks)):
            return answer
    return view.default_answer()


def declare_blocks(view: Perspective, decision: d.Block) -> d.Answer:
    board, combat = _hopeful_board(view, decision.options), view.combat
    attackers = [id for id in combat.attackers if combat.defending[id] in board.allies]
    for settled in (decision.declared, decision.declared + decision.default):
        known = [(id, at) for id, at in settled if at in attackers]
        blockers = list(dict.fromkeys([*decision.options, *(id for id, _ in known)]))
        threats = []
        for attacker in attackers:
            body = board.bodies[attacker]
            if not view.is_seat(combat.attackers[attacker]):
                body = body.gaining(AT_PLANESWALKER)
            able = (n for n, ats in enumerate(decision.options.values()) if attacker in ats)
            group = tuple(blockers.index(id) for id, at in known if at == attacker)
            limits = decision.limits.get(attacker, (1, NEVER))
            threats.append(Threat(body, tuple(able), *limits, group))
        wall = tuple(board.bodies[id] for id in blockers)
        groups = best_defence(tuple(threats), wall, *board.health_of(view.seat)).groups
        blocks = {
            blockers[n]: at for at, group in zip(attackers, groups, strict=True) for n in group
        }
        if view.allows(answer := _own_part(view, blocks)):
            return answer
    return view.default_answer()


def _own_part(view: Perspective, pairs: dict[int, int]) -> d.Answer:
    own = (pair for pair in pairs.items() if view.object(pair[0]).controller == view.seat)
    return d.Answer(view.seat, pairs=tuple(own))


def _hopeful_board(view: Perspective, ready: Options) -> Board:
    """The board once our creatures have spent what mana there is on pumps and regeneration."""
    board, spent = Board(view), dict[int, ManaCost]()
    for each in map(view.object, ready):
        seat = each.controller
        for cost, effect in _self_help(each.chars.abilities):
            for _ in range(MOST_PUMPS if isinstance(effect, t.Boost) else 1):
                if not view.can_pay(total := spent.get(seat, FREE) + cost, seat):
                    break
                spent[seat], body = total, board.bodies[each.id]
                if isinstance(effect, t.Boost):
                    power = body.power + (effect.power if isinstance(effect.power, int) else 0)
                    more = effect.toughness if isinstance(effect.toughness, int) else 0
                    body = replace(body, power=power, toughness=body.toughness + max(0, more))
                else:
                    body = body.gaining(REGENERATES)
                board.bodies[each.id] = body
    return board


@lru_cache(maxsize=4096)
def _self_help(abilities: Abilities) -> list[tuple[ManaCost, t.Boost | t.Regenerate]]:
    found: list[tuple[ManaCost, t.Boost | t.Regenerate]] = []
    for ability in abilities.activated:
        plain = ability.zone == Zone.BATTLEFIELD and not (ability.per_turn or ability.sorcery_speed)
        match ability.costs, ability.effect:
            case (t.PayMana(cost),), t.Regenerate(t.This()) as effect if plain:
                found.append((cost, effect))
            case (t.PayMana(cost),), t.Apply(t.This(), (t.Boost(int(power), int(more)) as boost,)):
                if plain and cost.value and min(power, more) >= 0:
                    found.append((cost, boost))
    return found
