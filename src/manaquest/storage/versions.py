"""Opening the store, and bringing one from an older release up to date."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from manaquest.cards.errors import InputError
from manaquest.storage import decks, series, settings, tables
from manaquest.storage.store import Store, StoreError

FILE_NAME: Final = "store.sqlite3"

Step = str | Callable[[sqlite3.Connection], None]
"""One SQL statement, or a function for what SQL cannot say."""

MIGRATIONS: Final[Sequence[Sequence[Step]]] = (
    (*tables.SCHEMA, *decks.SCHEMA, *settings.SCHEMA, *series.schema("campaign"), series.INDEX),
    series.schema("league"),
)
"""The steps that lead to each version from the one before. Those of a release never change."""


def open_store(folder: Path, migrations: Sequence[Sequence[Step]] = MIGRATIONS) -> Store:
    """The store of a data folder, made if there is none. A newer release's is left untouched."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)  # It holds the keys to the seats.
        store = Store(path)
        try:
            _migrate(store, migrations)
        except BaseException:
            store.close()
            raise
    except OSError as error:
        raise InputError(f"{folder} cannot hold the saved games: {error.strerror}.") from error
    except StoreError as error:
        raise InputError(f"{path} cannot be used: {error.cause}. It is left as it is.") from error
    return store


def _migrate(store: Store, migrations: Sequence[Sequence[Step]]) -> None:
    if _version(store) > len(migrations):
        raise InputError(f"{store.path} is from a newer Manaquest. Upgrade to open it.")
    for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        store.rows(f"PRAGMA {setting}")
    if _version(store) == len(migrations):
        return
    with store.transaction() as db:
        for steps in migrations[_version(store) :]:
            for step in steps:
                if isinstance(step, str):
                    db.execute(step)
                else:
                    step(db)
        db.execute(f"PRAGMA user_version = {len(migrations)}")


def _version(store: Store) -> int:
    return int(store.rows("PRAGMA user_version")[0][0])
