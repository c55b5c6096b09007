"""The decks that the host keeps."""

import secrets
import time
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.storage.store import Store

SCHEMA: Final = (
    """CREATE TABLE decks (
        id TEXT PRIMARY KEY, revision INTEGER NOT NULL, saved_at REAL NOT NULL, body BLOB NOT NULL
    )""",
)
VERSION: Final = 1
ID_PREFIX: Final = "my-"


class StoredLine(Struct, frozen=True, array_like=True):
    """`line` is its place in the file that it came from, which an unknown name keeps."""

    name: str
    count: int
    line: int = 0


class StoredDeck(Struct, frozen=True, kw_only=True):
    """A deck holds its cards' text, so that it opens whole whatever happens to the card data.

    `own_cards` came with the deck. `library_cards` are copies of the library's, as last seen.
    A name that is in neither was unknown.
    """

    version: int = VERSION
    title: str
    format: str = ""
    main: tuple[StoredLine, ...] = ()
    sideboard: tuple[StoredLine, ...] = ()
    commander: tuple[StoredLine, ...] = ()
    own_cards: tuple[Card, ...] = ()
    library_cards: tuple[Card, ...] = ()


class DeckRecord(NamedTuple):
    """`deck` is None if it cannot be read, and `fault` then says why."""

    id: str
    revision: int
    saved_at: float
    deck: StoredDeck | None
    fault: str = ""


class _Versioned(Struct):
    version: int


class DeckStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[DeckRecord]:
        """The deck that was saved last comes first."""
        return self._records("ORDER BY saved_at DESC")

    def find(self, deck_id: str) -> DeckRecord | None:
        return next(iter(self._records("WHERE id = ?", deck_id)), None)

    def count(self) -> int:
        return int(self._store.rows("SELECT count(*) FROM decks")[0][0])

    def add(self, deck: StoredDeck) -> DeckRecord:
        record = DeckRecord(ID_PREFIX + secrets.token_hex(6), 1, time.time(), deck)
        with self._store.transaction() as db:
            db.execute(
                "INSERT INTO decks VALUES (?, ?, ?, ?)", (*record[:3], msgspec.json.encode(deck))
            )
        return record

    def change(self, deck_id: str, revision: int, deck: StoredDeck) -> DeckRecord | None:
        """None, and no change, unless `revision` is the deck's latest."""
        record = DeckRecord(deck_id, revision + 1, time.time(), deck)
        with self._store.transaction() as db:
            changed = db.execute(
                "UPDATE decks SET revision = ?, saved_at = ?, body = ?"
                " WHERE id = ? AND revision = ?",
                (record.revision, record.saved_at, msgspec.json.encode(deck), deck_id, revision),
            )
        return record if changed.rowcount else None

    def delete(self, deck_id: str) -> bool:
        with self._store.transaction() as db:
            return bool(db.execute("DELETE FROM decks WHERE id = ?", (deck_id,)).rowcount)

    def _records(self, clause: str, *values: str) -> list[DeckRecord]:
        query = f"SELECT id, revision, saved_at, CAST(body AS BLOB) FROM decks {clause}"
        return [_record(*row) for row in self._store.rows(query, *values)]


def _record(deck_id: str, revision: int, saved_at: float, body: bytes) -> DeckRecord:
    try:
        if msgspec.json.decode(body, type=_Versioned).version <= VERSION:
            deck = msgspec.json.decode(body, type=StoredDeck)
            return DeckRecord(deck_id, revision, saved_at, deck)
        fault = "This deck was saved by a newer Manaquest. Upgrade to open it."
    except (msgspec.DecodeError, UnicodeDecodeError):
        fault = "This deck's record is damaged, so it cannot be opened."
    return DeckRecord(deck_id, revision, saved_at, None, fault)
