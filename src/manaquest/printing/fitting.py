"""Chooses the size of a card's type, from an estimate of how its words will wrap.

The steps are those of web/src/print/sheets/card.css. In a browser, fit.ts then measures each card,
and takes further steps if the estimate fell short.
"""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple
from unicodedata import east_asian_width

SYMBOL: Final = re.compile(r"\{([A-Za-z0-9/]{1,5})\}")

_MM_A_POINT: Final = 25.4 / 72
_STEPS: Final = ((9, 24), (8.25, 18), (7.5, 13), (7, 10), (6.5, 8), (6.5, 0), (6, 0))
"""The size of the type in points, and the height in mm that is kept for the picture."""
_WIDTH: Final = 52.0
_HEIGHT: Final = 62.0
"""What the picture and the text share, in mm, under a name and a type of one line each."""
_LEADING: Final = 1.12
_GAP: Final = 0.4
_LONGEST_BLOCK: Final = 500
_HEADING_POINTS: Final = (10, 8.5, 7.5, 6.5)
_BOLD: Final = 1.08


class Block(NamedTuple):
    """A paragraph of a card's text box. `face` is the heading of its other face."""

    style: Literal["rules", "face", "scene", "note"]
    text: str


def ems(text: str) -> float:
    """Its width in Alegreya Sans, a little overestimated.

    >>> ems("{T}: Draw") < ems("{T}: DRAW") < ems("{T}: 引く引く")
    True
    """
    bare, symbols = SYMBOL.subn("", text)
    return 1.2 * symbols + sum(map(_letter_ems, bare))


def _letter_ems(letter: str) -> float:
    if letter in "MWmw@%—" or east_asian_width(letter) in "WF":
        return 0.8 if letter.islower() else 1.0
    return 0.26 if letter in " .,:;'iIljft" else 0.48 if "a" <= letter <= "z" else 0.62


def lines_of(text: str, points: float, width: float = _WIDTH) -> int:
    room, lines, used = width / (points * _MM_A_POINT), 1, 0.0
    for length in map(ems, text.split()):
        if used and used + length > room:
            lines, used = lines + 1, 0.0
        broken, used = divmod(used + length, room)
        lines, used = lines + int(broken), used + ems(" ")
    return lines


def heading_step(text: str) -> int:
    """The largest type in which it takes one line, or else the smallest."""
    fits = (n for n, size in enumerate(_HEADING_POINTS) if lines_of(text, size * _BOLD) == 1)
    return next(fits, len(_HEADING_POINTS) - 1)


def room_under(*headings: str) -> float:
    points = _HEADING_POINTS[-1]
    extra = sum(lines_of(text, points * _BOLD, _WIDTH * 0.8) - 1 for text in headings)
    return _HEIGHT - extra * points * _MM_A_POINT * _LEADING


def step_for(blocks: Sequence[Block], room: float) -> int | None:
    """None if they do not fit in type that can be read."""
    for step, (points, picture) in enumerate(_STEPS):
        lines = sum(
            lines_of(text, points * (_BOLD if style in ("face", "note") else 1)) + _GAP
            for style, text in blocks
        )
        if lines * points * _MM_A_POINT * _LEADING <= room - picture:
            return step
    return None


def shares(blocks: Sequence[Block], room: float) -> Iterator[tuple[tuple[Block, ...], int]]:
    """The blocks of each card that the text needs, with their step. Nearly all text needs one."""
    if (step := step_for(blocks, room)) is not None:
        yield tuple(blocks), step
        return
    share: list[Block] = []
    for style, text in blocks:
        for block in (Block(style, part) for part in textwrap.wrap(text, _LONGEST_BLOCK)):
            if share and step_for([*share, block], room) is None:
                yield tuple(share), _step_or_last(share, room)
                share = []
            share.append(block)
    yield tuple(share), _step_or_last(share, room)


def _step_or_last(blocks: Sequence[Block], room: float) -> int:
    step = step_for(blocks, room)
    return len(_STEPS) - 1 if step is None else step
