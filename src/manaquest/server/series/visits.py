"""One request to a series: who makes it, and what they are shown afterwards."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool

from manaquest.cards.errors import InputError
from manaquest.server.access.callers import Caller
from manaquest.server.access.keys import same_key
from manaquest.server.hosting import seating
from manaquest.server.hosting.gatherings import HOST
from manaquest.server.hosting.records import Record
from manaquest.server.protocol.series import Arriving
from manaquest.server.refusals import Forbidden
from manaquest.server.series.fellowships import Fellow
from manaquest.server.series.keeping import Keeper, S

View = TypeVar("View")


class Visit(ABC, Generic[S, View]):
    """What is not `async` blocks. A stranger is refused before the series is read."""

    def __init__(self, caller: Caller, keeper: Keeper[S, Any], id: str = "") -> None:
        self.id, self.keeper, self.site = id or caller.path["id"], keeper, caller.site
        self.key, self._is_host = caller.key, caller.is_host
        if not caller.is_host and keeper.stored.opened_by(caller.key) != self.id:
            raise self._stranger()

    @abstractmethod
    def shown(self, series: S, asker: Fellow | None, stamp: str) -> View:
        """With no `asker`, to one who is only invited."""

    def parted(self, series: S, fellow: Fellow) -> S:
        return replace(series, fellowship=series.fellowship.without(fellow.id))

    def load(self) -> tuple[S, Fellow]:
        series = self.keeper.load(self.id)
        return series, self._asker(series)

    def change(self, make: Callable[[S, Fellow], S]) -> View:
        self.keeper.change(self.id, lambda series: make(series, self._asker(series)))
        return self.view()

    def view(self) -> View:
        """The stamp is read first, so that it is never newer than what it comes with."""
        stamp, series = self.keeper.stored.stamp(self.id), self.keeper.load(self.id)
        return self.shown(series, None if self._is_invited(series) else self._asker(series), stamp)

    def view_unless(self, seen: str | None) -> View | None:
        return None if seen and seen == self.keeper.stored.stamp(self.id) else self.view()

    def add(self, series: S) -> View:
        """One that cannot be shown is not stored."""
        self.shown(series, self._asker(series), "")
        self.keeper.save(series)
        return self.view()

    def join(self, who: Arriving, seat: Callable[[S, Fellow], S] = lambda same, _: same) -> View:
        """By the invitation. The answer has the friend's own key."""
        arrived = []

        def let_in(series: S) -> S:
            if not self._is_invited(series):
                raise self._stranger()
            people = series.fellowship
            arrived.append(people.returner(who.fellow) if who.fellow else people.newcomer(who.name))
            return seat(replace(series, fellowship=people.with_fellow(arrived[-1])), arrived[-1])

        self.keeper.change(self.id, let_in)
        self.key = arrived[-1].key
        return self.view()

    async def remove(self, id: str) -> None:
        await self._take_key(id, self.parted)

    async def await_anew(self, id: str) -> None:
        """For a friend who has lost their link. The invitation then lets them come back."""

        def keyless(series: S, fellow: Fellow) -> S:
            people = series.fellowship.with_fellow(replace(fellow, key=""))
            return replace(series, fellowship=people)

        await self._take_key(id, keyless)

    async def delete(self) -> None:
        stored = self.keeper.stored
        tables = await run_in_threadpool(stored.tables_of, self.id)
        if not await run_in_threadpool(stored.delete, self.id):
            raise self.keeper.gone()
        notice = f"The host has deleted this {stored.kind}."
        for table in tables:
            await self.site.hall.call(table, lambda at: at.end(notice))

    async def _take_key(self, id: str, make: Callable[[S, Fellow], S]) -> None:
        """Bots play their seats at the tables that are under way."""
        keys = []

        def take(series: S) -> S:
            asker, fellow = self._asker(series), series.fellowship.fellow(id)
            if fellow.is_host:
                raise InputError(f"The host cannot leave a {self.keeper.kind}, but can delete it.")
            if not (asker.is_host or asker == fellow):
                raise Forbidden("Only the host may remove someone else.")
            keys.append(fellow.key)
            return make(series, fellow)

        def shut_out(record: Record) -> None:
            if person := record.gathering.bearer_of(keys[-1]):
                seating.remove(record, person, by_host=True)

        await run_in_threadpool(self.keeper.change, self.id, take)
        for table in await run_in_threadpool(self.site.tables.opened_by, keys[-1]):
            with suppress(InputError):  # Nobody can sit at a table that is damaged or gone.
                await self.site.hall.change(table, shut_out)

    def _is_invited(self, series: S) -> bool:
        return same_key(self.key, series.fellowship.invitation)

    def _asker(self, series: S) -> Fellow:
        fellowship = series.fellowship
        fellow = fellowship.fellow(HOST) if self._is_host else fellowship.bearer_of(self.key)
        if fellow is None:
            raise self._stranger()
        return fellow

    def _stranger(self) -> Forbidden:
        kind = self.keeper.kind
        return Forbidden(f"You are not in this {kind}. Ask its host for the invitation.")
