"""The real cards that the user has brought in, in one SQLite file."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.library.entries import Entry
from manaquest.library.names import spellings

SCHEMA_VERSION: Final = 1
_SCHEMA: Final = (
    """CREATE TABLE cards (
        name TEXT PRIMARY KEY, doubtful INTEGER NOT NULL, entry BLOB NOT NULL
    )""",
    """CREATE TABLE spellings (
        key TEXT NOT NULL, name TEXT NOT NULL, weakness INTEGER NOT NULL, PRIMARY KEY (key, name)
    ) WITHOUT ROWID""",
    "CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
_decode = msgspec.json.Decoder(Entry).decode


class CardDatabase:
    """Safe to share between threads. It is opened only when asked, and sees later imports."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "cards.sqlite3"
        self._local = threading.local()

    def __reduce__(self) -> tuple[type["CardDatabase"], tuple[Path]]:
        return CardDatabase, (self.path.parent,)

    def count(self) -> int:
        return sum(count for (count,) in self._rows("SELECT count(*) FROM cards"))

    def names(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM cards")]

    def entries(self) -> list[Entry]:
        return [_decode(entry) for (entry,) in self._rows("SELECT entry FROM cards")]

    def spelt(self, key: str) -> list[tuple[int, Entry]]:
        """The cards that have a folded spelling, each with the weakness of its claim to it."""
        rows = self._rows(
            "SELECT weakness, entry FROM spellings JOIN cards USING (name)"
            " WHERE key = ? ORDER BY doubtful, name",
            key.encode(errors="replace").decode(),
        )
        return [(weakness, _decode(entry)) for weakness, entry in rows]

    def note(self, key: str) -> str:
        return "".join(v for (v,) in self._rows("SELECT value FROM notes WHERE key = ?", key))

    def revision(self) -> str:
        """Changes with every import."""
        return self.note("revision")

    @contextmanager
    def updating(self) -> Iterator["Update"]:
        """One transaction: readers see the old cards until it ends, and for good if it fails."""
        with self._plain_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("BEGIN IMMEDIATE")
                if not self._has_tables(connection):
                    for statement in _SCHEMA:
                        connection.execute(statement)
                update = Update(connection)
                yield update
                update.note("revision", os.urandom(8).hex())
                connection.execute("COMMIT")

    def _rows(self, query: str, *values: str) -> list[Any]:
        with self._plain_errors():
            connection = self._reader()
            return connection.execute(query, values).fetchall() if connection else []

    def _reader(self) -> sqlite3.Connection | None:
        """This thread's connection. One that came through a fork must not be used."""
        readers: dict[int, sqlite3.Connection] = vars(self._local).setdefault("readers", {})
        if os.getpid() not in readers and self.path.exists():
            connection = sqlite3.connect(self.path)
            if self._has_tables(connection):
                readers[os.getpid()] = connection
        return readers.get(os.getpid())

    def _has_tables(self, connection: sqlite3.Connection) -> bool:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise InputError(
                f"{self.path} was written by a newer Manaquest. "
                "Upgrade, or delete that file and run `manaquest cards sync`."
            )
        return bool(version)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            cause = "another import or sync is running" if busy else error
            raise InputError(f"Cannot use the card database {self.path}: {cause}.") from error
        except sqlite3.DatabaseError as error:
            raise InputError(
                f"The card database {self.path} is damaged ({error}). "
                "Delete that file and run `manaquest cards sync`."
            ) from error


class Update:
    """Adds cards and renews those of the same name. `names` are the cards given so far."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute
        self.names: set[str] = set()

    def add(self, entry: Entry, doubtful: bool = False) -> None:
        """A `doubtful` card, such as a playtest card, never takes a sound card's name."""
        name = entry.card.name
        repeated = name in self.names
        self.names.add(name)
        row = self._execute("SELECT doubtful, entry FROM cards WHERE name = ?", (name,)).fetchone()
        if row:
            if repeated and doubtful >= row[0]:
                return
            old = _decode(row[1])
            if doubtful > row[0] and not (entry.oracle_id and entry.oracle_id == old.oracle_id):
                return
            if doubtful >= row[0]:
                entry = _with_known_facts(entry, old)
        self._execute(
            "REPLACE INTO cards VALUES (?, ?, ?)", (name, doubtful, msgspec.json.encode(entry))
        )
        for key, weakness in spellings(entry.card).items():
            self._execute("REPLACE INTO spellings VALUES (?, ?, ?)", (key, name, weakness))

    def note(self, key: str, value: str) -> None:
        self._execute("REPLACE INTO notes VALUES (?, ?)", (key, value))


def _with_known_facts(new: Entry, old: Entry) -> Entry:
    """MTGJSON's list of all cards has no printings, so it must not erase those we know."""
    facts = ("set_code", "number", "oracle_id", "scryfall_id", "pictures")
    return replace(
        new,
        card=replace(new.card, rarity=new.card.rarity or old.card.rarity),
        **{fact: getattr(new, fact) or getattr(old, fact) for fact in facts},
    )
