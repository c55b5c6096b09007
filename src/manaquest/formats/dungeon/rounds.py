"""D2, D12, D15, D29: the start of the game, whose turn it is, and what a turn has in it."""

from collections.abc import Callable
from typing import Final

from manaquest.cards.zones import BEGINNING_PHASE, COMBAT_PHASE, Step, Zone
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.game import Game
from manaquest.engine.state import Team
from manaquest.engine.zones import add_object, new_object
from manaquest.formats.dungeon import enemies, features, room_deck, wounds
from manaquest.formats.dungeon.plan import SIDES, START, Tile
from manaquest.formats.dungeon.state import (
    ACTION_STEP,
    ACTIONS,
    HUNT_STEP,
    delve_of,
    dungeon_of,
    party_of,
)

PLAYERS_TURN: Final = (
    *BEGINNING_PHASE,
    Step.MAIN1,
    ACTION_STEP,
    Step.MAIN2,
    Step.END,
    Step.CLEANUP,
)
_BEFORE_THE_ATTACK: Final = (Step.UNTAP, Step.UPKEEP, Step.MAIN1)
_AFTER_THE_ATTACK: Final = (HUNT_STEP, Step.END, Step.CLEANUP)


def set_up(game: Game) -> None:
    """D3, D12, D27."""
    delve = delve_of(game)
    scenario = delve.scenario
    room_deck.lay(game, START, Tile(scenario.start, SIDES, entered=True, cleared=True, looted=True))
    if scenario.special_rules:
        features.add_feature(game, scenario.special_rules, None)
    for player in party_of(game):
        chars = Characteristics(f"{player.name}'s token", types=("Creature",))
        token = new_object(game, chars, player.id, Zone.BATTLEFIELD)
        token.token, token.embodies = True, player.id
        delve.change_hero(player.id, token=add_object(game, token).id)
    if scenario.scene:
        game.note(scenario.scene)


def next_team(game: Game, in_rotation: Callable[[Game], Team]) -> Team:
    """D29: the enemies follow each player's turn, if any of them has something to do."""
    delve, dungeon = delve_of(game), (dungeon_of(game).id,)
    delve.acting = ()
    if delve.enemies_due:
        delve.enemies_due = False
        enemies.look_about(game)
        delve.acting = enemies.those_who_act(game)
        if delve.acting:
            return dungeon
    while True:
        regular = not game.state.extra_turns
        if (team := in_rotation(game)) != dungeon:
            delve.round += regular and team == (delve.leader,)
            return team


def steps(game: Game, seat: int) -> tuple[str, ...]:
    delve = delve_of(game)
    if game.players[seat].is_player:
        return PLAYERS_TURN
    here = delve.heroes[delve.last_player].spot.square
    fights = any(delve.foes[id].spot.square == here for id in delve.acting)
    return (*_BEFORE_THE_ATTACK, *(COMBAT_PHASE if fights else ()), *_AFTER_THE_ATTACK)


def begin_a_turn(game: Game, seat: int) -> None:
    delve, state = delve_of(game), game.state
    delve.last_player, delve.enemies_due, delve.stirred = seat, True, True
    delve.actions, delve.moved, delve.pending, delve.attackers = ACTIONS, False, None, ()
    delve.foes = {id: e for id, e in delve.foes.items() if id in game.objects or id in state.former}
    delve.health = {id: each for id, each in delve.health.items() if id in game.objects}
    features.address(game, seat)
    wounds.rest(game, seat)


def end_a_turn(game: Game, seat: int) -> None:
    delve = delve_of(game)
    delve.actions = 0
    if delve.heroes[seat].extra_moves:
        delve.change_hero(seat, extra_moves=0)
