"""E10: picking up the Equipment that a room leaves."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.engine.actions import has_sorcery_timing
from manaquest.engine.asking import choose
from manaquest.engine.context import Context
from manaquest.engine.decisions import Action
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.permanents import give_control
from manaquest.formats.encounter.state import Find, dungeon_of, party_of, run_of

PICK_UP: Final = "pick up"


def pick_up_actions(game: Game, seat: int) -> list[Action]:
    dungeon = dungeon_of(game).id
    if seat == dungeon or not has_sorcery_timing(game, seat) or game.creatures(dungeon):
        return []
    return [Action("special", each.id, way=PICK_UP) for each in _loose(game, game.permanents)]


def offer(game: Game, things: Sequence[GameObject]) -> None:
    """Each player in turn may take any of the Equipment among these."""
    prompt = "Pick up any Equipment that you want to keep."
    game.instruction = t.Apply(t.Recalled(), (t.GiveControl(),), "forever")
    for player in party_of(game):
        left, context = _loose(game, things), Context(player.id, player.id)
        for each in choose(game, player.id, left, 0, len(left), PICK_UP, prompt, context):
            pick_up(game, player.id, each)
    game.instruction = None


def pick_up(game: Game, seat: int, equipment: GameObject) -> None:
    run = run_of(game)
    game.note(game.players[seat], " picks up ", equipment, ".", rule="E10")
    give_control(game, equipment, seat)
    if equipment.card:
        others = (find for find in run.finds if find.serial != equipment.serial)
        run.finds = (*others, Find(seat, equipment.card, equipment.serial))


def _loose(game: Game, things: Sequence[GameObject]) -> list[GameObject]:
    """Not what the dungeon has stolen back, since the effect by which it did would keep it."""
    dungeon = dungeon_of(game).id
    return [
        each
        for each in things
        if each.controller == each.default_controller == each.owner == dungeon
        and "Equipment" in each.chars.subtypes
    ]
