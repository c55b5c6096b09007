"""Reads a query: terms, joined by spaces and `or`, negated by `-`, and grouped in brackets."""

import re
from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

from manaquest.cards.errors import InputError
from manaquest.library.entries import Entry
from manaquest.library.library import Library
from manaquest.library.names import one_of
from manaquest.library.search.terms import COMPILING_TESTS, ORDERS, TermError, Test, term_test

_LONGEST_QUERY: Final = 1000
_DEEPEST_BRACKETS: Final = 30
_TOKEN = re.compile(
    r"""\s*(?:
        (?P<mark>[()]|-(?=\S))
        | (?:(?P<key>[A-Za-z]+)(?P<sign><=|>=|!=|[:=<>])|(?P<exact>!))?
          (?:"(?P<quoted>[^"]*)(?P<closed>")? | '(?P<single>[^']*)'(?![^\s)]) | (?P<bare>[^\s()]*))
    )""",
    re.VERBOSE,
)


class _Part(NamedTuple):
    """A `slow` test compiles the card, so it is tried last."""

    test: Test
    slow: bool = False


class Query(NamedTuple):
    """With no `order`, cards go by name."""

    test: Test
    order: Callable[[Entry], Any] | None
    descending: bool


def parse_query(query: str) -> Query:
    try:
        parser = _Parser(query)
        return Query(parser.whole().test, parser.order, parser.descending)
    except TermError as error:
        raise InputError(f"Cannot read that search: {error}") from None


def search(library: Library, query: str) -> Iterator[Entry]:
    """The cards that fit, by name unless the query has an `order:`. They are found as asked for."""
    test, order, descending = parse_query(query)
    entries = sorted(library.entries(), key=order) if order else library.entries()
    return filter(test, reversed(entries) if descending else entries)


class _Parser:
    def __init__(self, query: str) -> None:
        if len(query) > _LONGEST_QUERY:
            raise TermError(f"it is over {_LONGEST_QUERY} characters long.")
        query = query.translate(str.maketrans("“”„‘’", '"""\'\'')).strip()
        self.tokens = [token for token in _TOKEN.finditer(query) if token[0].strip()][::-1]
        self.order: Callable[[Entry], Any] | None = None
        self.descending = False

    def whole(self) -> _Part:
        if not self.tokens:
            raise TermError("it is empty. Try a name, or: t:goblin mv<=2")
        part = self.either(0)
        if self.tokens:
            raise TermError('a ")" closes nothing.')
        return part

    def peek(self) -> str:
        return self.tokens[-1][0].strip().lower() if self.tokens else ""

    def take(self, word: str) -> bool:
        return self.peek() == word and bool(self.tokens.pop())

    def either(self, depth: int) -> _Part:
        parts = [self.both(depth)]
        while self.take("or"):
            parts.append(self.both(depth))
        return _joined(any, parts)

    def both(self, depth: int) -> _Part:
        parts = [self.single(depth)]
        while self.peek() not in ("", ")", "or"):
            if not self.take("and"):
                parts.append(self.single(depth))
        return _joined(all, parts)

    def single(self, depth: int) -> _Part:
        if depth > _DEEPEST_BRACKETS:
            raise TermError("its brackets are nested too deeply.")
        if self.peek() in ("", ")", "or"):
            place = f'before "{self.peek()}"' if self.tokens else "at the end"
            raise TermError(f"a term is missing {place}.")
        if self.tokens[-1]["mark"] == "-":
            self.tokens.pop()
            test, slow = self.single(depth + 1)
            return _Part(lambda entry: not test(entry), slow)
        if self.take("("):
            part = self.either(depth + 1)
            if not self.take(")"):
                raise TermError('a "(" is never closed.')
            return part
        return self.term(self.tokens.pop())

    def term(self, token: re.Match[str]) -> _Part:
        if token["quoted"] is not None and not token["closed"]:
            raise TermError(f"the quotes of {token[0].strip()} are never closed.")
        key, sign = (token["key"] or "name").lower(), token["sign"] or ":"
        value = token["quoted"] or token["single"] or token["bare"] or ""
        if not value.strip():
            raise TermError(f'"{token[0].strip()}" needs a value straight after it.')
        if token["key"] and token["bare"] and value.startswith("/") and value != "//":
            raise TermError('regular expressions are not supported. Quote words: o:"draw a card"')
        if key in ("order", "direction"):
            self.arrange(key, value.lower())
            return _Part(lambda entry: True)
        test = term_test(key, "=" if token["exact"] else sign, value)
        return _Part(test, key in ("is", "not") and value.lower() in COMPILING_TESTS)

    def arrange(self, key: str, value: str) -> None:
        choices = ORDERS if key == "order" else ("asc", "desc")
        if value not in choices:
            raise TermError(f"{key}: takes {one_of(choices)}.")
        if key == "order":
            self.order = ORDERS[value]
        else:
            self.descending = value == "desc"


def _joined(join: Callable[[Iterator[bool]], bool], parts: list[_Part]) -> _Part:
    if len(parts) == 1:
        return parts[0]
    tests = [part.test for part in sorted(parts, key=lambda part: part.slow)]
    return _Part(lambda entry: join(test(entry) for test in tests), any(p.slow for p in parts))
