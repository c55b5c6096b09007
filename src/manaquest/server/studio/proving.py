"""The last trial of each file. One runs at a time, since it takes every core that is idle."""

import threading
from functools import partial
from typing import Final

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import offering
from manaquest.server.jobs import Job
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.protocol.studio import Trial
from manaquest.server.refusals import Conflict
from manaquest.server.studio import trials
from manaquest.sim.balancing.tuning import BATCH
from manaquest.studio.starting import format_for

MOST_GAMES: Final = 10_000
LAST_SEED: Final = 99_999
"""So that the seeds of its games are exact in a browser."""
REPLAY_SECONDS: Final = 300


class Proving(Job):
    def __init__(self, task: trials.Task, seen: str) -> None:
        super().__init__(partial(trials.work, task))
        self._task, self._ordered = task, Trial(order=task.order, seen=seen)

    @property
    def trial(self) -> Trial:
        return self.laid_over(self._ordered)

    @property
    def is_under_way(self) -> bool:
        trial = self.trial
        return not (trial.report or trial.balancing or trial.error)

    def replay(self, seed: int) -> TableInfo:
        """This blocks while another job plays the game again."""
        report = self.trial.report
        if not report or seed not in (game.seed for game in report.games):
            raise Conflict("That game is not one of the last run's. Simulate again.")
        job = Job(partial(trials.replay, self._task.folder, self.known["lineup"], seed))
        if not job.ended.wait(REPLAY_SECONDS):
            job.cancel()
        if "table" not in job.known:
            raise InputError(job.known.get("error", "That game took too long to play again."))
        table: TableInfo = job.known["table"]
        return table


class ProvingGround:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self.of: dict[str, Proving] = {}

    def start(self, name: str, task: trials.Task, seen: str) -> Trial:
        _check(task)
        with self._lock:
            for other, proving in self.of.items():
                if other != name and proving.is_under_way:
                    raise Conflict(f"Bots are still at work on {other}. Wait, or cancel that run.")
            self.cancel(name)
            self.of[name] = Proving(task, seen)
            return self.of[name].trial

    def cancel(self, name: str) -> None:
        with self._lock:
            if proving := self.of.pop(name, None):
                proving.cancel()

    def close(self) -> None:
        for name in list(self.of):
            self.cancel(name)


def _check(task: trials.Task) -> None:
    order, format = task.order, trials.played_by(task.kind)
    if not format:
        raise InputError(f"Bots cannot play a file of {task.kind} by itself.")
    offering(format).check_players(order.players)
    fewest = 1 if order.win_rate is None else BATCH
    if not fewest <= order.games <= MOST_GAMES:
        raise InputError(f"Ask for {fewest} to {MOST_GAMES:,} games, not {order.games:,}.")
    if not 0 <= order.seed <= LAST_SEED:
        raise InputError(f"A seed is from 0 to {LAST_SEED:,}.")
    if order.win_rate is not None:
        if not (format_for(task.kind) and offering(format).levers):
            raise InputError(f"A {task.kind} has no numbers for the tuner to move.")
        if not 0.02 <= order.win_rate <= 0.98:
            raise InputError("Ask for a win rate from 2% to 98%.")
