"""Saved tables. What their bytes mean is the server's business."""

import time
from collections.abc import Sequence
from typing import Final, NamedTuple

from manaquest.cards.errors import InputError
from manaquest.storage.store import Store

_OF_A_TABLE: Final = "table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE"
SCHEMA: Final = (
    """CREATE TABLE tables (
        id TEXT PRIMARY KEY, revision INTEGER NOT NULL, played_at REAL NOT NULL,
        label BLOB NOT NULL, series TEXT NOT NULL, reported INTEGER NOT NULL
    )""",
    f"""CREATE TABLE parts (
        {_OF_A_TABLE}, name TEXT NOT NULL, copy INTEGER NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (table_id, name, copy)
    )""",
    f"""CREATE TABLE pages (
        {_OF_A_TABLE}, number INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (table_id, number)
    )""",
    f"""CREATE TABLE damaged (
        {_OF_A_TABLE}, kept_at REAL NOT NULL, name TEXT NOT NULL, number INTEGER NOT NULL, body BLOB
    )""",
    f"CREATE TABLE keys (key TEXT NOT NULL, {_OF_A_TABLE}, PRIMARY KEY (key, table_id))",
    "CREATE INDEX keys_of_a_table ON keys (table_id)",
)
_WRITE_PART: Final = """INSERT INTO parts VALUES (:id, :name, 0, :body), (:id, :name, 1, :body)
    ON CONFLICT (table_id, name, copy) DO UPDATE SET body = excluded.body"""
"""Both copies, in place: to replace the rows would write their index too."""


class Overtaken(InputError):
    """Another server on the same store has changed or deleted the table since it was read."""


class Listed(NamedTuple):
    """`label` is what a list shows of a table, so that listing opens no game."""

    id: str
    label: bytes
    played_at: float


class Saved(NamedTuple):
    """`series` names a campaign or league, if any. There is no head until the game starts.

    A damaged page has an earlier one to fall back on. The gathering and the head have none, so
    each is stored twice.
    """

    revision: int
    played_at: float
    series: str
    gatherings: list[bytes]
    heads: list[bytes]
    pages: list[bytes]


class TableStore:
    """Each method is one transaction, or joins the one that its caller has begun."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def count(self) -> int:
        return int(self.store.rows("SELECT count(*) FROM tables")[0][0])

    def listed(self) -> list[Listed]:
        """The one that was played last comes first."""
        rows = self.store.rows(
            "SELECT id, CAST(label AS BLOB), CAST(played_at AS REAL) FROM tables ORDER BY 3 DESC"
        )
        return [Listed(*row) for row in rows]

    def opened_by(self, key: str) -> list[str]:
        """The ids of the tables at which this is a seat's key or the invitation."""
        return [id for (id,) in self.store.rows("SELECT table_id FROM keys WHERE key = ?", key)]

    def read(self, id: str) -> Saved | None:
        with self.store.reading():
            found = self.store.rows(
                "SELECT revision, CAST(played_at AS REAL), series FROM tables WHERE id = ?", id
            )
            parts = self._read_part(id, "gathering"), self._read_part(id, "head")
            pages = self.store.rows(
                "SELECT number, CAST(body AS BLOB) FROM pages WHERE table_id = ? ORDER BY 1", id
            )
        # A page after a gap counts as damaged, since it is not where it was written.
        bodies = [body if number == at else b"" for at, (number, body) in enumerate(pages)]
        return Saved._make([*found[0], *parts, bodies]) if found else None

    def add(self, id: str, series: str = "") -> None:
        """An empty table at revision 0, to be filled in the same transaction."""
        with self.store.transaction() as db:
            db.execute("INSERT INTO tables VALUES (?, 0, 0, x'', ?, 0)", (id, series))

    def advance(self, id: str, revision: int, label: bytes, played_at: float) -> None:
        """Every change starts here, with the revision that it builds on."""
        with self.store.transaction() as db:
            changed = db.execute(
                "UPDATE tables SET revision = revision + 1, label = ?, played_at = ?"
                " WHERE id = ? AND revision = ?",
                (label, played_at, id, revision),
            )
            if not changed.rowcount:
                raise Overtaken("Another Manaquest server has changed this game. Try again.")

    def write_gathering(self, id: str, body: bytes, keys: Sequence[str]) -> None:
        with self.store.transaction() as db:
            self._write_part(id, "gathering", body)
            db.execute("DELETE FROM keys WHERE table_id = ?", (id,))
            db.executemany("INSERT INTO keys VALUES (?, ?)", [(key, id) for key in keys])

    def write_game(self, id: str, head: bytes, first: int, pages: Sequence[bytes]) -> None:
        """These pages replace all from number `first` on."""
        with self.store.transaction() as db:
            self._write_part(id, "head", head)
            db.execute("DELETE FROM pages WHERE table_id = ? AND number >= ?", (id, first))
            numbered = [(id, number, page) for number, page in enumerate(pages, first)]
            db.executemany("INSERT INTO pages VALUES (?, ?, ?)", numbered)

    def keep_damaged(self, id: str) -> None:
        """Copy the table as it is, before play writes over it."""
        with self.store.transaction() as db:
            db.execute(
                "INSERT INTO damaged SELECT :id, :now, name, copy, body FROM parts"
                " WHERE table_id = :id"
                " UNION ALL SELECT :id, :now, 'page', number, body FROM pages WHERE table_id = :id",
                {"id": id, "now": time.time()},
            )

    def claim_result(self, id: str) -> bool:
        """True once for each table, for whoever is to pass its result on."""
        with self.store.transaction() as db:
            claim = "UPDATE tables SET reported = 1 WHERE id = ? AND NOT reported"
            return db.execute(claim, (id,)).rowcount == 1

    def delete(self, id: str) -> bool:
        with self.store.transaction() as db:
            return db.execute("DELETE FROM tables WHERE id = ?", (id,)).rowcount == 1

    def _read_part(self, id: str, name: str) -> list[bytes]:
        query = "SELECT CAST(body AS BLOB) FROM parts WHERE table_id = ? AND name = ? ORDER BY copy"
        return [body for (body,) in self.store.rows(query, id, name)]

    def _write_part(self, id: str, name: str, body: bytes) -> None:
        with self.store.transaction() as db:
            db.execute(_WRITE_PART, {"id": id, "name": name, "body": body})
