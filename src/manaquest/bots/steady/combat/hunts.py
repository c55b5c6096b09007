"""Attacks on creatures, where a format allows them. Only a kill is worth being tapped for."""

from collections.abc import Iterator
from itertools import combinations
from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.assaults import Options, Plan
from manaquest.bots.steady.combat.blocks import LIFELINK
from manaquest.bots.steady.combat.bodies import HARMLESS, Clash, clash
from manaquest.bots.steady.combat.reprisals import reprisal

GANGS_TRIED: Final = 3
MOST_PAIRED: Final = 6
NUISANCE: Final = 1.0
"""What a kill gains beyond the creature's worth: it uses no more abilities, and holds no room."""


def plan_hunt(board: Board, options: Options, committed: dict[int, int]) -> Plan:
    """Takes the quarries in order of worth, and sends the best gang at each if that gains."""
    bodies = board.bodies
    attacks = {id: at for id, at in committed.items() if id in bodies and at in bodies}
    later = board.next_turn()
    points = _points(board, later, attacks)
    quarries = dict.fromkeys(at for ats in options.values() for at in ats if at in bodies)
    for quarry in sorted(quarries, key=lambda id: -bodies[id].worth):
        sent = [id for id, at in attacks.items() if at == quarry]
        idle = [id for id, ats in options.items() if quarry in ats and id not in attacks]
        trials = [
            attacks | dict.fromkeys(g, quarry) for g in _best_gangs(board, quarry, sent, idle)
        ]
        for trial in trials:
            if (better := _points(board, later, trial)) > points:
                points, attacks = better, trial
    return points, attacks


def hunt_clash(board: Board, quarry: int, gang: list[int]) -> Clash:
    body, view = board.bodies[quarry], board.view
    if not view.strikes_back(view.object(quarry), view.object(gang[0])):
        body = body.gaining(HARMLESS)
    return clash(body, tuple([board.bodies[id] for id in gang]))


def _points(board: Board, later: Board, attacks: dict[int, int]) -> float:
    absent = {id for id in attacks if "vigilance" not in board.bodies[id].keywords}
    points = 0.0
    for quarry in dict.fromkeys(attacks.values()):
        gang = [id for id, at in attacks.items() if at == quarry]
        fight = hunt_clash(board, quarry, gang)
        points += fight.profit + NUISANCE * fight.one_dies + LIFELINK * fight.many_drain
        absent.update(gang[n] for n in fight.fallen)
        absent.update([quarry] * fight.one_dies)
    return points + reprisal(later, absent)


def _best_gangs(board: Board, quarry: int, sent: list[int], idle: list[int]) -> list[list[int]]:
    """Those that kill, or feed a lifelinker safely; the least costly first."""
    bodies = board.bodies
    if sent and hunt_clash(board, quarry, sent).one_dies:
        return []
    found = {}
    for gang in _gangs(board, quarry, sent, [id for id in idle if bodies[id].power > 0]):
        fight = hunt_clash(board, quarry, sent + gang)
        if fight.one_dies or (fight.many_drain and not fight.fallen):
            away = sum(bodies[id].worth for id in gang if "vigilance" not in bodies[id].keywords)
            found[tuple([bodies[id] for id in gang])] = fight.profit - 0.1 * away, gang
    ranked = sorted(found.values(), key=lambda option: (-option[0], len(option[1])))
    return [gang for _, gang in ranked[:GANGS_TRIED]]


def _gangs(board: Board, quarry: int, sent: list[int], idle: list[int]) -> Iterator[list[int]]:
    bodies = board.bodies
    alone = {id: hunt_clash(board, quarry, [id]) for id in idle}
    yield from ([id] for id in idle)
    needy = [id for id in idle if not alone[id].one_dies]
    strongest = sorted(needy, key=lambda id: -bodies[id].power)
    yield from map(list, combinations(strongest[:MOST_PAIRED], 2))
    safest = sorted(strongest, key=lambda id: len(alone[id].fallen))
    cheapest = sorted(needy, key=lambda id: bodies[id].worth / bodies[id].power)
    swiftest = sorted(strongest, key=lambda id: -bodies[id].blow(first=True))
    for order in (strongest, safest, cheapest, swiftest):
        for size in range(2, len(order) + 1):
            if hunt_clash(board, quarry, sent + order[:size]).one_dies:
                yield order[:size]
                break
