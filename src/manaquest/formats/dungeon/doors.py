"""D8: the ways out of a dead end. All but the last two functions are pure."""

from collections.abc import Iterable, Sequence

from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.triggers import emit
from manaquest.formats.dungeon.nodes import things_given
from manaquest.formats.dungeon.plan import (
    SIDE_NAMES,
    SIDES,
    Square,
    beyond,
    blank_sides,
    facing,
    is_one_way,
    passage,
)
from manaquest.formats.dungeon.routes import Route, routes
from manaquest.formats.dungeon.state import Delve, Happening, delve_of


def routes_of(delve: Delve, seat: int) -> dict[Square, Route]:
    hero = delve.heroes[seat]
    return routes(delve.plan, hero.spot, hero.things)


def reach_of(delve: Delve, party: Iterable[int]) -> set[Square]:
    return {square for seat in party for square in routes_of(delve, seat)}


def is_unexplored(delve: Delve, square: Square) -> bool:
    return square not in delve.plan or not delve.plan[square].entered


def may_dig(delve: Delve, party: Iterable[int]) -> bool:
    """Whether cards are left, and the party can reach no door that it can open."""
    return bool(delve.rooms) and not any(is_unexplored(delve, e) for e in reach_of(delve, party))


def ways_back(delve: Delve, square: Square, reach: Iterable[Square]) -> list[int]:
    """The sides of a room with a one-way door from one that is out of reach."""
    plan = delve.plan
    return [
        side
        for side in SIDES
        if (other := beyond(square, side)) in plan
        and is_one_way(plan, other, facing(side))
        and not plan[other].lock
        and other not in reach
    ]


def leads(delve: Delve, permanents: Iterable[GameObject], thing: str) -> list[Square]:
    """The rooms in which a thing lies, or may yet be found."""
    found = [
        delve.foes[each.id].spot.square
        for each in permanents
        if each.id in delve.foes and each.card and thing in things_given(each.card)
    ]
    for square, tile in delve.plan.items():
        parts = zip(tile.features, tile.parts, strict=True)
        if thing in tile.things or any(
            (id not in delve.used and thing in things_given(each.card))
            or (not tile.entered and any(thing in things_given(card) for card in each.enemies))
            for id, each in parts
        ):
            found.append(square)
    return found


def may_break_in(
    delve: Delve, party: Sequence[int], permanents: Iterable[GameObject], key: str
) -> bool:
    """Whether a lock is all that is left: no room can be added, and its key cannot be had."""
    reach = reach_of(delve, party)
    return not (
        any(key in delve.heroes[seat].things for seat in party)
        or any(is_unexplored(delve, e) or ways_back(delve, e, reach) for e in reach)
        or (delve.rooms and any(blank_sides(delve.plan, each) for each in reach))
        or not reach.isdisjoint(leads(delve, permanents, key))
    )


def forcible(
    delve: Delve, seat: int, party: Sequence[int], permanents: Sequence[GameObject]
) -> list[int]:
    """The sides of a player's room whose doors they may force."""
    plan, square = delve.plan, delve.heroes[seat].spot.square
    sides = ways_back(delve, square, ())
    sides = sides and ways_back(delve, square, routes_of(delve, seat))
    locked = (side for side in plan[square].doors if passage(plan, square, side) == "locked")
    keys = ((side, plan[beyond(square, side)].lock) for side in locked)
    return sides + [side for side, key in keys if may_break_in(delve, party, permanents, key)]


def add_door(game: Game, seat: int, square: Square, side: int) -> None:
    delve = delve_of(game)
    tile = delve.plan[square]
    other = delve.plan.get(beyond(square, side))
    opened = (side,) if other and facing(side) in other.opened else ()
    delve.change_tile(square, doors=tuple(sorted((*tile.doors, side))), opened=tile.opened + opened)
    game.note(game.players[seat], f" finds a door in the {SIDE_NAMES[side]} wall.", rule="D8")
    emit(game, [Event(Happening.DOOR, NOBODY, tile.features[0], seat, side)])


def force(game: Game, seat: int, side: int) -> None:
    delve = delve_of(game)
    square = delve.heroes[seat].spot.square
    if passage(delve.plan, square, side) == "locked":
        delve.change_tile(beyond(square, side), lock="")
        game.note(game.players[seat], " breaks the lock.", rule="D8")
    else:
        add_door(game, seat, square, side)
