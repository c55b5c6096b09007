"""D9, D10, D16: moving, entering a room, and clearing it."""

from typing import Final

from msgspec.structs import replace

from manaquest.cards.zones import Zone
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.triggers import emit
from manaquest.engine.zones import move
from manaquest.formats.dungeon import enemies, features
from manaquest.formats.dungeon.places import enemies_in, players_in
from manaquest.formats.dungeon.plan import SIDE_NAMES, Square, beyond, facing, is_one_way
from manaquest.formats.dungeon.room_deck import discover
from manaquest.formats.dungeon.routes import Spot, after_a_move, moves_to_leave
from manaquest.formats.dungeon.state import Delve, Happening, delve_of, dungeon_of

PLANAR_DIE: Final = ("chaos", "planeswalk", "blank", "blank", "blank", "blank")


def take_a_move(game: Game, seat: int, side: int) -> None:
    delve, player = delve_of(game), game.players[seat]
    spot = delve.heroes[seat].spot
    there = after_a_move(delve.plan, spot, side)
    if there.square == spot.square:
        delve.change_hero(seat, spot=there)
        left = moves_to_leave(delve.plan, there, side)
        words = f" crosses {delve.tile_of(seat).name} to the {SIDE_NAMES[side]}: {left} to go."
        game.note(player, words, rule="D16")
        return
    if there.square not in delve.plan:
        discover(game, seat, spot.square, side)
    tile = delve.plan[there.square]
    if tile.lock:
        if tile.lock not in delve.heroes[seat].things:
            game.note(f"{tile.name} is locked. It needs the {tile.lock}.", rule="D11")
            return
        game.note(player, f" unlocks {tile.name} with the {tile.lock}.", rule="D11")
        delve.change_tile(there.square, lock="")
    if is_one_way(delve.plan, spot.square, side):
        game.note("The door is one-way: from the other side it is a wall.", rule="D7")
    open_door(delve, spot.square, side)
    enter(game, seat, there)


def open_door(delve: Delve, square: Square, side: int) -> None:
    for each, door in ((square, side), (beyond(square, side), facing(side))):
        tile = delve.plan[each]
        if door in tile.doors and door not in tile.opened:
            delve.change_tile(each, opened=(*tile.opened, door))


def enter(game: Game, seat: int, spot: Spot) -> None:
    delve, square = delve_of(game), spot.square
    tile = delve.plan[square]
    delve.change_hero(seat, spot=spot)
    borrowed = (e.id for e in game.permanents if e.controller == seat and e.id in delve.foes)
    delve.foes = {**delve.foes, **{id: replace(delve.foes[id], spot=spot) for id in borrowed}}
    delve.change_tile(square, entered=True, lurkers=())
    features.address(game, seat)
    refresh(game)
    game.note(game.players[seat], f" enters {tile.name}.", rule="" if tile.entered else "D9")
    detail = "again" if tile.entered else "first"
    emit(game, [Event(Happening.ARRIVE, NOBODY, tile.features[0], seat, 1, detail)])
    for lurker in move(game, [game.objects[id] for id in tile.lurkers], Zone.BATTLEFIELD):
        game.note(lurker, " is back.", rule="D2")
    if not tile.entered:
        for scene in filter(None, (each.scene for each in tile.parts)):
            game.note(scene)
        _wake(game, seat, square, list(tile.features))
    elif not enemies_in(game, square):
        _roll(game, seat, square)


def _roll(game: Game, seat: int, square: Square) -> None:
    delve, player = delve_of(game), game.players[seat]
    tile, face = delve.plan[square], game.state.chance().choice(PLANAR_DIE)
    emit(game, [Event(Happening.DIE, NOBODY, tile.features[0], seat, 1, face)])
    if face == "chaos":
        game.note(player, f" rolls chaos: {tile.name} stirs again.", rule="D10")
        _wake(game, seat, square, features.repeating(tile))
    elif face == "planeswalk":
        game.note(player, " rolls planeswalk, and gets an extra Move.", rule="D10")
        delve.change_hero(seat, extra_moves=delve.heroes[seat].extra_moves + 1)
    else:
        game.note(player, " rolls the planar die, and nothing stirs.", rule="D10")


def _wake(game: Game, seat: int, square: Square, woken: list[int]) -> None:
    delve = delve_of(game)
    tile, bands = delve.plan[square], delve.scenario.bands
    parts = zip(tile.features, tile.parts, strict=True)
    cards = [card for id, each in reversed(list(parts)) if id in woken for card in each.enemies]
    for _ in range(tile.room.bands if bands else 0):
        cards += game.state.chance().choice(bands)
    delve.used = tuple(id for id in delve.used if id not in woken)
    delve.change_tile(square, contested=True)
    enemies.spawn(game, cards, Spot(square))
    features.announce(game, Happening.WAKE, woken, seat)


def notice_a_cleared_room(game: Game) -> bool:
    """D9. Asked with the stack empty, so that a room's own effect has had its say."""
    delve = delve_of(game)
    for square, tile in delve.plan.items():
        if tile.contested and not enemies_in(game, square):
            delve.change_tile(square, contested=False, cleared=True)
            present = players_in(game, square) or [dungeon_of(game).id]
            seat = delve.last_player if delve.last_player in present else present[0]
            if not tile.cleared:
                game.note(f"{tile.name} is clear, and can be looted.", rule="D27")
            cleared = features.repeating(tile) if tile.cleared else tile.features
            features.announce(game, Happening.CLEAR, cleared, seat)
            return True
    return False
