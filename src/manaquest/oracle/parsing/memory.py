"""Short phrases that were read in earlier texts, since most of a card has been printed before."""

from typing import Any, Final

LONGEST: Final = 7
"""In tokens. Longer phrases seldom come again."""
CAPACITY: Final = 150_000

Phrase = tuple[int, Any, int]
"""Where it ends, its value, and its penalty."""


class Memory:
    """A trie of the tokens that were looked at, with what was found there at its leaves."""

    def __init__(self) -> None:
        self._roots: dict[str, Any] = {}
        self._size = 0

    def clear(self) -> None:
        self._roots, self._size = {}, 0

    def recall(self, category: str, keys: list[str], start: int) -> tuple[list[Phrase], int] | None:
        """The phrases that start here, and the last token that finding them looked at."""
        node, at = self._roots.get(category), start
        while type(node) is dict:
            node = node.get(keys[at])
            at += 1
        if node is None:
            return None
        return [(start + length, value, penalty) for length, value, penalty in node], at - 1

    def keep(
        self, category: str, keys: list[str], start: int, reach: int, found: list[Phrase]
    ) -> None:
        if reach - start >= LONGEST:
            return
        if self._size >= CAPACITY:
            self.clear()
        node = self._roots.setdefault(category, {})
        for key in keys[start:reach]:
            node = node.setdefault(key, {})
        node[keys[reach]] = tuple((end - start, value, penalty) for end, value, penalty in found)
        self._size += 1
