"""Colours and mana costs (CR 105, 107.4, 202)."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Final

from msgspec import Struct

COLORS: Final = "WUBRG"
MANA_TYPES: Final = "WUBRGC"
COLOR_NAMES: Final = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}

_COST = re.compile(r"(\{[^{}]+\})*")
_PIP = re.compile(r"[WUBRGCS]|[WUBRGC2]/[WUBRG]|[WUBRGC](/[WUBRG])?/P")


class ManaCostError(ValueError):
    """Text that is no mana cost."""


class ManaCost(Struct, frozen=True, cache_hash=True):
    """`pips` holds every symbol but numbers and X, without braces: `R`, `G/W`, `2/B`, `U/P`."""

    generic: int = 0
    pips: tuple[str, ...] = ()
    xs: int = 0

    def __add__(self, other: "ManaCost") -> "ManaCost":
        return ManaCost(self.generic + other.generic, self.pips + other.pips, self.xs + other.xs)

    def __str__(self) -> str:
        generic = [str(self.generic)] if self.generic or not (self.pips or self.xs) else []
        return "".join(f"{{{symbol}}}" for symbol in ["X"] * self.xs + generic + [*self.pips])

    @property
    def value(self) -> int:
        """CR 202.3: the mana value, with X as 0."""
        value = self.generic
        for pip in self.pips:
            value += 2 if pip[0] == "2" else 1
        return value

    @property
    def colors(self) -> frozenset[str]:
        return frozenset(letter for pip in self.pips for letter in pip if letter in COLORS)

    def with_x(self, x: int) -> "ManaCost":
        return ManaCost(self.generic + x * self.xs, self.pips) if self.xs else self

    def plus_generic(self, amount: int) -> "ManaCost":
        """CR 118.7a: a reduction takes generic mana only, and stops at none."""
        return ManaCost(max(0, self.generic + amount), self.pips, self.xs)

    def times(self, count: int) -> "ManaCost":
        return ManaCost(self.generic * count, self.pips * count, self.xs * count)

    def less(self, reduction: "ManaCost") -> "ManaCost":
        """Each symbol takes one that its colour could pay, and no generic mana.

        >>> str(parse_mana_cost("{2}{W}{B/G}").less(parse_mana_cost("{1}{G}{G}")))
        '{1}{W}'
        """
        pips = list(self.pips)
        for pip in reduction.pips:
            if fitting := [own for own in pips if pip == own or pip in own.split("/")]:
                pips.remove(min(fitting, key=len))
        return ManaCost(max(0, self.generic - reduction.generic), tuple(pips), self.xs)


FREE: Final = ManaCost()


@cache
def parse_mana_cost(text: str) -> ManaCost:
    """Read a cost as it is printed.

    >>> parse_mana_cost("{X}{2}{G/W}").value
    3
    """
    if not _COST.fullmatch(text):
        raise ManaCostError(f'"{text}" is no mana cost. Put each symbol in braces: "{{2}}{{R}}".')
    generic, xs, pips = 0, 0, []
    for symbol in re.findall(r"\{([^{}]+)\}", text.upper()):
        if symbol.isascii() and symbol.isdigit() and len(symbol) < 10:
            generic += int(symbol)
        elif symbol == "X":
            xs += 1
        elif _PIP.fullmatch(symbol):
            pips.append(symbol)
        else:
            raise ManaCostError(f'"{{{symbol}}}" in "{text}" is no mana symbol.')
    return ManaCost(generic, tuple(pips), xs)


def colors_named(names: Iterable[str]) -> str:
    """
    >>> colors_named(["Blue", "Green"])
    'UG'
    """
    letters = {name: letter for letter, name in COLOR_NAMES.items()}
    return "".join(letters[name.lower()] for name in names)
