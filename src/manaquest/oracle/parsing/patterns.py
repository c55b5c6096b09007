"""The notation that pieces of grammar are written in.

`word`, `this|that`, `(these words|those words)`, `[optional words]`, `card[s]`, `{name:category}`,
`{category}`, and `{{t}}` for a symbol. A slot called `_` is matched and thrown away.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Slot(NamedTuple):
    name: str
    category: str


class Group(NamedTuple):
    options: tuple["Items", ...]


Items = tuple[str | Slot | Group, ...]

_WORD = r"[\w'+/-]+(?:\[e?s\])?"
_PART = re.compile(rf"\{{\{{.*?\}}\}}|\{{.*?\}}|{_WORD}(?:\|{_WORD})*|\S")


def parse_pattern(pattern: str) -> Items:
    """Inside brackets a bar parts whole phrases; outside, it parts single words.

    >>> parse_pattern("draw {count:number} card[s]")[1]
    Slot(name='count', category='number')
    """
    (items,) = _options(iter(_PART.findall(pattern)), "", pattern)
    return items


def _options(parts: Iterator[str], closer: str, pattern: str) -> tuple[Items, ...]:
    options: list[list[str | Slot | Group]] = [[]]
    for part in parts:
        if part == closer:
            return tuple(map(tuple, options))
        if part == "(":
            options[-1].append(Group(_options(parts, ")", pattern)))
        elif part == "[":
            options[-1].append(Group((*_options(parts, "]", pattern), ())))
        elif part == "|":
            options.append([])
        elif "|" in part and closer:
            first, *others = part.split("|")
            options[-1].append(_item(first))
            options.extend([_item(word)] for word in others)
        else:
            options[-1].append(_item(part))
    if closer:
        raise ValueError(f'the pattern "{pattern}" lacks a "{closer}"')
    return tuple(map(tuple, options))


def _item(part: str) -> str | Slot | Group:
    if part.startswith("{{"):
        return part[1:-1]
    if part.startswith("{"):
        name, _, category = part[1:-1].partition(":")
        return Slot(name, category or name)
    if "|" in part:
        return Group(tuple((_item(word),) for word in part.split("|")))
    if part.endswith("]"):
        stem, ending = part[:-1].split("[")
        return Group(((stem,), (stem + ending,)))
    return part
