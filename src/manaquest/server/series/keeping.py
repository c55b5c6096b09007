"""The stored series of one kind. None is held in memory, so the store is the only truth."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, Final, Generic, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from manaquest.server import limits
from manaquest.server.protocol.series import SeriesInfo
from manaquest.server.refusals import NotFound, TooMany
from manaquest.server.series.fellowships import Fellowship
from manaquest.server.table import Table
from manaquest.storage.series import Kind, SeriesStore
from manaquest.storage.store import Store
from manaquest.storage.tables import Listed, Overtaken

MOST_OF_A_KIND: Final = 200
MOST_TRIES: Final = 30


class Series(Struct, frozen=True, kw_only=True):
    """`revision` is the stored one that it was read at, and 0 if it is new."""

    fellowship: Fellowship
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    revision: int = 0


T = TypeVar("T")
S = TypeVar("S", bound=Series)
Info = TypeVar("Info", bound=SeriesInfo)


class Keeper(ABC, Generic[S, Info]):
    """Blocks, and is safe to share between threads."""

    kind: ClassVar[Kind]
    damaged: Info
    """What is listed for one whose label cannot be read, so that it can be opened or deleted."""

    def __init__(self, store: Store) -> None:
        self.stored = SeriesStore(store, self.kind)

    @abstractmethod
    def read(self, body: bytes) -> S: ...

    @abstractmethod
    def dump(self, series: S) -> bytes: ...

    @abstractmethod
    def label(self, series: S) -> Info: ...

    @abstractmethod
    def without_lost_games(self, series: S) -> S:
        """Gives up each game under way whose table is deleted, or was left on another server."""

    @abstractmethod
    def count_result(self, id: str, table: str, game: Table) -> None:
        """A `ResultHandler`: the result is stored with the game's last answer, or neither is."""

    def gone(self) -> NotFound:
        return NotFound(f"There is no such {self.kind}. It may have been deleted.")

    def listed(self) -> list[Info]:
        return [self._listed(row) for row in self.stored.listed()]

    def opened_by(self, keys: tuple[str, ...]) -> list[Info]:
        """Those that a guest's keys still open, each with its key."""
        own = {self.stored.opened_by(key): key for key in keys[: limits.KEYS_OF_A_GUEST]}
        return [replace(each, key=own[each.id]) for each in self.listed() if each.id in own]

    def load(self, id: str) -> S:
        saved = self.stored.read(id)
        if saved is None:
            raise self.gone()
        read = self.read(saved.body)
        tables = {n: table for n, table in read.fellowship.tables.items() if table in saved.tables}
        fellowship = replace(read.fellowship, tables=tables)
        return self.without_lost_games(
            replace(read, fellowship=fellowship, id=id, revision=saved.revision)
        )

    def save(self, series: S) -> None:
        """Raises `Overtaken` if the series has changed since it was loaded."""
        if not series.revision and self.stored.count() >= MOST_OF_A_KIND:
            raise TooMany(f"There are {MOST_OF_A_KIND} {self.kind}s. Delete one first.")
        label, keys = msgspec.json.encode(self.label(series)), series.fellowship.keys
        self.stored.write(series.id, series.revision, label, self.dump(series), keys)

    def change(self, id: str, make: Callable[[S], S]) -> None:
        """`make` may be called more than once."""
        until_not_overtaken(lambda: self.save(make(self.load(id))))

    def _listed(self, row: Listed) -> Info:
        info = self.damaged
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            info = msgspec.json.decode(row.label, type=type(info))
        return replace(info, id=row.id, played_at=row.played_at)


def until_not_overtaken(work: Callable[[], T]) -> T:
    """A change takes no lock while it is worked out, so that a slow one holds up no table."""
    for _ in range(MOST_TRIES - 1):
        with suppress(Overtaken):
            return work()
    return work()
