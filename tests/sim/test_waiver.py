import pytest

from manaquest.library.library import Library
from manaquest.sim.games import line_up, play_game
from manaquest.sim.transcript import Transcript


@pytest.mark.parametrize("format", ["duel", "encounter", "dungeon", "raid", "territory"])
def test_the_passes_that_are_not_asked_for_are_those_that_steady_would_make(format):
    lineup = line_up(Library(), format)
    quick, watched = play_game(lineup, 3), play_game(lineup, 3, Transcript(lambda line: None))
    assert quick.outcome
    assert (quick.outcome, quick.next_id) == (watched.outcome, watched.next_id)
    assert quick.history == watched.history
