"""The people at a table, and what they say."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.view import Pair


class Person(Struct, frozen=True, kw_only=True):
    """A spectator has no `seats`. Of a person's seats, bots play those that are `handed_over`."""

    name: str
    you: bool = False
    host: bool = False
    master: bool = False
    seats: tuple[int, ...] = ()
    handed_over: tuple[int, ...] = ()
    connected: bool = False
    waited_for: bool = False


class UndoRequest(Struct, frozen=True, kw_only=True):
    """`text` says who asks, and why consent is needed. Each seated person must send `Consent`."""

    text: str
    yours: bool = False
    asks_you: bool = False


class Company(Struct, frozen=True, kw_only=True):
    """`plans` are the attacks or blocks that teammates have in mind.

    `undo` is None if the viewer has nothing to take back. A table is `paused` at each new turn
    while no person plays. With `has_report`, the host can download a report of an engine error.
    """

    people: tuple[Person, ...]
    plans: tuple[Pair, ...] = ()
    undo: int | None = None
    request: UndoRequest | None = None
    paused: bool = False
    asks_host: bool = True
    has_report: bool = False


class ChatLine(Struct, frozen=True, kw_only=True):
    """A "notice" and a "fault" are the table's own words, and have no `name`."""

    kind: Literal["chat", "narration", "notice", "fault"]
    name: str = ""
    text: str


class Pointer(Struct, frozen=True):
    """Someone points at a card or a seat."""

    name: str
    target: int
