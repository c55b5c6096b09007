"""What the enemy's next attack will cost, given who has stayed at home."""

from collections.abc import Collection
from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.blocks import best_defence
from manaquest.bots.steady.combat.bodies import Clash, clash
from manaquest.bots.steady.worth import GAME, NO_ATTACK, health_worth, life_worth

SOON: Final = 0.75
"""What is a turn away counts for less, since much can happen first."""


def reprisal(board: Board, absent: Collection[int]) -> float:
    """Our points from their attack, without the creatures of either side that are `absent`."""
    return Reprisal(board).without(absent)


class Reprisal:
    """Who could attack and who could block, worked out once for many choices of attackers."""

    def __init__(self, board: Board) -> None:
        self.board = board
        bodies = board.bodies
        self.foes = [
            id
            for id in board.creatures(-1)
            if NO_ATTACK not in bodies[id].keywords and bodies[id].power > 0
        ]
        if board.fronts is not None:
            self.foes = list(filter(board.is_near, self.foes))
        self.home = [id for id in board.creatures(1) if id not in board.tapped]
        self._strongest_first = sorted(self.foes, key=lambda id: -bodies[id].power)
        self._fights: dict[int, tuple[int, list[tuple[int, Clash]]]] = {}
        """For a foe: its damage if it is unblocked, and its fight with each that can block it."""

    def without(self, absent: Collection[int]) -> float:
        board = self.board
        for first in self.foes:
            if first not in absent:
                break
        else:
            return 0.0
        if board.view.is_player(board.controllers[first]):
            return SOON * self._wary_attack(absent)
        foes = [id for id in self.foes if id not in absent]
        return SOON * onslaught(board, foes, [id for id in self.home if id not in absent])

    def _wary_attack(self, absent: Collection[int]) -> float:
        """A player attacks with what no blocker would stop, or with all if that would win."""
        guarding, chumping = set(absent), set(absent)
        likely = certain = 0
        for foe in self._strongest_first:
            if foe in absent:
                continue
            damage, fights = self._fights.get(foe) or self._fights_of(foe)
            for id, fight in fights:
                if id not in guarding and (fight.one_dies or not fight.fallen):
                    guarding.add(id)
                    break
            else:
                likely += damage
            for id, fight in fights:
                if id not in chumping:
                    chumping.add(id)
                    certain += fight.through
                    break
            else:
                certain += damage
        life = self.board.health_of(self.board.view.seat)[0]
        if certain >= life:
            return -GAME / 2 - (certain - life)
        return life_worth(max(1, life - likely)) - life_worth(life) - max(0, likely - life + 1)

    def _fights_of(self, foe: int) -> tuple[int, list[tuple[int, Clash]]]:
        bodies, can_block = self.board.bodies, self.board.can_block
        body = bodies[foe]
        fights = [(id, clash(body, (bodies[id],))) for id in self.home if can_block(id, foe)]
        self._fights[foe] = clash(body, ()).through, fights
        return self._fights[foe]


def onslaught(board: Board, foes: list[int], home: list[int]) -> float:
    """Our points from an attack by them all."""
    health = board.health_of(board.view.seat)
    threats = tuple(board.threat(id, home) for id in foes)
    defence = best_defence(threats, tuple(board.bodies[id] for id in home), *health)
    return defence.profit + (health_worth(defence.life, defence.poison) - health_worth(*health))
