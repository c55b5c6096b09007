"""What this format's phrases do. Outside a delve, they do nothing."""

from collections.abc import Callable
from typing import TypeVar

from manaquest.cards import tree as t
from manaquest.engine.asking import pick
from manaquest.engine.context import Context
from manaquest.engine.dependence import STEADY
from manaquest.engine.dispatch import (
    amount,
    decides,
    performs,
    permanents,
    seats,
    selects,
    tests,
)
from manaquest.engine.entities import Entity, Player
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.formats.dungeon import doors, loot, wounds
from manaquest.formats.dungeon import nodes as n
from manaquest.formats.dungeon.exploring import open_door
from manaquest.formats.dungeon.places import enemies_in, square_of, viewpoint
from manaquest.formats.dungeon.plan import SIDE_NAMES, Square, beyond, blank_sides
from manaquest.formats.dungeon.room_deck import discover
from manaquest.formats.dungeon.state import Asking, Delve, delve_of

E = TypeVar("E", bound=t.Effect)
Handler = Callable[[Game, E, Context], None]

STEADY.add(n.InThisRoom)  # Whatever moves from room to room has the layers worked out again.


def _in_a_delve(game: Game) -> bool:
    return isinstance(game.state.format_state, Delve)


def _performs(kind: type[E]) -> Callable[[Handler[E]], None]:
    def register(handler: Handler[E]) -> None:
        def guarded(game: Game, effect: E, context: Context) -> None:
            if _in_a_delve(game):
                handler(game, effect, context)

        performs(kind)(guarded)

    return register


def _this_room(game: Game, context: Context) -> Square:
    """For the special rules, which are in no room, it is that of the player whose turn it is."""
    delve = delve_of(game)
    return viewpoint(game, context) or delve.heroes[delve.last_player].spot.square


def _players(game: Game, who: t.Selector, context: Context) -> list[int]:
    return [each.id for each in seats(game, who, context) if each.is_player]


def _named(game: Game, thing: str, context: Context) -> str:
    source = game.last_known(context.source)
    return n.thing_name(thing, source.name if source else "")


@selects(n.TheDungeon)
def _the_dungeon(game: Game, _: n.TheDungeon, __: Context) -> list[Player]:
    return [each for each in game.players if not each.is_player]


@tests(n.InThisRoom)
def _in_this_room(game: Game, _: n.InThisRoom, each: Entity, context: Context) -> bool:
    return _in_a_delve(game) and square_of(game, each) == _this_room(game, context)


@decides(n.RoomIsClear)
def _room_is_clear(game: Game, _: n.RoomIsClear, context: Context) -> bool:
    return _in_a_delve(game) and not enemies_in(game, _this_room(game, context))


@decides(n.Carries)
def _carries(game: Game, condition: n.Carries, context: Context) -> bool:
    thing, bearers = _named(game, condition.thing, context), condition.player
    bearers = bearers.among if isinstance(bearers, t.Choice) else bearers
    return _in_a_delve(game) and any(
        thing in delve_of(game).heroes[seat].things for seat in _players(game, bearers, context)
    )


@_performs(n.FindThing)
def _find(game: Game, effect: n.FindThing, context: Context) -> None:
    things, room = (_named(game, effect.thing, context),), _this_room(game, context)
    finders = _players(game, effect.player, context) if effect.player else []
    present = [seat for seat in finders if delve_of(game).heroes[seat].spot.square == room]
    for seat in present:
        loot.give_things(game, seat, things)
    if not present:
        loot.drop_things(game, room, things)


@_performs(n.GiveUpThing)
def _give_up(game: Game, effect: n.GiveUpThing, context: Context) -> None:
    delve, thing = delve_of(game), _named(game, effect.thing, context)
    context.done = False
    for seat in _players(game, effect.player, context):
        if thing in (held := delve.heroes[seat].things):
            delve.change_hero(seat, things=tuple(each for each in held if each != thing))
            game.note(game.players[seat], f" gives up the {thing}.")
            context.done = True


@_performs(n.UnlockRooms)
def _unlock(game: Game, _: n.UnlockRooms, __: Context) -> None:
    delve = delve_of(game)
    for square, tile in delve.plan.items():
        if tile.lock:
            delve.change_tile(square, lock="")
            game.note(f"{tile.name} is unlocked.", rule="D11")


@_performs(n.RevealRooms)
def _reveal_rooms(game: Game, _: n.RevealRooms, context: Context) -> None:
    delve, square = delve_of(game), _this_room(game, context)
    for seat in _players(game, t.YOU, context):
        for side in delve.plan[square].doors:
            if delve.rooms and beyond(square, side) not in delve.plan:
                discover(game, seat, square, side)
                if not delve.plan[beyond(square, side)].lock:
                    open_door(delve, square, side)
    refresh(game)


@_performs(n.AddDoor)
def _add_door(game: Game, _: n.AddDoor, context: Context) -> None:
    delve, square = delve_of(game), _this_room(game, context)
    sides = blank_sides(delve.plan, square) if delve.rooms else []
    for seat in _players(game, t.YOU, context) if sides else ():
        labels = [f"To the {SIDE_NAMES[side]}" for side in sides]
        place = pick(game, seat, labels, Asking.ADD_DOOR, "Choose where the new door is.", context)
        doors.add_door(game, seat, square, sides[place])


@_performs(n.BarTheWayBack)
def _bar_the_way_back(game: Game, _: n.BarTheWayBack, context: Context) -> None:
    delve = delve_of(game)
    for seat in _players(game, t.YOU, context):
        spot, tile = delve.heroes[seat].spot, delve.tile_of(seat)
        if spot.came_by in tile.doors:
            doors_left, opened = (
                tuple(side for side in sides if side != spot.came_by)
                for sides in (tile.doors, tile.opened)
            )
            delve.change_tile(spot.square, doors=doors_left, opened=opened)
            game.note("The way back is barred behind ", game.players[seat], ".", rule="D7")
            refresh(game)


@_performs(n.ExtraMoves)
def _extra_moves(game: Game, effect: n.ExtraMoves, context: Context) -> None:
    delve, count = delve_of(game), max(0, amount(game, effect.count, context))
    for seat in _players(game, effect.player, context):
        delve.change_hero(seat, extra_moves=delve.heroes[seat].extra_moves + count)
        game.note(game.players[seat], f" gets {count} extra Move{'s' * (count != 1)}.")


@_performs(n.ExtraActions)
def _extra_actions(game: Game, effect: n.ExtraActions, context: Context) -> None:
    count = max(0, amount(game, effect.count, context))
    for seat in _players(game, effect.player, context):
        if seat in game.state.turn.active:
            delve_of(game).actions += count
            game.note(game.players[seat], f" gets {count} extra action{'s' * (count != 1)}.")


@_performs(n.FindLoot)
def _find_loot(game: Game, effect: n.FindLoot, context: Context) -> None:
    for seat in _players(game, effect.player, context):
        loot.find_loot(game, seat)


@_performs(n.RestoreHealth)
def _restore_health(game: Game, effect: n.RestoreHealth, context: Context) -> None:
    size = None if effect.amount is None else amount(game, effect.amount, context)
    wounds.heal(game, permanents(game, effect.what, context), size)
