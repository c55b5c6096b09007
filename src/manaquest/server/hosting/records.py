"""One table as the store has it, and writing its changes in one transaction."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.server.hosting.competitions import score_table
from manaquest.server.hosting.gatherings import Gathering, read_gathering
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.refusals import NotFound
from manaquest.server.table import Table
from manaquest.storage.tables import Listed, TableStore

T = TypeVar("T")

ResultHandler = Callable[[str, str, Table], None]
"""Is given a series' id, and the id and game of its table that has finished.

It is called once, in the transaction that stores the last answer, and so writes in that one too.
"""


class Record:
    """Set `gathering` or `game`, or play in the game; then `save`, or else throw the record away.

    `series` is empty, or like "campaign/ID" for a table whose result `handlers["campaign"]` awaits.
    """

    def __init__(self, tables: TableStore, id: str, gathering: Gathering, series: str = "") -> None:
        self.id, self.gathering, self.series = id, gathering, series
        self.game: Table | None = None
        self._tables = tables
        self._stored: Gathering | None = None
        self._revision = 0
        self._played_at = time.time()
        self._holds_damage = False

    @classmethod
    def load(cls, tables: TableStore, id: str) -> "Record":
        saved = tables.read(id)
        if saved is None:
            raise NotFound("There is no such game. It may have been deleted.")
        gathering, mended = _first_sound(saved.gatherings, read_gathering)
        record = cls(tables, id, gathering, saved.series)
        record._stored = record.gathering
        record._revision, record._played_at = saved.revision, saved.played_at
        record._holds_damage = mended
        if saved.heads or saved.pages:
            game, head_mended = _first_sound(saved.heads, partial(Table.load, pages=saved.pages))
            record.game, record._holds_damage = game, mended or head_mended or game.damaged
            if mended or head_mended:
                game.announce("Part of the save was damaged, and was mended from a spare copy.")
        return record

    @property
    def is_counted(self) -> bool:
        """Whether the game's result goes to a series or a competition, and so must stand."""
        return bool(self.series) or self.gathering.plan.results is not None

    def info(self) -> TableInfo:
        game, plan = self.game, self.gathering.plan
        return TableInfo(
            id=self.id,
            format=plan.format,
            title=game.title if game else plan.title,
            players=tuple(game.players if game else self.gathering.player_names()),
            status=game.status if game else "Waiting for friends",
            waiting=game is None,
            series=self.series,
            finished=bool(game and game.finished),
            played_at=self._played_at,
            competition=score_table(self.gathering, game),
        )

    def save(self, handlers: Mapping[str, ResultHandler]) -> None:
        tables, game, gathering = self._tables, self.game, self.gathering
        changes = game.unsaved() if game else None
        if changes is None and gathering is self._stored:
            return
        self._played_at = time.time()
        label = msgspec.json.encode(self.info())
        with tables.store.transaction():
            if self._stored is None:
                tables.add(self.id, self.series)
            tables.advance(self.id, self._revision, label, self._played_at)
            if self._holds_damage:
                tables.keep_damaged(self.id)
            if gathering is not self._stored or self._holds_damage:
                tables.write_gathering(self.id, msgspec.json.encode(gathering), gathering.keys)
            if changes:
                tables.write_game(self.id, changes.head, changes.first, changes.pages)
            if self.series and game and game.finished and tables.claim_result(self.id):
                kind, _, series_id = self.series.partition("/")
                handlers[kind](series_id, self.id, game)
        self._stored, self._holds_damage = gathering, False
        self._revision += 1
        if game:
            game.mark_saved()


def _first_sound(copies: Sequence[bytes], read: Callable[[bytes], T]) -> tuple[T, bool]:
    """What the copies say, and whether the first had to be passed over."""
    first, spare = (copies[0], copies[-1]) if copies else (b"", b"")
    try:
        return read(first), False
    except InputError:
        if spare == first:
            raise
    return read(spare), True


def listed_info(row: Listed) -> TableInfo:
    """A table whose label is damaged is listed all the same, to be opened or deleted."""
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        return replace(msgspec.json.decode(row.label, type=TableInfo), id=row.id)
    return TableInfo(
        id=row.id,
        format="",
        title="A saved game",
        players=(),
        status="Perhaps damaged",
        finished=False,
        played_at=row.played_at,
    )
