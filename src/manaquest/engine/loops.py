"""Stopping a game that would never end, or outgrow the machine (CR 104.4b)."""

from typing import Final

from manaquest.engine.game import SMALL_TABLE, Game

MOST_RESOLUTIONS: Final = 1000
MOST_OBJECTS: Final = 2500
MOST_WORK: Final = 20_000


class EndlessLoop(Exception):
    """The message is for the players."""


def count_resolution(game: Game) -> None:
    game.state.turn.resolutions += 1
    if game.state.turn.resolutions > (most := _for_the_table(game, MOST_RESOLUTIONS)):
        raise EndlessLoop(f"Over {most} spells and abilities resolved in one turn.")


def count_work(game: Game, amount: int = 1) -> None:
    """For whatever a card can make the engine repeat: a draw, a trigger, a skipped turn."""
    game.state.turn.work += amount
    if game.state.turn.work > MOST_WORK:
        raise EndlessLoop(f"Something was repeated over {MOST_WORK} times in one turn.")


def check_size(game: Game, more: int) -> None:
    if len(game.objects) + more > (most := _for_the_table(game, MOST_OBJECTS)):
        raise EndlessLoop(f"The game would have over {most} objects.")


def _for_the_table(game: Game, limit: int) -> int:
    """Forty decks alone are 2,400 cards."""
    return limit * max(SMALL_TABLE, len(game.players)) // SMALL_TABLE
