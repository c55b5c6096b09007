"""The same content for other numbers of players."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import Final

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import offering
from manaquest.sim.games import Lineup

SHARE: Final = 4
"""A size that was not asked for gets one game in so many."""
FEWEST_GAMES: Final = 20


def other_sizes(
    line_up: Callable[..., Lineup],
    format: str,
    usual: Lineup,
    decks: Sequence[str],
    games: int,
    asked: Sequence[int] | None,
) -> dict[int, tuple[Lineup, int]]:
    """Each with its number of games. Unless `asked`: one more and one fewer, against content."""
    offered, players = offering(format), len(usual.bots)
    masters = int(offered.master_is_player)

    def sized(size: int) -> Lineup:
        seats = max(0, size - masters)
        bots = [
            *islice(cycle(usual.bots[: players - masters]), seats),
            *usual.bots[players - masters :],
        ]
        return line_up(players=size, decks=list(islice(cycle(decks), seats)), bots=bots)

    if asked is not None:
        return {size: (sized(size), games) for size in asked if size != players}
    found = {}
    if offered.levers and games >= SHARE * FEWEST_GAMES:
        for size in (players - 1, players + 1):
            with suppress(InputError):  # The format, or the content, is not for so many.
                found[size] = sized(size), games // SHARE
    return found
