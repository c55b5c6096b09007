"""The tables that are in memory. Each does one thing at a time, in a thread, off the event loop."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Final, TypeVar

from manaquest.cards.errors import InputError
from manaquest.server import limits
from manaquest.server.hosting.gatherings import Gathering
from manaquest.server.hosting.records import Record, ResultHandler
from manaquest.server.hosting.sessions import Session
from manaquest.server.hosting.workers import Workers
from manaquest.server.refusals import TooMany
from manaquest.storage.tables import TableStore

T = TypeVar("T")

UNWATCHED_SECONDS: Final = 30
SILENT_SECONDS: Final = 15 * 60
SWEEP_SECONDS: Final = 5
RETRY_SECONDS: Final = 5


class _Open:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.turn = asyncio.Lock()
        self.callers = 0
        self.busy = False
        self.used_at = time.monotonic()
        self.thinking: asyncio.Task[None] | None = None


class Hall:
    """A campaign or a league puts its handler in `results`, and gives `new_record` its series."""

    def __init__(self, tables: TableStore) -> None:
        self.tables = tables
        self.results: dict[str, ResultHandler] = {}
        self.sockets = 0
        self._open: dict[str, _Open] = {}
        self._workers = Workers(limits.OPEN_TABLES)

    @property
    def in_memory(self) -> int:
        return sum(each.session.in_memory for each in self._open.values())

    def new_record(self, gathering: Gathering, series: str = "") -> Record:
        """A table that exists once it is saved. This blocks."""
        if self.tables.count() >= limits.STORED_TABLES:
            raise TooMany(f"There are {limits.STORED_TABLES:,} saved games. Delete some first.")
        return Record(self.tables, secrets.token_hex(8), gathering, series)

    async def call(self, id: str, work: Callable[[Session], T]) -> T:
        """Do something at a table, in its turn. It is done to the end even if the caller leaves."""
        table = self._open.get(id) or self._make_room(id)
        table.callers += 1
        return await asyncio.shield(self._run(id, table, work))

    async def change(self, id: str, make: Callable[[Record], T]) -> T:
        return await self.call(id, lambda session: session.change(make))

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.sweep()

    def sweep(self, unwatched: float = UNWATCHED_SECONDS, silent: float = SILENT_SECONDS) -> None:
        """Drop the tables that have been idle so long. All that they hold is in the store."""
        for id, table in list(self._open.items()):
            idle = time.monotonic() - table.used_at
            if table.callers or table.thinking:
                continue
            if not table.session.viewers and idle >= unwatched:
                del self._open[id]
            elif idle >= silent:
                table.session.unload()

    def close(self) -> None:
        self._workers.close()

    def _make_room(self, id: str) -> _Open:
        if len(self._open) >= limits.OPEN_TABLES:
            self.sweep(unwatched=0)
        if len(self._open) >= limits.OPEN_TABLES:
            raise TooMany(f"This server is full: {limits.OPEN_TABLES} games are open. Try later.")
        self._open[id] = _Open(Session(self.tables, id, self.results))
        return self._open[id]

    async def _run(self, id: str, table: _Open, work: Callable[[Session], T]) -> T:
        session = table.session
        async with table.turn:
            try:
                return await self._workers.run(lambda: work(session))
            finally:
                table.callers -= 1
                table.used_at, table.busy = time.monotonic(), session.busy
                if table.busy and table.thinking is None:
                    table.thinking = asyncio.create_task(self._think(id, table))
                elif not (session.in_memory or session.viewers or table.callers or table.thinking):
                    del self._open[id]

    async def _think(self, id: str, table: _Open) -> None:
        """Bots play in short stretches, between which people's messages get their turn."""
        try:
            while table.busy:
                try:
                    await self.call(id, Session.think)
                except InputError:
                    await asyncio.sleep(RETRY_SECONDS)  # The disk may have room again by then.
        finally:
            table.thinking = None
