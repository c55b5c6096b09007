"""The connection to the store, its transactions, and its failures in plain words."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from manaquest.cards.errors import InputError

_CAUSES: Final = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the file is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened",
    sqlite3.SQLITE_BUSY: "another program is using the file",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
    sqlite3.SQLITE_NOTADB: "the file is damaged",
}


class StoreError(InputError):
    """The disk or the file failed, and nothing was changed. It names no path, as guests see it."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        super().__init__(f"Manaquest cannot use its store: {cause}. Nothing was changed.")


class Store:
    """Safe to share between threads. A transaction that has ended is on the disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        with _plain_errors():
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock, _plain_errors():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is stored, or none. One inside another is part of the outer one."""
        with self._lock, _plain_errors():
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield self._connection
                self._connection.commit()
            except BaseException:
                self._connection.rollback()
                raise

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Queries inside it see the store at one moment, whatever another process writes."""
        with self._lock:
            self.rows("SAVEPOINT reading")
            try:
                yield
            finally:
                if self._connection.in_transaction:
                    self.rows("RELEASE reading")

    def close(self) -> None:
        with self._lock:
            self._connection.close()


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StoreError(cause) from error
        raise
