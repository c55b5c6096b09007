"""The moments at which `steady` ever does more than pass, in any format."""

from functools import lru_cache, partial
from typing import Final

from manaquest.cards.zones import TURN, Step
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Waiver
from manaquest.engine.state import Team

_IDLE_IN_OWN_TURN: Final = frozenset(TURN) - {Step.MAIN1, Step.BLOCKERS, Step.MAIN2}
_IDLE_IN_THEIRS: Final = frozenset(TURN) - {Step.BEGIN_COMBAT, Step.BLOCKERS, Step.END}


def waiver(sides: tuple[str, ...], steady: frozenset[int]) -> Waiver:
    """Passes for the `steady` seats wherever they would. `sides` has each seat's."""
    return partial(_still_waiting, sides, steady)


@lru_cache(maxsize=4096)
def _still_waiting(
    sides: tuple[str, ...],
    steady: frozenset[int],
    waiting: tuple[Team, ...],
    active: Team,
    step: str,
    top: int,
) -> tuple[Team, ...]:
    def passes(seat: int) -> bool:
        if top != NOBODY:
            return sides[top] == sides[seat]
        return step in (_IDLE_IN_OWN_TURN if seat in active else _IDLE_IN_THEIRS)

    for turn, team in enumerate(waiting):
        for place, seat in enumerate(team):
            if seat not in steady or not passes(seat):
                return (team[place:], *waiting[turn + 1 :])
    return ()
