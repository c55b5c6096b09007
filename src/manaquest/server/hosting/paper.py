"""A game in which some seats' cards are on the real table."""

from collections.abc import Sequence

from manaquest.engine.paper.stand_ins import put_on_paper
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement


class _OnPaper(Arrangement):
    def __init__(self, whole: Arrangement, seats: Sequence[int]) -> None:
        self.title, self._whole, self._seats = whole.title, whole, seats

    def new_state(self, seed: int, number: int = 0) -> GameState:
        state = self._whole.new_state(seed, number)
        put_on_paper(state, self._seats)
        return state


def on_paper(whole: Arrangement, paper: Sequence[bool]) -> Arrangement:
    """`paper` has an entry for each entrant."""
    seats = [seat for seat, is_paper in enumerate(paper) if is_paper]
    return _OnPaper(whole, seats) if seats else whole
