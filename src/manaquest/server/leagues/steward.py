"""Keeps the leagues' bots moving, one step of one league at a time.

A game between bots is played on a copy, and stored only as a result. So it keeps no person from
playing either bot, and a server that stops has nothing half done.
"""

import logging
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from manaquest.server.leagues import chores
from manaquest.server.leagues.backroom import Backroom
from manaquest.server.leagues.keeper import LeagueKeeper
from manaquest.server.leagues.seasons import Season
from manaquest.server.refusals import NotFound
from manaquest.storage.tables import Overtaken

IDLE_SECONDS: Final = 120
RETRY_SECONDS: Final = 10
log: Final = logging.getLogger(__name__)


class Steward:
    def __init__(self, keeper: LeagueKeeper, folder: Path) -> None:
        self._keeper, self._backroom = keeper, Backroom(folder)
        self._news = threading.Condition()
        self._due: dict[str, None] = {}
        self._settled: dict[str, str] = {}
        self._failed_at: dict[str, float] = {}
        self._thread: threading.Thread | None = None
        self._closed = False
        keeper.changed = self.wake

    def wake(self, id: str) -> None:
        with self._news:
            if self._closed:
                return
            self._due[id] = None
            self._news.notify()
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="steward", daemon=True)
                self._thread.start()

    def look_in(self, id: str) -> None:
        """Takes up what a restart, a deleted table or a failure has left undone. It is cheap."""
        rested = time.monotonic() - self._failed_at.get(id, -RETRY_SECONDS) >= RETRY_SECONDS
        if rested and self._settled.get(id) != self._keeper.stored.stamp(id):
            self.wake(id)

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()
        while self._thread and self._thread.is_alive():
            self._backroom.interrupt()
            self._thread.join(0.05)
        self._backroom.close()

    def _work(self) -> None:
        while (id := self._next()) is not None:
            try:
                with suppress(NotFound, Overtaken):  # Whoever overtook it has woken it again.
                    self._tend(id)
            except Exception:
                self._failed_at[id] = time.monotonic()
                if not self._closed:
                    log.exception("The bots of league %s could not move. They will try again.", id)

    def _next(self) -> str | None:
        with self._news:
            while not self._news.wait_for(lambda: self._due or self._closed, IDLE_SECONDS):
                self._backroom.close()
            if self._closed:
                return None
            id = next(iter(self._due))
            del self._due[id]
            return id

    def _tend(self, id: str) -> None:
        stamp, season = self._keeper.stored.stamp(id), self._keeper.load(id)
        league = season.league
        if chores.has_moves(league):
            moved = self._backroom.run(chores.make_moves, league)
            self._keeper.save(replace(season, league=moved))
        elif (bout := chores.next_game(league)) is not None:
            result = self._backroom.run(chores.play, league, bout)

            def count(now: Season) -> Season:
                return replace(now, league=chores.counted(now.league, league, result))

            self._keeper.change(id, count)
        else:
            self._settled[id] = stamp
