"""D16: crossing rooms, and the shortest ways over the map. All of it is pure."""

from collections.abc import Collection
from heapq import heappop, heappush

from msgspec import Struct

from manaquest.formats.dungeon.plan import START, Plan, Square, beyond, facing


class Spot(Struct, frozen=True):
    """Where someone stands: `progress` Moves into a room from the side `came_by`."""

    square: Square = START
    came_by: int | None = None
    progress: int = 0


class Route(Struct, frozen=True):
    """The side by which each room on the way is left, and the Moves that it all takes."""

    sides: tuple[int, ...]
    moves: int


def moves_to_leave(plan: Plan, spot: Spot, side: int) -> int:
    if side == spot.came_by:
        return spot.progress + 1
    return plan[spot.square].traverse - spot.progress


def after_a_move(plan: Plan, spot: Spot, side: int) -> Spot:
    """One Move toward a door. The last one goes through it."""
    if moves_to_leave(plan, spot, side) == 1:
        return Spot(beyond(spot.square, side), facing(side))
    return Spot(spot.square, spot.came_by, spot.progress + (-1 if side == spot.came_by else 1))


def routes(
    plan: Plan, spot: Spot, keys: Collection[str] = (), *, opens_doors: bool = True
) -> dict[Square, Route]:
    """The shortest way to each room that can be reached, and to each empty square behind a door."""
    found: dict[Square, Route] = {}
    passed = set()
    waiting: list[tuple[int, tuple[int, ...], Spot]] = [(0, (), spot)]
    while waiting:
        moves, sides, here = heappop(waiting)
        if here in passed:
            continue
        passed.add(here)
        found.setdefault(here.square, Route(sides, moves))
        if tile := plan.get(here.square):
            for side in tile.doors if opens_doors else tile.opened:
                there = beyond(here.square, side)
                if there not in plan or not plan[there].lock or plan[there].lock in keys:
                    total = moves + moves_to_leave(plan, here, side)
                    heappush(waiting, (total, (*sides, side), Spot(there, facing(side))))
    return found
