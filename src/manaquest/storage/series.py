"""Saved campaigns and leagues: series of tables. What their bytes mean is the server's business."""

import time
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from manaquest.storage.store import Store
from manaquest.storage.tables import Listed, Overtaken

Kind = Literal["campaign", "league"]
"""Each has SQL tables of its own, named after it."""

INDEX: Final = "CREATE INDEX tables_of_a_series ON tables (series)"


def schema(kind: Kind) -> tuple[str, ...]:
    return (
        f"""CREATE TABLE {kind}s (
            id TEXT PRIMARY KEY, revision INTEGER NOT NULL, played_at REAL NOT NULL,
            label BLOB NOT NULL, body BLOB NOT NULL
        )""",
        f"""CREATE TABLE {kind}_keys (
            key TEXT PRIMARY KEY, {kind}_id TEXT NOT NULL REFERENCES {kind}s ON DELETE CASCADE
        )""",
    )


class SavedSeries(NamedTuple):
    """`tables` holds the ids of those of its tables that have not been deleted."""

    revision: int
    body: bytes
    tables: frozenset[str]


def series_of(kind: Kind, id: str) -> str:
    """What its tables are marked with."""
    return f"{kind}/{id}"


class SeriesStore:
    """Each method is one transaction, or joins the one that its caller has begun."""

    def __init__(self, store: Store, kind: Kind) -> None:
        self.store = store
        self.kind: Final = kind

    def count(self) -> int:
        return int(self.store.rows(f"SELECT count(*) FROM {self.kind}s")[0][0])

    def listed(self) -> list[Listed]:
        """The one that was played last comes first."""
        columns = "id, CAST(label AS BLOB), CAST(played_at AS REAL)"
        rows = self.store.rows(f"SELECT {columns} FROM {self.kind}s ORDER BY 3 DESC")
        return [Listed(*row) for row in rows]

    def opened_by(self, key: str) -> str:
        """The id of the series of which this is a friend's key or the invitation, if any."""
        rows = self.store.rows(f"SELECT {self.kind}_id FROM {self.kind}_keys WHERE key = ?", key)
        return str(rows[0][0]) if rows else ""

    def read(self, id: str) -> SavedSeries | None:
        with self.store.reading():
            query = f"SELECT revision, CAST(body AS BLOB) FROM {self.kind}s WHERE id = ?"
            found, tables = self.store.rows(query, id), self.tables_of(id)
        return SavedSeries(found[0][0], found[0][1], tables) if found else None

    def stamp(self, id: str) -> str:
        """Changes whenever what `read` gives does, and is far cheaper. Empty if there is none."""
        with self.store.reading():
            found = self.store.rows(f"SELECT revision FROM {self.kind}s WHERE id = ?", id)
            return f"{found[0][0]}.{len(self.tables_of(id))}" if found else ""

    def tables_of(self, id: str) -> frozenset[str]:
        rows = self.store.rows("SELECT id FROM tables WHERE series = ?", series_of(self.kind, id))
        return frozenset(table for (table,) in rows)

    def write(self, id: str, revision: int, label: bytes, body: bytes, keys: Sequence[str]) -> None:
        """`revision` is the one that this builds on, and 0 for a new series."""
        kind = self.kind
        with self.store.transaction() as db:
            if not revision:
                db.execute(f"INSERT INTO {kind}s VALUES (?, 0, 0, x'', x'')", (id,))
            changed = db.execute(
                f"UPDATE {kind}s SET revision = revision + 1, played_at = ?, label = ?, body = ?"
                " WHERE id = ? AND revision = ?",
                (time.time(), label, body, id, revision),
            )
            if not changed.rowcount:
                raise Overtaken(f"Someone else has just changed this {kind}. Try again.")
            db.execute(f"DELETE FROM {kind}_keys WHERE {kind}_id = ?", (id,))
            db.executemany(f"INSERT INTO {kind}_keys VALUES (?, ?)", [(key, id) for key in keys])

    def delete(self, id: str) -> bool:
        """With its tables."""
        with self.store.transaction() as db:
            db.execute("DELETE FROM tables WHERE series = ?", (series_of(self.kind, id),))
            return db.execute(f"DELETE FROM {self.kind}s WHERE id = ?", (id,)).rowcount == 1
