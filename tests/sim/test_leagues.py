import json

import pytest

from manaquest.bots import BOTS
from manaquest.formats.cube_quest.league.holdings import faults
from manaquest.library.library import Library
from manaquest.sim.leagues import line_up_league, play_league

SHORT = ("--players", 2, "--rule", "max_rounds=1")


def test_bots_play_a_league_with_both_extensions_to_its_winner():
    library = Library()
    rules = {"max_rounds": 2, "heroes": True, "quests": True, "quest_stake": "nothing"}
    first = line_up_league(library, players=2, house_rules=rules).new_league(1)
    *_, (last, _, _) = play_league(library, first)
    assert (last.champion in (0, 1), list(faults(last))) == (True, [])
    assert [bout.kind for bout in last.bouts][:7] == [*["battle", "quest", "quest"] * 2, "showdown"]
    assert all(last.bouts[-1].shown)


def test_a_game_of_the_simulator_is_a_whole_league(cli):
    result = json.loads(cli("sim", "cube-quest", *SHORT, "--games", 1, "--seed", 3, "--json").out)
    assert (result["games"], result["errors"], sum(result["wins"].values())) == (1, 0, 1)
    story = cli("sim", "cube-quest", *SHORT, "--replay", 30000000).out
    assert "Round 1, Seat 1 against Seat 2" in story
    assert story.endswith(f"Won by {max(result['wins'], key=result['wins'].get)}.\n")


def test_a_broken_league_is_counted_with_its_seed(cli, monkeypatch):
    monkeypatch.setitem(BOTS, "broken", lambda _: "no bot")
    out = cli("sim", "cube-quest", *SHORT, "--bot", "broken", "--games", 1, "--seed", 4).out
    assert "40000000  AttributeError" in out


@pytest.mark.parametrize(
    ("args", "fault"),
    [
        (["--players", 17], "2 to 16 players"),
        (["--deck", "paladin"], "deals its own decks"),
        (["--players", 8, "--rule", "repeat=false"], "are missing"),
        (["--rule", "max_rounds=0"], "a whole number from 1 to 99"),
        (["no-cube"], 'No cube is called "no-cube"'),
    ],
)
def test_bad_input_is_no_error_of_a_league(cli, args, fault):
    code, _, err = cli("sim", "cube-quest", *args)
    assert (code, fault in err) == (2, True)


@pytest.mark.parametrize("challenge", ["hydra", "horde"])
def test_a_challenge_is_played_for_its_own_sake(cli, challenge):
    args = "--players", 2, "--games", 1, "--json"
    result = json.loads(cli("sim", "challenge", challenge, *args).out)
    assert (list(result["wins"]), sum(result["wins"].values())) == (["party", "challenge"], 1)


def test_deck_show_reads_a_cube(cli):
    assert len(json.loads(cli("deck", "show", "quest-cube", "--json").out)["main"]) >= 360
