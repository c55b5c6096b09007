"""D15-D17: the action phase."""

from typing import Final

from manaquest.cards.zones import COMBAT_PHASE, Step
from manaquest.engine.combat.attacking import why_cant_attack
from manaquest.engine.decisions import Action
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.permanents import set_tapped
from manaquest.engine.state import Stage
from manaquest.formats.dungeon import doors, exploring, features, loot
from manaquest.formats.dungeon.places import enemies_in
from manaquest.formats.dungeon.plan import SIDE_NAMES, beyond, blank_sides, passage
from manaquest.formats.dungeon.state import ACTION_STEP, Happening, Way, delve_of, party_of

_NOTHING_TO: Final = {
    Way.MOVE: "No door here can be opened.",
    Way.INTERACT: "There is nothing here that you can interact with.",
    Way.SWAP: "No loot lies here.",
    Way.PICK_UP: "Nothing lies here.",
    Way.DIG: "A door is added only when the party can reach none to open.",
    Way.FORCE: "A door is forced only when there is no other way.",
}


def options(game: Game, seat: int) -> list[Action]:
    """One that is taken in the first main phase ends that phase."""
    delve = delve_of(game)
    if _untimely(game, seat):
        return []
    found = _moves(game, seat) if _may_move(game, seat) else []
    return found + _others(game, seat) if delve.actions else found


def _untimely(game: Game, seat: int) -> str | None:
    turn = game.state.turn
    if seat not in turn.active or not game.players[seat].is_player:
        return "It is not your turn."
    if game.players[seat].lost:
        return "You are out of the game."
    if turn.step not in (Step.MAIN1, ACTION_STEP):
        return "Actions are taken between your two main phases."
    return "The stack must be empty." if game.stack else None


def _may_move(game: Game, seat: int) -> bool:
    delve = delve_of(game)
    counts = not (delve.moved and delve.scenario.one_move_a_turn)
    return bool(delve.heroes[seat].extra_moves or (delve.actions and counts))


def _moves(game: Game, seat: int) -> list[Action]:
    delve = delve_of(game)
    hero = delve.heroes[seat]
    ahead = ((s, delve.plan.get(beyond(hero.spot.square, s))) for s in delve.tile_of(seat).doors)
    return [
        Action("special", hero.token, side, Way.MOVE)
        for side, tile in ahead
        if not (tile and tile.lock) or tile.lock in hero.things
    ]


def _others(game: Game, seat: int) -> list[Action]:
    delve, party = delve_of(game), [each.id for each in party_of(game)]
    token, square = delve.heroes[seat].token, delve.heroes[seat].spot.square
    tile = delve.plan[square]
    found = [(token, 0, Way.COMBAT)] if can_fight(game, seat) else []
    found += [(id, 0, Way.INTERACT) for id in tile.features if _usable(game, seat, id)]
    found += [(token, 0, Way.PICK_UP)] if tile.things else []
    found += [(token, 0, Way.LOOT)] if tile.cleared and not tile.looted and delve.loot else []
    found += [(id, 0, Way.SWAP) for id in tile.floor]
    if all(passage(delve.plan, square, side) != "unexplored" for side in tile.doors):
        blank = blank_sides(delve.plan, square)
        found += (
            [(token, s, Way.DIG) for s in blank] if blank and doors.may_dig(delve, party) else []
        )
    found += [(token, s, Way.FORCE) for s in doors.forcible(delve, seat, party, game.permanents)]
    return [Action("special", *each) for each in found]


def _usable(game: Game, seat: int, id: int) -> bool:
    feature = game.objects[id]
    is_object = features.is_an_object(delve_of(game), feature)
    return is_object and features.responds_to(game, feature, seat)


def attacked_this_turn(game: Game) -> list[GameObject]:
    return list(filter(None, map(game.permanent, delve_of(game).attackers)))


def can_fight(game: Game, seat: int) -> bool:
    if not enemies_in(game, delve_of(game).heroes[seat].spot.square):
        return False
    again = attacked_this_turn(game)
    ready = (e for e in game.creatures(seat) if e in again or not why_cant_attack(game, e))
    return any(game.format.defenders(game, each) for each in ready)


