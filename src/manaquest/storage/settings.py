"""What the host has chosen on the page, as words."""

from typing import Final

from manaquest.storage.store import Store

SCHEMA: Final = ("CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",)


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, name: str) -> str:
        """Empty if it was never set."""
        rows = self._store.rows("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else ""

    def set(self, name: str, value: str) -> None:
        with self._store.transaction() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
