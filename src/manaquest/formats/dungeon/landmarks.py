"""What the simulator counts of a delve: how long it took, and where and why the party fell."""

from collections.abc import Iterator

from manaquest.engine.state import GameState
from manaquest.formats.dungeon.goals import rounds_left, unmet
from manaquest.formats.dungeon.plan import Tile
from manaquest.formats.dungeon.state import DUNGEON, Delve


def landmarks(final: GameState) -> Iterator[tuple[str, str]]:
    delve = final.format_state
    assert isinstance(delve, Delve)
    too_late = rounds_left(delve) == 0
    yield "turns_a_player", str(delve.round - too_late)
    for player in final.players[:-1]:
        if player.lost:
            yield "eliminations_by_room", _known_as(delve.tile_of(player.id))
    if final.outcome and DUNGEON in final.outcome.winners:
        place = unmet(delve)[0]
        yield "falls_by_goal", f"{place + 1}: {delve.scenario.goal[place].text}"
        yield "losses_by_cause", "time" if too_late else "wounds"


def _known_as(tile: Tile) -> str:
    """A module with enemies is in another room each game, so it is the module that is counted."""
    return next((each.card.name for each in tile.modules if each.enemies), tile.name)
