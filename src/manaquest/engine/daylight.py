"""Day and night (CR 702.145, 731)."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.faces import transform, turn_over
from manaquest.engine.game import Game
from manaquest.engine.state import Team
from manaquest.engine.triggers import emit

_TURNED_BY: Final = {"day": "nightbound", "night": "daybound"}


def is_bound(permanent: GameObject) -> bool:
    """Such a permanent transforms only as day and night do."""
    return permanent.chars.has("daybound") or permanent.chars.has("nightbound")


def become(game: Game, word: str) -> None:
    was, game.state.daylight = game.state.daylight, word
    if was != word:
        game.note(f"It becomes {word}.")
        transform(game, [each for each in game.permanents if each.chars.has(_TURNED_BY[word])])
        if was:
            emit(game, [Event(t.EventKind.DAYLIGHT, detail=word)])


def welcome(game: Game, arriving: GameObject) -> None:
    """CR 702.145b-g: it enters showing the right face, or itself starts the day or the night."""
    if not is_bound(arriving):
        return
    if not game.state.daylight:
        become(game, "day" if arriving.chars.has("daybound") else "night")
    elif arriving.chars.has(_TURNED_BY[game.state.daylight]):
        turn_over(game, arriving)


def turn_ends(game: Game, team: Team) -> None:
    """CR 502.2, for the team whose turn it was."""
    casters = [each.player for each in game.state.last_history if each.kind == t.EventKind.CAST]
    most = max(map(casters.count, team), default=1)
    if most != 1:
        become(game, "day" if most else "night")
