"""D25-D27: loot, and the keys and other things that players carry.

A card in a loot slot lies in its player's hand, so that every effect finds it there.
"""

from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.triggers import emit
from manaquest.engine.zones import add_card, cease_to_exist
from manaquest.formats.dungeon.plan import Square
from manaquest.formats.dungeon.state import (
    LOOT_SLOTS,
    Asking,
    Happening,
    Pile,
    delve_of,
    dungeon_of,
)


def carried(game: Game, seat: int) -> list[GameObject]:
    return [game.objects[id] for id in delve_of(game).heroes[seat].loot if id in game.objects]


def free_slots(game: Game, seat: int) -> None:
    """D25: a card that is cast, or leaves in any other way, frees its slot."""
    delve = delve_of(game)
    if not all(id in game.objects for id in delve.heroes[seat].loot):
        delve.change_hero(seat, loot=tuple(each.id for each in carried(game, seat)))


def find_loot(game: Game, seat: int) -> None:
    """D27: shuffle the loot deck, and draw."""
    delve = delve_of(game)
    if not delve.loot:
        return
    place = game.state.chance().randrange(len(delve.loot))
    card, delve.loot = delve.loot[place], delve.loot[:place] + delve.loot[place + 1 :]
    square = delve.heroes[seat].spot.square
    item = add_card(game, card, dungeon_of(game).id, Pile.FLOOR)
    delve.change_tile(square, floor=(*delve.plan[square].floor, item.id))
    game.note(game.players[seat], " finds ", item, ".", rule="D27")
    emit(game, [Event(Happening.LOOT, item.id, delve.plan[square].features[0], seat)])
    if len(pack := carried(game, seat)) < LOOT_SLOTS:
        prompt = f"Take {item.name}? If not, it lies here."
        if choose(game, seat, [item], 0, 1, Asking.TAKE_LOOT, prompt):
            _take(game, seat, item)
    else:
        _exchange(game, seat, item, [*pack, item])


def swap(game: Game, seat: int, item: GameObject) -> None:
    if len(pack := carried(game, seat)) < LOOT_SLOTS:
        _take(game, seat, item)
    else:
        _exchange(game, seat, item, pack)


def _exchange(game: Game, seat: int, item: GameObject, options: list[GameObject]) -> None:
    prompt = "Your loot slots are full. Choose the card to leave here."
    (left,) = choose(game, seat, options, 1, 1, Asking.LEAVE_LOOT, prompt)
    game.note(game.players[seat], " leaves ", left, " lying.", rule="D27")
    if left is not item:
        delve, lying = delve_of(game), _handed(game, left, dungeon_of(game).id, Pile.FLOOR)
        square = delve.heroes[seat].spot.square
        delve.change_tile(square, floor=(*delve.plan[square].floor, lying.id))
        _take(game, seat, item)


def _take(game: Game, seat: int, item: GameObject) -> None:
    delve, taken = delve_of(game), _handed(game, item, seat, Zone.HAND)
    square = delve.heroes[seat].spot.square
    delve.change_tile(square, floor=tuple(id for id in delve.plan[square].floor if id != item.id))
    delve.change_hero(seat, loot=(*(each.id for each in carried(game, seat)), taken.id))
    game.note(game.players[seat], " takes ", taken, ".", rule="D25")


def _handed(game: Game, item: GameObject, owner: int, zone: str) -> GameObject:
    """It changes owner, and is neither drawn nor discarded."""
    assert item.card
    cease_to_exist(game, item)
    return add_card(game, item.card, owner, zone)


def give_things(game: Game, seat: int, things: tuple[str, ...]) -> None:
    delve = delve_of(game)
    for thing in things:
        if thing not in (held := delve.heroes[seat].things):
            delve.change_hero(seat, things=(*held, thing))
            game.note(game.players[seat], f" now carries the {thing}.", rule="D11")
    game.unchecked = True


def drop_things(game: Game, square: Square, things: tuple[str, ...]) -> None:
    delve = delve_of(game)
    for thing in things:
        if thing not in (tile := delve.plan[square]).things:
            delve.change_tile(square, things=(*tile.things, thing))
            game.note(f"The {thing} lies in {tile.name}.", rule="D11")
