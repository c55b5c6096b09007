"""Chat, the table's own notices, and pointing."""

import unicodedata
from collections import deque
from typing import Final

from manaquest.server.protocol.company import ChatLine, Pointer
from manaquest.server.table.seating import Refused

LONGEST_LINE: Final = 500
LINES_KEPT: Final = 200


class Talk:
    """`said` and `pointed` only ever grow, so that a connection can ask for what is new."""

    def __init__(self, lines: list[ChatLine]) -> None:
        self._lines = lines
        self._pointers: deque[Pointer] = deque(maxlen=8)
        self.said = len(lines)
        self.heard = self.said
        """The lines that some connection has been sent."""
        self.pointed = 0

    def add(self, line: ChatLine) -> None:
        self._lines.append(line)
        del self._lines[:-LINES_KEPT]
        self.said += 1

    def say(self, name: str, text: str, *, narration: bool) -> None:
        plain = "".join(c for c in " ".join(text.split()) if unicodedata.category(c) != "Cc")
        if not plain:
            raise Refused("Write something first.")
        if len(plain) > LONGEST_LINE:
            raise Refused(f"A message can be {LONGEST_LINE} characters long.")
        self.add(ChatLine(kind="narration" if narration else "chat", name=name, text=plain))

    def notice(self, text: str) -> None:
        self.add(ChatLine(kind="notice", text=text))

    def point(self, name: str, target: int) -> None:
        self._pointers.append(Pointer(name, target))
        self.pointed += 1

    def lines_since(self, said: int) -> tuple[ChatLine, ...]:
        return tuple(self._lines[said - self.said :]) if said < self.said else ()

    def lines_before(self, said: int) -> tuple[ChatLine, ...]:
        return tuple(self._lines[: max(0, len(self._lines) - self.said + said)])

    def pointers_since(self, pointed: int) -> tuple[Pointer, ...]:
        return tuple(self._pointers)[pointed - self.pointed :] if pointed < self.pointed else ()
