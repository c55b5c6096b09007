"""Finds every reading of a text, memoised by category and position."""

from typing import Any, Final

from manaquest.oracle.parsing.memory import Phrase
from manaquest.oracle.parsing.rules import Grammar, Rule, State
from manaquest.oracle.parsing.tokens import Token, tokenize

MOST_TOKENS: Final = 250
MOST_PHRASES: Final = 8000


class _TooTangled(Exception):
    """The text has more readings than any card needs."""


class Parser:
    def __init__(self, grammar: Grammar, text: str) -> None:
        self.grammar = grammar
        self.text = text
        self.tokens = tokenize(text)
        self.words = [token.word for token in self.tokens]
        self.furthest = 0
        self._keys = _keys(text, self.tokens)
        self._memo: dict[tuple[str, int], tuple[list[Phrase], int, bool]] = {}
        self._placed = False
        """Whether the phrase being read depends on where it stands, and so cannot be kept."""
        self._budget = MOST_PHRASES

    def readings(self, category: str) -> list[Any]:
        """The values of the whole text that have the least penalty."""
        if not 0 < len(self.words) <= MOST_TOKENS:
            return []
        try:
            with self.grammar.lock:
                whole = [e for e in self.phrases(category, 0) if e[0] == len(self.words)]
        except (_TooTangled, RecursionError):
            return []
        least = min((penalty for _, _, penalty in whole), default=0)
        return [value for _, value, penalty in whole if penalty == least]

    def phrases(self, category: str, start: int) -> list[Phrase]:
        known = self._memo.get((category, start))
        if known is None:
            known = self._memo[category, start] = self._recall_or_read(category, start)
        found, reach, placed = known
        if reach > self.furthest:
            self.furthest = reach
        if placed:
            self._placed = True
        return found

    def _recall_or_read(self, category: str, start: int) -> tuple[list[Phrase], int, bool]:
        memory = self.grammar.memory
        if recalled := memory.recall(category, self._keys, start):
            return *recalled, False
        outer = self.furthest, self._placed
        self.furthest, self._placed = start, False
        found = self._read(category, start)
        reach, placed = self.furthest, self._placed
        self.furthest, self._placed = outer
        if not placed:
            memory.keep(category, self._keys, start, reach, found)
        return found, reach, placed

    def _read(self, category: str, start: int) -> list[Phrase]:
        found: list[Phrase] = []
        for read in self.grammar.terminals.get(category, ()):
            if (value := read(self.words[start])) is not None:
                found.append((start + 1, value, 0))
        root = self.grammar.root(category)
        self._match(root, start, start, (), 0, found, category)
        if longer := root.slots.get(category):
            # The list grows as it is read, which is what lets a rule begin with its own category.
            for end, value, penalty in found:
                self._match(longer, start, end, (value,), penalty, found)
        return found

    def _match(
        self,
        state: State,
        start: int,
        at: int,
        values: tuple[Any, ...],
        penalty: int,
        found: list[Phrase],
        own_category: str = "",
    ) -> None:
        if state.pending:
            state.grow()
        for rule, names in state.complete:
            self._build(rule, dict(zip(names, values, strict=True)), start, at, penalty, found)
        if not (state.words or state.slots):
            return
        if at > self.furthest:
            self.furthest = at
        if at == len(self.words):
            return
        word = self.words[at]
        if following := state.words.get(word):
            self._match(following, start, at + 1, values, penalty, found)
        if not state.slots:
            return
        viable = state.viable.get(word)
        if viable is None:
            viable = state.viable[word] = [
                (category, following)
                for category, following in state.slots.items()
                if category != own_category and self.grammar.can_start(category, word)
            ]
        for category, following in viable:
            for end, value, more in self.phrases(category, at):
                self._match(following, start, end, (*values, value), penalty + more, found)

    def _build(
        self,
        rule: Rule,
        slots: dict[str, Any],
        start: int,
        end: int,
        penalty: int,
        found: list[Phrase],
    ) -> None:
        self._budget -= 1
        if self._budget < 0:
            raise _TooTangled
        slots.pop("_", None)
        if "at" in rule.wants:
            slots["at"], self._placed = start, True
        if "text" in rule.wants:
            slots["text"] = self.text[self.tokens[start].start : self.tokens[end - 1].end]
        value = rule.build(**slots)
        if value is None:
            return
        penalty += rule.penalty + (end - start if rule.nearest else 0)
        for other_end, other, other_penalty in found:
            if other_end == end and other_penalty <= penalty and other == value:
                return
        found.append((end, value, penalty))


def _keys(text: str, tokens: list[Token]) -> list[str]:
    """Each token as it is written, with the space before it, and then a mark for the end."""
    starts = [0, *(token.end for token in tokens)]
    written = zip(starts, tokens, strict=False)
    return [*(text[start : token.end] or f"\0{token.word}" for start, token in written), ""]
