"""What a soak found."""

import traceback
from collections import Counter
from pathlib import Path

from msgspec import Struct, field


class Fault(Struct, frozen=True):
    """`repeat` holds the options of scripts/soak.py that show it again."""

    what: str
    where: str
    repeat: tuple[str, ...]
    trace: str = ""

    @classmethod
    def of(cls, error: Exception, *repeat: str) -> "Fault":
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(frame.filename).name}:{frame.lineno}"
        return cls(repr(error), where, repeat, "".join(traceback.format_exception(error)))


class Findings(Struct):
    cards: int = 0
    uses: int = 0
    unplayed: list[str] = []
    """Cards that could not be got to be cast or played at all."""
    unused: list[tuple[str, str]] = []
    """Each card and use that could not be brought about."""
    games: Counter[str] = field(default_factory=Counter)
    """By format. A league counts as one."""
    turns: int = 0
    faults: list[Fault] = []

    def add(self, more: "Findings") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(more, name))
