"""D6: drawing a room, turning it and laying it on the map."""

from random import Random
from typing import Final

from manaquest.engine.asking import pick
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.triggers import emit
from manaquest.formats.dungeon.features import add_feature
from manaquest.formats.dungeon.nodes import lock_of, things_given
from manaquest.formats.dungeon.plan import (
    CAPACITY,
    SIDE_NAMES,
    Module,
    Room,
    Square,
    Tile,
    beyond,
    facing,
    turnings,
)
from manaquest.formats.dungeon.state import Asking, Delve, Drawn, Happening, delve_of

_SIZES: Final = tuple(CAPACITY)


def draw(delve: Delve, chance: Random) -> tuple[Room, tuple[Module, ...]]:
    """Cards are drawn until a room comes up. The last card is always a room."""
    number = len(delve.scenario.rooms) - len(delve.rooms) + 1
    last = len(delve.rooms) == 1
    modules = list(delve.modules)
    due = [each for each in modules if last or number >= (each.latest or number + 1)]
    ready = [each for each in modules if each not in due and each.earliest <= number]
    while (place := chance.randrange(len(delve.rooms) + len(ready))) >= len(delve.rooms):
        due.append(ready.pop(place - len(delve.rooms)))
    for each in due:
        modules.remove(each)
    needed = max((_SIZES.index(each.smallest) for each in due), default=0)
    fitting = [n for n, each in enumerate(delve.rooms) if _SIZES.index(each.size) >= needed]
    if fitting and place not in fitting:
        place = chance.choice(fitting)
    room, rooms = delve.rooms[place], delve.rooms[:place] + delve.rooms[place + 1 :]
    delve.rooms, delve.modules = rooms, tuple(modules)
    return room, tuple(due)


def discover(game: Game, seat: int, square: Square, side: int) -> None:
    """A player opens a door that faces an empty square."""
    delve = delve_of(game)
    room, modules = draw(delve, game.state.chance())
    drawn = delve.drawn = Drawn(room, modules, beyond(square, side), facing(side), seat)
    ways = turnings(room.layout, drawn.entry)
    labels = [_label([door for door in doors if door != drawn.entry]) for doors in ways]
    doors = ways[pick(game, seat, labels, Asking.TURN_ROOM, f"Turn {room.card.name} to fit.")]
    delve.drawn = None
    holding = " and ".join(each.card.name for each in modules)
    found = f"{room.card.name}, with {holding}" if modules else room.card.name
    game.note(game.players[seat], f" opens the {SIDE_NAMES[side]} door: {found}.", rule="D6")
    lay(game, drawn.square, Tile(room, doors, modules), seat)
    if not delve.rooms:
        game.note("The room deck is empty, and the unopened doors are walls.", rule="D6")
        for each, tile in delve.plan.items():
            delve.change_tile(
                each, doors=tuple(s for s in tile.doors if beyond(each, s) in delve.plan)
            )


def lay(game: Game, square: Square, tile: Tile, seat: int = NOBODY) -> None:
    """A lock does not hold on a room that has its own key in it."""
    delve, parts = delve_of(game), tile.parts
    inside = {thing for e in parts for card in (e.card, *e.enemies) for thing in things_given(card)}
    keys = (key for each in parts if (key := lock_of(each.card)) and key not in inside)
    delve.plan = {**delve.plan, square: tile}
    features = tuple(add_feature(game, each.card, square) for each in parts)
    delve.change_tile(square, features=features, lock=next(keys, ""))
    emit(game, [Event(Happening.PLACE, features[0], features[0], seat)])


def _label(others: list[int]) -> str:
    sides = " and ".join(SIDE_NAMES[side] for side in others)
    return f"{'Doors' if others[1:] else 'A door'} to the {sides}"
