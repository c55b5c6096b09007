"""The moments at which `steady` ever does more than pass, in any format."""

from functools import lru_cache
from typing import Final

from manaquest.cards.zones import TURN, Step
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Waiver
from manaquest.engine.state import Team

_IDLE_IN_OWN_TURN: Final = frozenset(TURN) - {Step.MAIN1, Step.BLOCKERS, Step.MAIN2}
_IDLE_IN_THEIRS: Final = frozenset(TURN) - {Step.BEGIN_COMBAT, Step.BLOCKERS, Step.END}


@lru_cache(maxsize=16)
def waiver(sides: tuple[str, ...], steady: frozenset[int]) -> Waiver:
    """Passes for the `steady` seats wherever they would. `sides` has each seat's."""

    def passes(seat: int, active: Team, step: str, top: int) -> bool:
        if top != NOBODY:
            return sides[top] == sides[seat]
        return step in (_IDLE_IN_OWN_TURN if seat in active else _IDLE_IN_THEIRS)

    @lru_cache(maxsize=1024)
    def rest(waiting: tuple[Team, ...], active: Team, step: str, top: int) -> tuple[Team, ...]:
        for turn, team in enumerate(waiting):
            for place, seat in enumerate(team):
                if seat not in steady or not passes(seat, active, step, top):
                    return (team[place:], *waiting[turn + 1 :])
        return ()

    return rest
