"""Who is asking, by the key that they bring and by nothing else."""

from enum import Enum, auto

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from manaquest.server.access.keys import same_key
from manaquest.server.hosting.gatherings import HOST, Person
from manaquest.server.hosting.records import Record
from manaquest.server.hosting.sessions import NOT_YOURS
from manaquest.server.refusals import Forbidden, TooMany
from manaquest.server.site import Site


class Who(Enum):
    """Who may call a route. The host may call all."""

    HOST = auto()
    SEATED = auto()
    """Whoever holds a key of the table whose `id` is in the path. The handler checks which."""
    GUEST = auto()
    """Whoever holds a seat's key or an invitation, of any table or series."""
    ANYONE = auto()


class Caller:
    def __init__(self, connection: HTTPConnection, key: str) -> None:
        self.site: Site = connection.app.state.site
        self.path: dict[str, str] = connection.path_params
        self.key = key
        self.is_host = same_key(key, self.site.host_key)
        self._address = connection.client.host if connection.client else ""

    async def admit(self, who: Who) -> None:
        if self.is_host:
            return
        site = self.site
        tables, is_guest = await run_in_threadpool(self._look_up) if self.key else ([], False)
        # Behind a proxy all come from one address, so strangers must not use up guests' allowance.
        if not site.requests.allows(self.key if is_guest else self._address):
            raise TooMany("That is too many requests at once. Wait a moment.")
        if is_guest:
            site.network.shut_door()
        if who is Who.HOST:
            raise Forbidden("Only the host may do that. Manaquest prints their link as it starts.")
        if who is Who.SEATED and self.path["id"] not in tables:
            raise Forbidden(NOT_YOURS)
        if who is Who.GUEST and not is_guest:
            raise Forbidden("That is for the host and their guests. Ask for an invitation.")

    def _look_up(self) -> tuple[list[str], bool]:
        tables = self.site.tables.opened_by(self.key)
        return tables, bool(tables) or any(knows(self.key) for knows in self.site.guest_lists)

    def person_at(self, record: Record) -> Person:
        """The host's key gives the host's own seats, and nobody else's."""
        gathering = record.gathering
        person = gathering.person(HOST) if self.is_host else gathering.bearer_of(self.key)
        if person is None:
            raise Forbidden(NOT_YOURS)
        return person
