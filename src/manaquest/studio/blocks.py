"""Moves whole `[[tables]]` as lines of text.

To tomlkit a comment above a table ends the table before, so it would go with the wrong one.
Each function raises `LookupError` for a value that is not written under a header.
"""

from manaquest.library.content.lines import KeyPath, key_lines


def without(text: str, path: KeyPath) -> str:
    lines = text.split("\n")
    start, end = _block(text, path)
    start -= start > 0 and not lines[start - 1].strip()
    return "\n".join(lines[:start] + lines[end:])


def swapped(text: str, one: KeyPath, other: KeyPath) -> str:
    lines = text.split("\n")
    (a, b), (c, d) = sorted((_block(text, one), _block(text, other)))
    return "\n".join(lines[:a] + lines[c:d] + lines[b:c] + lines[a:b] + lines[d:])


def added(text: str, key: str, tables: str) -> str:
    """After the last table under `key`, or else at the end."""
    lines = text.rstrip("\n").split("\n")
    last = max((path for path in key_lines(text) if path[0] == key and len(path) == 2), default=())
    end = _block(text, last)[1] if last else len(lines)
    return "\n".join([*lines[:end], "", tables.strip("\n"), *lines[end:], ""])


def _block(text: str, path: KeyPath) -> tuple[int, int]:
    """From the comment that sits right on its header, to its last value."""
    lines, starts = text.split("\n"), key_lines(text)
    start = starts[path] - 1
    if not lines[start].lstrip().startswith("["):
        raise LookupError(path)
    others = (line - 1 for key, line in starts.items() if key[: len(path)] != path)
    end = min((line for line in others if line > start), default=len(lines))
    while not lines[end - 1].strip() or _is_comment(lines[end - 1]):
        end -= 1
    while start and _is_comment(lines[start - 1]):
        start -= 1
    return start, end


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")
