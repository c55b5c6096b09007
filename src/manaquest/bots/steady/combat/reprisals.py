"""What the enemy's next attack will cost, given who has stayed at home."""

from collections.abc import Collection
from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.blocks import best_defence
from manaquest.bots.steady.combat.bodies import clash
from manaquest.bots.steady.worth import GAME, NO_ATTACK, health_worth, life_worth

SOON: Final = 0.75
"""What is a turn away counts for less, since much can happen first."""


def reprisal(board: Board, absent: Collection[int]) -> float:
    """Our points from their attack, without the creatures of either side that are `absent`."""
    bodies, view = board.bodies, board.view
    foes = [
        id
        for id in board.creatures(-1)
        if id not in absent and NO_ATTACK not in bodies[id].keywords and bodies[id].power > 0
    ]
    if board.fronts is not None:
        foes = list(filter(board.is_near, foes))
    if not foes:
        return 0.0
    home = [id for id in board.creatures(1) if id not in absent and id not in board.tapped]
    if view.is_player(board.controllers[foes[0]]):
        return SOON * _wary_attack(board, foes, home, board.health_of(view.seat)[0])
    return SOON * onslaught(board, foes, home)


def onslaught(board: Board, foes: list[int], home: list[int]) -> float:
    """Our points from an attack by them all."""
    health = board.health_of(board.view.seat)
    threats = tuple(board.threat(id, home) for id in foes)
    defence = best_defence(threats, tuple(board.bodies[id] for id in home), *health)
    return defence.profit + (health_worth(defence.life, defence.poison) - health_worth(*health))


def _wary_attack(board: Board, foes: list[int], home: list[int], life: int) -> float:
    """A player attacks with what no blocker would stop, or with everything if that would win."""
    bodies = board.bodies
    guards, chumps = home[:], home[:]
    likely = certain = 0
    for foe in sorted(foes, key=lambda id: -bodies[id].power):
        body = bodies[foe]
        damage = clash(body, ()).through
        able = [id for id in home if board.can_block(id, foe)]
        for id in able:
            if id in guards and (
                (fight := clash(body, (bodies[id],))).one_dies or not fight.fallen
            ):
                guards.remove(id)
                break
        else:
            likely += damage
        chump = next((id for id in able if id in chumps), None)
        if chump is None:
            certain += damage
        else:
            chumps.remove(chump)
            certain += clash(body, (bodies[chump],)).through
    if certain >= life:
        return -GAME / 2 - (certain - life)
    return life_worth(max(1, life - likely)) - life_worth(life) - max(0, likely - life + 1)
