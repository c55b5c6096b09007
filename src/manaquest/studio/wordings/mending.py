"""Small changes to a line, tried where the grammar stops, the cheapest first."""

import heapq
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from rapidfuzz import process
from rapidfuzz.distance import OSA

from manaquest.oracle.grammar import GRAMMAR
from manaquest.oracle.parsing.parser import Parser
from manaquest.oracle.parsing.tokens import Token, tokenize
from manaquest.studio.wordings.examples import examples
from manaquest.studio.wordings.idioms import IDIOM_WORDS, in_magic_words

MOST_TRIES: Final = 350
DEAREST: Final = 2.4
SLIP, IDIOM, ADDED, DROPPED, REPLACED = 0.2, 0.3, 0.9, 1.1, 1.3
"""What each kind of change costs. Those that may change the meaning are dear."""
_WORD_LEFT: Final = 0.06
_RARITY: Final = 0.05
"""Of two spellings that are as near, the one that more often follows the word before wins."""
_NEIGHBOURS: Final = 5
_WEIGHTY: Final = re.compile(r"not|no|\w+n't|non.*|unless|except|.*\d.*|\{.*")
"""Words that no guess may drop."""


@lru_cache(maxsize=4096)
def stop_in(line: str) -> int | None:
    """The first token that the grammar cannot follow, or None if it follows them all."""
    parser = Parser(GRAMMAR, line)
    return None if parser.readings("line") or parser.readings("spell") else parser.furthest


def mendings(line: str) -> Iterator[tuple[float, str]]:
    """Lines that the grammar follows to the end, each with its cost. They may yet mean nothing."""
    waiting, seen = [(0.0, 0.0, line)], set[str]()
    while waiting and len(seen) < MOST_TRIES:
        _, cost, text = heapq.heappop(waiting)
        if text.lower() in seen:
            continue
        seen.add(text.lower())
        tokens, stop = tokenize(text), stop_in(text)
        if stop is None:
            yield cost, text
        left = 0 if stop is None else len(tokens) - stop
        for more, changed in _changes(text, tokens, stop):
            if cost + more <= DEAREST:
                heapq.heappush(waiting, (cost + more + _WORD_LEFT * left, cost + more, changed))


def _changes(text: str, tokens: list[Token], stop: int | None) -> Iterator[tuple[float, str]]:
    yield from ((IDIOM, changed) for changed in in_magic_words(text))
    if stop is None:
        return
    if not text.endswith((".", '"', "¶")):
        yield SLIP, f"{text.rstrip('!,;')}."
    words = ["", *(token.word for token in tokens), "", ""]

    def put(start: int, end: int, new: str) -> str:
        """In place of these tokens."""
        head = text[: tokens[start - 1].end] if start else ""
        tail = text[tokens[end].start :] if end < len(tokens) else ""
        joined = " ".join(filter(None, (head, new.upper() if new[:1] == "{" else new, tail)))
        return re.sub(r" (?=[.,:;](?: |$)|'s )", "", joined)

    for at in range(stop, max(-1, stop - 3), -1):
        before, word, after = words[at : at + 3]
        far = 0.1 * (stop - at)
        for other in examples().between(before, word, _NEIGHBOURS):
            small = other in (",", ".", "a", "an", "the", "of", "to")
            yield (2 * SLIP if small else ADDED) + far, put(at, at, other)
        if at >= len(tokens):
            continue
        for distance, other in _respellings(word):
            strange = _RARITY / (1 + examples().after.get(before, Counter())[other])
            yield SLIP * distance + far + strange, put(at, at + 1, other)
        if word == before:
            yield SLIP, put(at, at + 1, "")
        if word[0] == '"' and (inner := word[1:-1]):
            for cost, changed in _changes(inner, tokenize(inner), stop_in(inner)):
                yield cost, put(at, at + 1, f'"{changed}"')
        if after.isalpha() and word.isalpha():
            yield ADDED + far, put(at, at + 2, f"{after} {word}")
        if not _WEIGHTY.fullmatch(word):
            yield DROPPED + far, put(at, at + 1, "")
            for other in examples().between(before, after, _NEIGHBOURS):
                yield REPLACED + far, put(at, at + 1, other)


@lru_cache(maxsize=1024)
def _respellings(word: str) -> list[tuple[float, str]]:
    """A word that the grammar knows is less likely to be a slip, but for its ending."""
    if not word[0].isalpha():
        return []
    known = [*examples().words, *IDIOM_WORDS]
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6))
    doubt = 4 if word in known else 1
    found = [(doubt * distance**2, other) for other, distance, _ in near if distance]
    return [(1.5, word[:-1] if word.endswith("s") else f"{word}s"), *found]
