"""Finds the line of each key in TOML, which `tomllib` does not report."""

import re
import tomllib
from collections import Counter

KeyPath = tuple[str | int, ...]

_TOKEN = re.compile(
    r"""
    \#[^\n]*
    | (?P<token>
        \"\"\"(?:\\.|[^\\])*?\"{3,5} | '''.*?'{3,5} | "(?:\\.|[^"\\])*" | '[^']*'
        | [][{},=.] | [^][{},=.\s"'\#]+
    )
    """,
    re.VERBOSE | re.DOTALL,
)


def key_lines(text: str) -> dict[KeyPath, int]:
    r"""Where each value of valid TOML starts. A long string starts at its first line of text.

    >>> key_lines('a = 1\n[[b]]\nc = [\n"x"]')
    {('a',): 1, ('b',): 2, ('b', 0): 2, ('b', 0, 'c'): 3, ('b', 0, 'c', 0): 4}
    """
    return _Scanner(text).document()


def comments_in(text: str) -> list[str]:
    return [match[0].rstrip() for match in _TOKEN.finditer(text) if not match["token"]]


class _Scanner:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.tables_in: Counter[KeyPath] = Counter()
        self.tokens: list[tuple[str, int]] = []
        line, at = 1, 0
        for match in _TOKEN.finditer(text):
            line, at = line + text.count("\n", at, match.start()), match.start()
            if match["token"]:
                self.tokens.append((match["token"], line))
        self.tokens.reverse()

    def document(self) -> dict[KeyPath, int]:
        table: KeyPath = ()
        while self.tokens:
            if self.take("["):
                table = self.header()
            else:
                self.pair(table)
        return self.lines

    def take(self, token: str) -> bool:
        return self.tokens[-1][0] == token and bool(self.tokens.pop())

    def header(self) -> KeyPath:
        in_array, line = self.take("["), self.tokens[-1][1]
        path = self.key(())
        if in_array:
            self.tokens.pop()
            self.tables_in[path] += 1
            path = (*path, self.tables_in[path] - 1)
            self.lines[path] = line
        self.tokens.pop()
        return path

    def key(self, path: KeyPath) -> KeyPath:
        while True:
            word, line = self.tokens.pop()
            path = (*path, tomllib.loads(f"k = {word}")["k"] if word[0] in "\"'" else word)
            self.lines.setdefault(path, line)
            if not self.take("."):
                return path
            if path in self.tables_in:
                path = (*path, self.tables_in[path] - 1)

    def pair(self, table: KeyPath) -> None:
        path = self.key(table)
        self.take("=")
        self.value(path)

    def value(self, path: KeyPath) -> None:
        token, line = self.tokens.pop()
        self.lines[path] = line + token.startswith(('"""\n', "'''\n"))
        if token == "[":
            index = 0
            while not self.take("]"):
                self.value((*path, index))
                index += self.take(",")
        elif token == "{":
            while not self.take("}"):
                self.pair(path)
                self.take(",")
        else:  # Decimals and times are several tokens.
            while self.tokens and self.tokens[-1][1] == line and self.tokens[-1][0] not in ",]}":
                self.tokens.pop()
