"""Attacks on a player, who will block as well as `steady` would."""

from collections.abc import Mapping
from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.blocks import best_defence
from manaquest.bots.steady.combat.bodies import EAGER, clash
from manaquest.bots.steady.combat.reprisals import Reprisal
from manaquest.bots.steady.worth import GAME, health_worth

Options = Mapping[int, tuple[int, ...]]
Plan = tuple[float, dict[int, int]]
"""Its points, and what each attacker attacks."""

BOLDNESS: Final = 1.2
"""Their life counts for more than ours, so that an even race is run."""
LONG_GAME: Final = 24
"""From this turn on it grows bolder, so that a stalled board is broken."""
EAGERNESS: Final = 0.6
MOST_RETHOUGHT: Final = 8
"""With more attackers than this, only the orders of safety are tried."""


def plan_assault(board: Board, options: Options, committed: dict[int, int]) -> Plan:
    """`committed` holds teammates' attacks, and those that are required."""
    view = board.view
    seats = dict.fromkeys(at for ats in options.values() for at in ats if view.is_seat(at))
    plans = [_Assault(board, seat, committed).plan(options) for seat in seats]
    return max(plans, key=lambda plan: plan[0], default=(0.0, committed))


class _Assault:
    def __init__(self, board: Board, seat: int, committed: dict[int, int]) -> None:
        self.board = board
        self.seat = seat
        self.committed = committed
        view = board.view
        self.blockers = [
            id
            for id in board.creatures(-1)
            if id not in board.tapped and view.are_allied(board.controllers[id], seat)
        ]
        self.wall = tuple(board.bodies[id] for id in self.blockers)
        self.boldness = BOLDNESS + max(0, view.turn.number - LONG_GAME) / LONG_GAME
        self.reprisal = Reprisal(board.next_turn())
        self.health = board.health_of(seat)

    def plan(self, options: Options) -> Plan:
        board, seat = self.board, self.seat
        fixed = [id for id, at in self.committed.items() if at == seat and id in board.bodies]
        free = [id for id, ats in options.items() if seat in ats and id not in self.committed]
        free = [e for e in free if board.bodies[e].power > 0 or EAGER in board.bodies[e].keywords]
        self.threats = {id: board.threat(id, self.blockers) for id in fixed + free}
        self.vigilant = {id for id in self.threats if "vigilance" in board.bodies[id].keywords}
        self.eager = {id for id in self.threats if EAGER in board.bodies[id].keywords}
        if len(free) > 1:
            free.sort(key=self._risk)
        step = 1 + len(free) // (MOST_RETHOUGHT + 1)
        sizes = {*range(0, len(free), step), len(free)}
        if board.is_crowded:  # None, those that no one blocker would punish, or all.
            sizes = {0, sum(self._risk(id)[0] <= 0 for id in free), len(free)}
        points, size = max((self._points(fixed + free[:size]), size) for size in sizes)
        chosen = free[:size]
        for id in free if 1 < len(free) <= MOST_RETHOUGHT else ():
            other = [each for each in free if (each in chosen) != (each == id)]
            if other != free[: len(other)] and (better := self._points(fixed + other)) > points:
                points, chosen = better, other
        attacks = dict.fromkeys(chosen, seat)
        if points < GAME / 2:
            self._divert_to_planeswalkers(attacks, options)
        return points, self.committed | attacks

    def _risk(self, id: int) -> tuple[float, int]:
        """What the best single block would gain them. Among the safe, poor blockers go first."""
        threat = self.threats[id]
        profits = [clash(threat.body, (self.wall[n],)).profit for n in threat.able]
        guard = 0 if "vigilance" in threat.body.keywords else threat.body.toughness
        return max([0.0, *profits]), guard - threat.body.power

    def _points(self, attackers: list[int]) -> float:
        threats = tuple(map(self.threats.__getitem__, attackers))
        defence = best_defence(threats, self.wall, *self.health)
        harm = health_worth(*self.health) - health_worth(defence.life, defence.poison)
        if harm > GAME:
            return harm
        absent = set(attackers) - self.vigilant
        for place in defence.dead_attackers:
            absent.add(attackers[place])
        for place in defence.dead_blockers:
            absent.add(self.blockers[place])
        eager = EAGERNESS * len(self.eager.intersection(attackers))
        return self.boldness * harm - defence.profit + eager + self.reprisal.without(absent)

    def _divert_to_planeswalkers(self, attacks: dict[int, int], options: Options) -> None:
        board, view = self.board, self.board.view
        others = dict.fromkeys(at for id in attacks for at in options[id] if not view.is_seat(at))
        for walker in map(view.object, others):
            loyalty = walker.counters.get("loyalty", 0) if walker.controller == self.seat else 0
            for id in attacks:
                if loyalty > 0 and attacks[id] == self.seat and walker.id in options[id]:
                    attacks[id] = walker.id
                    loyalty -= board.bodies[id].power
