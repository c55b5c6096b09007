"""Text to tokens."""

import re
from typing import Final, NamedTuple

TOKEN: Final = re.compile(
    r"""
      "[^"]*"                       # a quoted ability
    | «[^»]*»                       # a card's name
    | \{[^{}\s]*\}                  # a symbol
    | [+-]?[\dxX*]+/[+-]?[\dxX*]+   # a size, or a change of size
    | 's\b
    | (?:and/or|\w+(?:-\w+|'(?!s\b)\w+)*)
    | \S
    """,
    re.VERBOSE,
)
_NEW_SENTENCE = re.compile(r"\s*$|\s+[A-Z~•¶]")


class Token(NamedTuple):
    word: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    """Words are put in lower case. A stop or comma that a quotation swallowed is given back.

    >>> [token.word for token in tokenize("Its owner's Elf can't get +1/+1.")]
    ['its', 'owner', "'s", 'elf', "can't", 'get', '+1/+1', '.']
    """
    tokens = []
    for match in TOKEN.finditer(text):
        word, (start, end) = match.group(), match.span()
        if word == "'":
            word = "'s"
        tokens.append(Token(word if word[0] in '"«' else word.lower(), start, end))
        if word.endswith(',"') or (
            word.endswith(('."', ".'\"")) and _NEW_SENTENCE.match(text, end)
        ):
            tokens.append(Token(word.rstrip("'\"")[-1], end, end))
    return tokens
