"""Stopping a game that would never end, or outgrow the machine (CR 104.4b)."""

from typing import Final

from manaquest.engine.game import Game

MOST_RESOLUTIONS: Final = 1000
MOST_OBJECTS: Final = 5000


class EndlessLoop(Exception):
    """The message is for the players."""


def count_resolution(game: Game) -> None:
    game.state.turn.resolutions += 1
    if game.state.turn.resolutions > MOST_RESOLUTIONS:
        raise EndlessLoop(f"Over {MOST_RESOLUTIONS} spells and abilities resolved in one turn.")


def check_size(game: Game, more: int) -> None:
    if len(game.objects) + more > MOST_OBJECTS:
        raise EndlessLoop(f"The game would have over {MOST_OBJECTS} objects.")