def is_outflown(game: Game, seat: int) -> bool:
    """D24: whether enemies are in a player's room, and none of their creatures can reach one."""
    besieged = enemies_in(game, delve_of(game).heroes[seat].spot.square)
    return bool(besieged) and not any(game.format.defenders(game, e) for e in game.creatures(seat))


def why_not(game: Game, seat: int, way: str) -> str | None:
    """Why a seat can take no action of a kind now, in a player's words."""
    if any(action.way == way for action in options(game, seat)):
        return None
    if reason := _untimely(game, seat):
        return reason
    delve = delve_of(game)
    tile = delve.tile_of(seat)
    if not delve.actions:
        return "You have no action left."
    if way == Way.MOVE and not _may_move(game, seat):
        return "Only one Move a turn counts."
    if way == Way.COMBAT:
        if is_outflown(game, seat):
            return "Only flying or reach can attack a flyer."
        alone = not enemies_in(game, delve.heroes[seat].spot.square)
        return "No enemy is in this room." if alone else "No creature of yours can attack them."
    if way == Way.LOOT:
        if tile.looted or not delve.loot:
            return "There is no more loot here."
        return "Clear the room first."
    return _NOTHING_TO[way]


def label(game: Game, action: Action) -> str:
    name, side = game.objects[action.source].name, SIDE_NAMES[action.index]
    labels = {
        Way.MOVE: f"Move {side}",
        Way.INTERACT: f"Interact with {name}",
        Way.SWAP: f"Take {name}",
        Way.PICK_UP: "Pick up what lies here",
        Way.DIG: f"Add a door to the {side}",
        Way.FORCE: f"Force the {side} door",
    }
    return labels.get(action.way, action.way.capitalize())


def carry_on(game: Game) -> bool:
    """Carry out the action that was chosen, or go on to the step in which it can be."""
    delve, turn = delve_of(game), game.state.turn
    if turn.step == Step.MAIN1:
        game.state.stage = Stage.NEXT_STEP
        return True
    if turn.step != ACTION_STEP:
        return False
    action, delve.pending = delve.pending, None
    if action and action in options(game, delve.last_player):
        _pay_for(game, delve.last_player, action)
        _carry_out(game, delve.last_player, action)
        game.unchecked = True
    return True


def _pay_for(game: Game, seat: int, action: Action) -> None:
    delve = delve_of(game)
    extra = delve.heroes[seat].extra_moves
    if action.way == Way.MOVE and extra:
        delve.change_hero(seat, extra_moves=extra - 1)
    else:
        delve.actions -= 1
        delve.moved |= action.way == Way.MOVE


def _carry_out(game: Game, seat: int, action: Action) -> None:
    delve = delve_of(game)
    square = delve.heroes[seat].spot.square
    match action.way:
        case Way.MOVE:
            exploring.take_a_move(game, seat, action.index)
        case Way.COMBAT:
            _begin_combat(game)
        case Way.INTERACT:
            delve.used += (action.source,)
            feature = game.objects[action.source]
            game.note(game.players[seat], " interacts with ", feature, ".", rule="D11")
            features.announce(game, Happening.INTERACT, [feature.id], seat)
        case Way.PICK_UP:
            loot.give_things(game, seat, delve.plan[square].things)
            delve.change_tile(square, things=())
        case Way.LOOT:
            delve.change_tile(square, looted=True)
            loot.find_loot(game, seat)
        case Way.SWAP:
            loot.swap(game, seat, game.objects[action.source])
        case Way.DIG:
            doors.add_door(game, seat, square, action.index)
        case Way.FORCE:
            doors.force(game, seat, action.index)


def _begin_combat(game: Game) -> None:
    if set_tapped(game, attacked_this_turn(game), False):
        game.note("Those who attacked untap for the second Combat.", rule="D17")
    turn = game.state.turn
    turn.upcoming = (*COMBAT_PHASE, ACTION_STEP, *turn.upcoming)
    game.state.stage = Stage.NEXT_STEP
