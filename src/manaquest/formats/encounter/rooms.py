"""E8, E9, E11: when the party moves on, and what it leaves behind."""

from typing import Final

from manaquest.cards.zones import Zone
from manaquest.engine.counters import add_counters
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.state import Outcome
from manaquest.engine.triggers import emit
from manaquest.engine.zones import move
from manaquest.formats.encounter import boss, equipment, traps
from manaquest.formats.encounter.revealing import reveal
from manaquest.formats.encounter.state import DUNGEON, Happening, Pile, dungeon_of, run_of

LAST_STAND: Final = 20
"""The turns that a party has left, once patience has run out in the last room."""
WARNINGS: Final = 5


def begin_the_dungeons_turn(game: Game) -> None:
    run = run_of(game)
    if run.room == 0:
        _enter_a_room(game, "E7")
        run.traps_due = run.settings.starting_traps  # E22
        return
    boss.as_the_turn_begins(game)
    creatures = game.creatures(dungeon_of(game).id)
    out_of_patience = 0 < run.settings.patience <= run.turns_here
    if not game.zone(Pile.DECK):
        if out_of_patience:
            _press_the_party(game, creatures)
    elif not creatures:
        _move_on(game, "E8", "The room is clear, and the party moves on.")
    elif creatures == [boss.find(game)]:
        _move_on(game, "E9", "The boss stands alone, and follows the party into the next room.")
    elif out_of_patience:
        _move_on(game, "E8", "The party has lingered too long. The survivors come along.")
    run.turns_here += 1


def turns_until_it_gives_way(game: Game) -> int | None:
    """E8: 1 means as the dungeon's next turn begins. None if patience is off."""
    run = run_of(game)
    return max(1, run.settings.patience - run.turns_here + 1) if run.settings.patience else None


def _press_the_party(game: Game, creatures: list[GameObject]) -> None:
    """E8. Growth alone ends nothing if the boss cannot attack, or is blocked for ever."""
    run = run_of(game)
    left = run.settings.patience + LAST_STAND - run.turns_here
    if left <= 0:
        game.note("The last room has held for too long, and the party retreats.", rule="E8")
        game.state.outcome = Outcome((DUNGEON,), "The party could not take the last room.")
        return
    if creatures:
        game.note("The party has lingered, and the dungeon's creatures grow.", rule="E8")
        add_counters(game, creatures, "+1/+1", 1, dungeon_of(game).id)
    if left <= WARNINGS:
        turns = f"{left} more turn{'s' * (left > 1)}"
        game.note(f"The party has {turns} to win, and must then retreat.", rule="E8")


def _move_on(game: Game, rule: str, why: str) -> None:
    game.note(why, rule=rule)
    equipment.offer(game, _left_behind(game))
    for each in (left := _left_behind(game)):
        game.note(each, " is left behind.", rule="E11")
    move(game, left, Pile.ASIDE)
    traps.clear(game)
    _enter_a_room(game, rule)


def _left_behind(game: Game) -> list[GameObject]:
    """E11. What the dungeon took from the party is not its to leave."""
    seat, leader = dungeon_of(game).id, boss.find(game)
    follows = leader and leader.zone == Zone.BATTLEFIELD and leader.controller == seat
    kept = leader.id if leader and follows else None
    return [
        each
        for each in game.permanents
        if each.controller == each.owner == seat
        and not each.chars.is_creature
        and "Curse" not in each.chars.subtypes
        and kept not in (each.id, each.attached_to)
    ]


def _enter_a_room(game: Game, rule: str) -> None:
    run = run_of(game)
    run.room, run.turns_here, run.revealed = run.room + 1, 0, ()
    emit(game, [Event(Happening.ROOM, player=dungeon_of(game).id, amount=run.room, detail=rule)])
    for scene in filter(None, run.dungeon.scenes[run.room - 1 : run.room]):
        game.note(scene)
    reveal(game, run.settings.room_size)
