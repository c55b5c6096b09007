"""How this turn's combat will go on an imagined board."""

from msgspec.structs import replace

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.assaults import Plan
from manaquest.bots.steady.combat.bodies import Clash, clash
from manaquest.bots.steady.combat.declaring import plan_attack
from manaquest.bots.steady.combat.hunts import hunt_clash
from manaquest.bots.steady.combat.reprisals import reprisal
from manaquest.bots.steady.worth import LOYALTY


def coming_combat(board: Board) -> Plan:
    """A combat whose attackers are yet to be declared. Only our own attacks are listed."""
    view = board.view
    if (rough := board.rough_combat()) is not None:
        return rough, {}
    if view.seat not in view.turn.active:
        return reprisal(board, [id for id in board.creatures(-1) if not board.is_ready(id)]), {}
    options = {}
    for id in board.creatures(1):
        if board.is_ready(id) and board.controllers[id] in view.turn.active:
            reach = view.defenders(view.object(id))
            options[id] = tuple(at for at in reach if at not in board.gone and at != id)
    return plan_attack(board, options, {}) if options else (reprisal(board.next_turn(), ()), {})


def fight_out(board: Board) -> None:
    """Deal the combat damage of the attackers and blockers that have been declared."""
    combat, bodies = board.view.combat, board.bodies
    if board.fogged or board.fight_out():
        return
    gangs: dict[int, list[int]] = {}
    blocking: dict[int, list[int]] = {}
    for blocker, attackers in combat.blockers.items():
        for attacker in attackers:
            blocking.setdefault(attacker, []).append(blocker)
    for attacker, at in combat.attackers.items():
        if attacker not in bodies:
            continue
        if at in bodies and attacker not in combat.blocked:
            gangs.setdefault(at, []).append(attacker)
            continue
        body = bodies[attacker]
        blockers = list(filter(bodies.__contains__, blocking.get(attacker, ())))
        if blockers or attacker not in combat.blocked or "trample" in body.keywords:
            fight = clash(body, tuple(map(bodies.__getitem__, blockers)))
            _hit(board, at, fight.through, poisons="infect" in body.keywords)
            _settle(board, attacker, blockers, fight)
    for quarry, gang in gangs.items():
        if quarry not in bodies:  # What trampled over a blocker was enough.
            continue
        fight = hunt_clash(board, quarry, gang)
        if board.wear_down(quarry, sum(clash(bodies[id], ()).through for id in gang)):
            fight = replace(fight, one_dies=False)
        _settle(board, quarry, gang, fight)


def _hit(board: Board, at: int, damage: int, *, poisons: bool) -> None:
    if board.wear_down(at, damage) or not damage:
        return
    if board.view.is_seat(at):
        board.change_life(at, 0 if poisons else -damage, damage if poisons else 0)
    elif (walker := board.view.find(at)) and at not in board.gone:
        board.credit(at, -LOYALTY * min(damage, walker.counters.get("loyalty", 0)))


def _settle(board: Board, one: int, many: list[int], fight: Clash) -> None:
    if fight.one_drains:
        board.change_life(board.controllers[one], fight.one_drains)
    if fight.many_drain:
        board.change_life(board.controllers[many[0]], fight.many_drain)
    if fight.one_dies:
        board.remove(one)
    for place in fight.fallen:
        board.remove(many[place])
