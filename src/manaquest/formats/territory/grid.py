"""T3, T7: the squares. They are numbered from a1, the south-west corner, along each row."""

from functools import cache
from typing import Final, Literal

WIDTH: Final = 8
SQUARES: Final = range(WIDTH * WIDTH)

Edge = Literal["south", "west", "north", "east"]
Neighbours = tuple[tuple[int, ...], ...]

EDGES: Final[dict[int, tuple[Edge, ...]]] = {
    2: ("south", "north"),
    4: ("south", "west", "north", "east"),
}
"""Where each seat sits, by the number of players. Turns pass to the left."""
_ROWS: Final[dict[Edge, range]] = {
    "south": SQUARES[:WIDTH],
    "west": SQUARES[::WIDTH],
    "north": SQUARES[-WIDTH:],
    "east": SQUARES[WIDTH - 1 :: WIDTH],
}


def name_of(square: int) -> str:
    """
    >>> name_of(0), name_of(10), name_of(63)
    ('a1', 'c2', 'h8')
    """
    row, column = divmod(square, WIDTH)
    return f"{'abcdefgh'[column]}{row + 1}"


def starting_row(seat: int, players: int) -> range:
    return _ROWS[EDGES[players][seat]]


def starting_squares(seat: int, players: int) -> range:
    """T6: with four players, no corner."""
    row = starting_row(seat, players)
    return row[1:-1] if players == len(_ROWS) else row


@cache
def distances(diagonals: bool) -> tuple[tuple[int, ...], ...]:
    """The steps from each square to each other."""

    def between(square: int, other: int) -> int:
        rows, columns = abs(square // WIDTH - other // WIDTH), abs(square % WIDTH - other % WIDTH)
        return max(rows, columns) if diagonals else rows + columns

    return tuple(tuple(between(square, other) for other in SQUARES) for square in SQUARES)


@cache
def neighbours(diagonals: bool) -> Neighbours:
    """
    >>> neighbours(False)[0], neighbours(True)[0]
    ((1, 8), (1, 8, 9))
    """
    return tuple(tuple(n for n in SQUARES if steps[n] == 1) for steps in distances(diagonals))
