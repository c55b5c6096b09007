"""What happens in a game. `EventKind` says what each part means for each kind."""

from typing import Final

from msgspec import Struct

NOBODY: Final = -1
"""In place of the id of an object or player, where there is none."""
GONE: Final = -2
"""In place of the id of one that is called for, but is no longer there."""


class Event(Struct, frozen=True, gc=False):
    """After a move, `subject` is the object that left and `successor` the one that arrived."""

    kind: str
    subject: int = NOBODY
    other: int = NOBODY
    player: int = NOBODY
    amount: int = 0
    detail: str = ""
    origin: str = ""
    destination: str = ""
    successor: int = NOBODY


class Note(Struct, frozen=True):
    """A sentence for the log. Each number is an id, for a name that not every seat may know."""

    parts: tuple[str | int, ...]
    rule: str = ""
    errand: int | None = None
    """The paper seat that is to do what it says."""
