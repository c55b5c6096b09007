"""Saved campaigns. What their bytes mean is the server's business."""

import time
from collections.abc import Sequence
from typing import Final, NamedTuple

from manaquest.storage.store import Store
from manaquest.storage.tables import Listed, Overtaken

SERIES: Final = "campaign"
SCHEMA: Final = (
    """CREATE TABLE campaigns (
        id TEXT PRIMARY KEY, revision INTEGER NOT NULL, played_at REAL NOT NULL,
        label BLOB NOT NULL, body BLOB NOT NULL
    )""",
    """CREATE TABLE campaign_keys (
        key TEXT PRIMARY KEY, campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE
    )""",
    "CREATE INDEX tables_of_a_series ON tables (series)",
)


class SavedCampaign(NamedTuple):
    """`tables` holds the ids of those of its tables that have not been deleted."""

    revision: int
    body: bytes
    tables: frozenset[str]


def series_of(id: str) -> str:
    return f"{SERIES}/{id}"


class CampaignStore:
    """Each method is one transaction, or joins the one that its caller has begun."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def count(self) -> int:
        return int(self.store.rows("SELECT count(*) FROM campaigns")[0][0])

    def listed(self) -> list[Listed]:
        """The one that was played last comes first."""
        rows = self.store.rows(
            "SELECT id, CAST(label AS BLOB), CAST(played_at AS REAL) FROM campaigns ORDER BY 3 DESC"
        )
        return [Listed(*row) for row in rows]

    def opened_by(self, key: str) -> str:
        """The id of the campaign of which this is a friend's key or the invitation, if any."""
        rows = self.store.rows("SELECT campaign_id FROM campaign_keys WHERE key = ?", key)
        return str(rows[0][0]) if rows else ""

    def read(self, id: str) -> SavedCampaign | None:
        with self.store.reading():
            query = "SELECT revision, CAST(body AS BLOB) FROM campaigns WHERE id = ?"
            found, tables = self.store.rows(query, id), self.tables_of(id)
        return SavedCampaign(found[0][0], found[0][1], tables) if found else None

    def stamp(self, id: str) -> str:
        """Changes whenever what `read` gives does, and is far cheaper. Empty if there is none."""
        with self.store.reading():
            found = self.store.rows("SELECT revision FROM campaigns WHERE id = ?", id)
            return f"{found[0][0]}.{len(self.tables_of(id))}" if found else ""

    def tables_of(self, id: str) -> frozenset[str]:
        rows = self.store.rows("SELECT id FROM tables WHERE series = ?", series_of(id))
        return frozenset(table for (table,) in rows)

    def write(self, id: str, revision: int, label: bytes, body: bytes, keys: Sequence[str]) -> None:
        """`revision` is the one that this builds on, and 0 for a new campaign."""
        with self.store.transaction() as db:
            if not revision:
                db.execute("INSERT INTO campaigns VALUES (?, 0, 0, x'', x'')", (id,))
            changed = db.execute(
                "UPDATE campaigns SET revision = revision + 1, played_at = ?, label = ?, body = ?"
                " WHERE id = ? AND revision = ?",
                (time.time(), label, body, id, revision),
            )
            if not changed.rowcount:
                raise Overtaken("Someone else has just changed this campaign. Try again.")
            db.execute("DELETE FROM campaign_keys WHERE campaign_id = ?", (id,))
            db.executemany("INSERT INTO campaign_keys VALUES (?, ?)", [(key, id) for key in keys])

    def delete(self, id: str) -> bool:
        """With its tables."""
        with self.store.transaction() as db:
            db.execute("DELETE FROM tables WHERE series = ?", (series_of(id),))
            return db.execute("DELETE FROM campaigns WHERE id = ?", (id,)).rowcount == 1
