import pytest
from msgspec.structs import replace

from manaquest.bots import BOTS
from manaquest.bots.random import RandomBot
from manaquest.library.library import Library
from manaquest.sim.games import game_seed, line_up, play_game
from manaquest.sim.runs import simulate
from manaquest.sim.tally import EXAMPLES, Failure


@pytest.mark.parametrize("bot", ["steady", "random"])
@pytest.mark.parametrize(("players", "count"), [(1, 10), (2, 5), (4, 2)])
def test_the_sample_encounter_is_played_to_its_end(bot, players, count):
    lineup = line_up(Library(), "encounter", "goblins-and-dragons", players=players, bots=[bot])
    tally = simulate(lineup, count, seed=1)
    assert (tally.failures, tally.unfinished_seeds) == ([], [])
    assert tally.wins["party"] + tally.wins["dungeon"] == count


def test_the_tally_is_the_same_on_any_number_of_processes():
    lineup = line_up(Library(), "duel", bots=["random"])
    assert simulate(lineup, 25, seed=3, jobs=2) == simulate(lineup, 25, seed=3)


def test_seats_take_turns_to_start():
    class First:
        seat = None

        def happened(self, game, events):
            if self.seat is None and game.state.turn.number:
                (self.seat,) = game.state.turn.active

        def noted(self, *_):
            pass

        answered = noted

    lineup, seen = line_up(Library(), "duel", players=3), [First() for _ in range(4)]
    for number, first in enumerate(seen):
        play_game(lineup, game_seed(5, number), first)
    assert [first.seat for first in seen] == [0, 1, 2, 0]


def test_a_game_that_reaches_the_limit_is_neither_won_nor_drawn():
    tally = simulate(replace(line_up(Library(), "duel"), turns_a_seat=1), 3)
    assert (tally.unfinished, tally.draws, tally.wins) == (3, 0, {"seat1": 0, "seat2": 0})
    assert tally.unfinished_seeds == [0, 1, 2]


class Broken(RandomBot):
    def decide(self, view, decision):
        raise KeyError("oops")


def test_errors_are_counted_and_the_first_few_keep_their_seeds(monkeypatch):
    monkeypatch.setitem(BOTS, "broken", Broken)
    tally = simulate(line_up(Library(), "duel", bots=["broken"]), 30, seed=2)
    assert (tally.games, tally.errors, tally.wins) == (30, 30, {"seat1": 0, "seat2": 0})
    assert len(tally.failures) == EXAMPLES
    assert tally.failures[0] == Failure(20000000, "KeyError: 'oops'")
