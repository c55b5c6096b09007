"""D4-D7, D18: the floor plan. Rooms are squares on a grid, and y grows to the south."""

from collections.abc import Iterator, Mapping
from typing import Final, Literal

from msgspec import Struct

from manaquest.cards.card import Card

Square = tuple[int, int]
Size = Literal["mini", "small", "medium", "large", "colossal"]
Layout = Literal["one", "opposite", "adjacent", "three", "four"]
Passage = Literal["wall", "unexplored", "shut", "open", "locked"]
"""`unexplored` is a door that faces an empty square, and `shut` one that faces a room."""

START: Final[Square] = (0, 0)
SIDES: Final = (0, 1, 2, 3)
SIDE_NAMES: Final = ("north", "east", "south", "west")
_STEPS: Final = ((0, -1), (1, 0), (0, 1), (-1, 0))

CAPACITY: Final[dict[Size, int | None]] = {
    "mini": 6,
    "small": 12,
    "medium": 24,
    "large": 36,
    "colossal": None,
}
TRAVERSE: Final[dict[Size, int]] = {"mini": 1, "small": 1, "medium": 2, "large": 3, "colossal": 4}
LAYOUTS: Final[dict[Layout, tuple[int, ...]]] = {
    "one": (0,),
    "opposite": (0, 2),
    "adjacent": (0, 1),
    "three": (0, 1, 2),
    "four": SIDES,
}


class Room(Struct, frozen=True):
    """A room card. `bands` is how many of the scenario's bands of enemies it holds."""

    card: Card
    size: Size
    layout: Layout
    scene: str = ""
    bands: int = 0
    enemies: tuple[Card, ...] = ()


class Module(Struct, frozen=True):
    """A module card, which comes with room `earliest` to `latest`. Any Boss is its first enemy."""

    card: Card
    scene: str = ""
    enemies: tuple[Card, ...] = ()
    repeats: bool = False
    earliest: int = 1
    latest: int | None = None
    smallest: Size = "mini"


class Tile(Struct, frozen=True):
    """A room on the map. `doors` and `opened` are sides, and `lock` names the key that it needs.

    `features` are the ids of the objects that carry the room's text and then each module's.
    `floor` has the ids of loot left lying, and `things` the names of keys and the like.
    `lurkers` are the ids of enemies that were sent to a hand or library (D2).
    """

    room: Room
    doors: tuple[int, ...]
    modules: tuple[Module, ...] = ()
    opened: tuple[int, ...] = ()
    lock: str = ""
    features: tuple[int, ...] = ()
    entered: bool = False
    cleared: bool = False
    """Whether it has ever been, so that it can be looted (D27)."""
    contested: bool = False
    """Whether it is yet to be cleared of those who are, or were just now, in it."""
    looted: bool = False
    floor: tuple[int, ...] = ()
    things: tuple[str, ...] = ()
    lurkers: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.room.card.name

    @property
    def parts(self) -> tuple[Room | Module, ...]:
        """One for each of its features."""
        return (self.room, *self.modules)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(part.card.name for part in self.parts)

    @property
    def capacity(self) -> int | None:
        return CAPACITY[self.room.size]

    @property
    def traverse(self) -> int:
        """T3."""
        return TRAVERSE[self.room.size]


Plan = Mapping[Square, Tile]


def beyond(square: Square, side: int) -> Square:
    across, down = _STEPS[side]
    return square[0] + across, square[1] + down


def facing(side: int) -> int:
    return (side + 2) % 4


def turnings(layout: Layout, entry: int) -> list[tuple[int, ...]]:
    """D6: the sets of doors that a room can be turned to, with one on the side `entry`.

    >>> turnings("adjacent", 2)
    [(1, 2), (2, 3)]
    """
    turned = (tuple(sorted((door + by) % 4 for door in LAYOUTS[layout])) for by in SIDES)
    return sorted({doors for doors in turned if entry in doors})


def passage(plan: Plan, square: Square, side: int) -> Passage:
    """D7: what a side of a room is, to those in it."""
    tile = plan[square]
    if side not in tile.doors:
        return "wall"
    other = plan.get(beyond(square, side))
    if other is None:
        return "unexplored"
    return "locked" if other.lock else "open" if side in tile.opened else "shut"


def is_one_way(plan: Plan, square: Square, side: int) -> bool:
    """D7: whether a door leads out of this room, and is a wall from the other side."""
    other = plan.get(beyond(square, side))
    return side in plan[square].doors and other is not None and facing(side) not in other.doors


def blank_sides(plan: Plan, square: Square) -> list[int]:
    """D8: those that face an empty square."""
    return [s for s in SIDES if s not in plan[square].doors and beyond(square, s) not in plan]


def line_of_sight(plan: Plan, square: Square, side: int) -> Iterator[Square]:
    """D18: the rooms seen through one side, nearest first."""
    while side in plan[square].opened and (square := beyond(square, side)) in plan:
        yield square


def sight(plan: Plan, square: Square) -> list[Square]:
    """D18: the room itself, and then all that is seen from it."""
    return [square, *(each for s in plan[square].opened for each in line_of_sight(plan, square, s))]


def sees(plan: Plan, viewer: Square, square: Square) -> bool:
    return viewer == square or side_seen_through(plan, viewer, square) is not None


def side_seen_through(plan: Plan, viewer: Square, square: Square) -> int | None:
    across, down = square[0] - viewer[0], square[1] - viewer[1]
    if bool(across) == bool(down):
        return None
    side = (1 if across > 0 else 3) if across else (2 if down > 0 else 0)
    return side if square in line_of_sight(plan, viewer, side) else None
