"""H5-H7: heads that are cut off, and grow back."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.zones import move
from manaquest.formats.cube_quest.challenge.revealing import turn_up
from manaquest.formats.cube_quest.challenge.state import foe_of, run_of
from manaquest.formats.shared.non_player import FALLEN

HEAD: Final = "Head"


def is_head(chars: Characteristics) -> bool:
    return chars.is_creature and HEAD in chars.subtypes


def heads(game: Game) -> list[GameObject]:
    """By what is printed, so that turning the last one into a frog does not win the game."""
    seat = foe_of(game).id
    return [e for e in game.permanents if e.controller == seat == e.owner and is_head(e.base)]


def count_stumps(game: Game, events: Sequence[Event]) -> None:
    run, seat = run_of(game), foe_of(game).id
    for event in events:
        if event.kind == t.EventKind.MOVE and event.origin == Zone.BATTLEFIELD:
            gone = game.last_known_object(event.subject)
            if gone and gone.owner == gone.controller == seat and is_head(gone.base):
                run.stumps += 1
                run.severed += 1


def grow_back(game: Game) -> None:
    run = run_of(game)
    cards = turn_up(game, run.challenge.regrow)
    run.stumps -= 1
    if cards:
        grown = [each for each in cards if is_head(each.chars)]
        game.note("The stump sprouts." if grown else "The stump does not grow back.", rule="H6")
        move(game, [each for each in cards if each not in grown], FALLEN)
        move(game, grown, Zone.BATTLEFIELD)
