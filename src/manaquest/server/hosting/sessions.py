"""A table and the sockets that watch it: nothing is shown to them before it is stored."""

import logging
from collections.abc import Callable, Mapping
from typing import Final, Protocol, TypeVar

import msgspec

from manaquest.cards.errors import InputError
from manaquest.library.library import Library
from manaquest.server import limits
from manaquest.server.hosting.records import Record, ResultHandler
from manaquest.server.protocol.play import ClientMessage, Refusal, Undo
from manaquest.server.refusals import Conflict, Forbidden
from manaquest.server.table import Feed, Table
from manaquest.storage.store import StoreError
from manaquest.storage.tables import TableStore

T = TypeVar("T")

NOT_YOURS: Final = "You have no seat at this table. Ask its host for the invitation."
log: Final = logging.getLogger(__name__)


class Line(Protocol):
    """The way to one socket. Any thread may use it, and it never blocks."""

    def send(self, message: bytes) -> None: ...

    def close(self) -> None: ...


class Viewer:
    """A socket, and the seat's key by which it came."""

    def __init__(self, line: Line, person: str, key: str) -> None:
        self.line, self.person, self.key = line, person, key
        self.feed: Feed | None = None


def refuse(line: Line, text: str, gone: bool = False) -> None:
    line.send(msgspec.json.encode(Refusal(text.encode(errors="replace").decode(), gone)))
    if gone:
        line.close()


class SetBack(InputError):
    """A change failed, and the table is again as the store has it. All its viewers are told."""


class Session:
    """Blocks, and is for one thread at a time. The record is read when it is first needed."""

    def __init__(self, tables: TableStore, id: str, handlers: Mapping[str, ResultHandler]) -> None:
        self.viewers: list[Viewer] = []
        self._tables, self._id, self._handlers = tables, id, handlers
        self._record: Record | None = None
        self._watched: Table | None = None

    @property
    def record(self) -> Record:
        if self._record is None:
            self._record = Record.load(self._tables, self._id)
        return self._record

    @property
    def in_memory(self) -> bool:
        return self._record is not None

    @property
    def busy(self) -> bool:
        """Whether bots have something to do, and someone to see it."""
        return bool(self.viewers and self._record and self._record.game and self._record.game.busy)

    def change(self, make: Callable[[Record], T]) -> T:
        """Make a change, store it and show it. An `InputError` from `make` must change nothing."""
        record, made = self.record, False
        try:
            result = make(record)
            made = True
            record.save(self._handlers)
            self._show()
        except InputError as error:
            if not made:
                raise
            unsaved = isinstance(error, StoreError) and error.cause
            text = f"That was not saved, so it is taken back: {unsaved}." if unsaved else str(error)
            raise self._set_back(text) from error
        except Exception as error:
            log.exception("Table %s failed, and is set back to its last save.", self._id)
            raise self._set_back("Something went wrong, so the game is as last saved.") from error
        return result

    def attach(self, line: Line, person_id: str) -> Viewer:
        if self.record.game is None:
            raise Conflict("This game has not begun yet.")
        person = self.record.gathering.person(person_id)
        own = [each for each in self.viewers if each.person == person.id]
        if len(own) >= limits.SOCKETS_OF_A_PERSON:  # The oldest may well be dead.
            self._drop(own[0])
            refuse(own[0].line, "This game is open in too many of your windows.", gone=True)
        viewer = Viewer(line, person.id, person.key)
        self.viewers.append(viewer)
        try:
            self._show()
        except Exception:
            self.viewers.remove(viewer)
            raise
        return viewer

    def detach(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self._drop(viewer)
            if self._record:
                self._show()

    def receive(self, viewer: Viewer, message: ClientMessage, library: Library) -> None:
        def answer(record: Record) -> None:
            if viewer not in self.viewers or record.game is None:
                raise Forbidden(NOT_YOURS)
            if record.is_counted and record.game.finished and isinstance(message, Undo):
                raise Conflict("The result of this game has been counted, so it stands.")
            self._watch(record.game)
            record.game.receive(viewer.person, message, library)
            _think(record)

        was_unloaded = self._record is None
        try:
            self.change(answer)
        finally:
            if was_unloaded and self._record:  # It may have been refused as out of date.
                self._show()

    def think(self) -> None:
        self.change(_think)

    def unload(self) -> None:
        """Free the game's memory. Its sockets stay, and their next message reads it again."""
        self._record = self._watched = None
        for viewer in self.viewers:
            viewer.feed = None

    def end(self, text: str) -> None:
        for viewer in self.viewers:
            refuse(viewer.line, text, gone=True)
        self.viewers = []
        self.unload()

    def _set_back(self, text: str) -> SetBack:
        self.unload()
        for viewer in self.viewers:  # First, or the update would seem to acknowledge an answer.
            refuse(viewer.line, text)
        try:
            self._show()
        except InputError as error:
            self.end(str(error))
        except Exception:
            log.exception("Table %s cannot be shown.", self._id)
            self.end("Something went wrong, and this game cannot be shown. Its save is kept.")
        return SetBack(text)

    def _show(self) -> None:
        record = self.record
        if (game := record.game) is None:
            return
        for viewer in [v for v in self.viewers if not record.gathering.bearer_of(v.key)]:
            self._drop(viewer)
            refuse(viewer.line, NOT_YOURS, gone=True)
        self._watch(game)
        info = record.info()
        for viewer in self.viewers:
            if viewer.feed and (update := viewer.feed.update(info)):
                viewer.line.send(msgspec.json.encode(update))

    def _watch(self, game: Table) -> None:
        for viewer in self.viewers:
            if viewer.feed is None or game is not self._watched:
                viewer.feed = game.watch(viewer.person)
        self._watched = game

    def _drop(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        if viewer.feed:
            viewer.feed.close()


def _think(record: Record) -> None:
    if record.game and record.game.busy:
        record.game.think()
