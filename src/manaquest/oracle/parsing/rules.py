"""A set of rules, indexed by their words."""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from manaquest.oracle.parsing.memory import Memory
from manaquest.oracle.parsing.patterns import Group, Items, Slot, parse_pattern


class Rule(NamedTuple):
    """`build` takes the slots by name, and returns the phrase's value or None to refuse it.

    If it has a parameter `at` or `text`, that is the phrase's first token's index, or its text.
    Of several readings the one with the least total `penalty` wins. A `nearest` rule is also
    penalised for its length, so that it attaches to the shortest phrase that it can.
    """

    pattern: str
    build: Callable[..., Any]
    penalty: int = 0
    nearest: bool = False
    wants: tuple[str, ...] = ()


class State:
    """All the rules that agree up to here: a node of a trie, grown when it is first reached."""

    __slots__ = ("complete", "pending", "slots", "viable", "words")

    def __init__(self) -> None:
        self.pending: list[tuple[Items, tuple[str, ...], Rule]] = []
        self.words: dict[str, State] = {}
        self.slots: dict[str, State] = {}
        self.complete: list[tuple[Rule, tuple[str, ...]]] = []
        self.viable: dict[str, list[tuple[str, State]]] = {}

    def grow(self) -> None:
        while self.pending:
            items, names, rule = self.pending.pop()
            if not items:
                self.complete.append((rule, names))
                continue
            first, rest = items[0], items[1:]
            if isinstance(first, Group):
                self.pending.extend((option + rest, names, rule) for option in first.options)
            elif isinstance(first, Slot):
                _follow(self.slots, first.category).pending.append(
                    (rest, (*names, first.name), rule)
                )
            else:
                _follow(self.words, first).pending.append((rest, names, rule))


def _follow(edges: dict[str, State], key: str) -> State:
    if key not in edges:
        edges[key] = State()
    return edges[key]


class Grammar:
    """Rules by category. A rule may begin with its own category, but not by way of another."""

    def __init__(self) -> None:
        self.rules: defaultdict[str, list[Rule]] = defaultdict(list)
        self.terminals: defaultdict[str, list[Callable[[str], Any]]] = defaultdict(list)
        self.on_change: list[Callable[[], None]] = []
        self.memory = Memory()
        self.lock = threading.RLock()
        """Reading grows the trie, and another thread must not follow half of it."""
        self._roots: dict[str, State] = {}
        self._starts: dict[tuple[str, str], bool] = {}

    def add(self, category: str, rule: Rule) -> None:
        self.rules[category].append(rule)
        self.changed()

    def add_terminal(self, category: str, read: Callable[[str], Any]) -> None:
        self.terminals[category].append(read)
        self.changed()

    def changed(self) -> None:
        """Forgets all that was worked out from the rules."""
        self.memory.clear()
        self._roots.clear()
        self._starts.clear()
        for forget in self.on_change:
            forget()

    def root(self, category: str) -> State:
        root = self._roots.get(category)
        if root is None:
            root = State()
            root.pending = [
                (parse_pattern(rule.pattern), (), rule) for rule in self.rules.get(category, ())
            ]
            root.grow()
            self._roots[category] = root
        return root

    def can_start(self, category: str, word: str) -> bool:
        known = self._starts.get((category, word))
        if known is None:
            root = self.root(category)
            known = self._starts[category, word] = (
                word in root.words
                or any(read(word) is not None for read in self.terminals.get(category, ()))
                or any(self.can_start(inner, word) for inner in root.slots if inner != category)
            )
        return known
