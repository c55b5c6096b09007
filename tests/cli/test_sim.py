import json
import os
import subprocess
import sys

import pytest

from manaquest.bots import BOTS
from manaquest.sim import runs

ODD_DECK = """
kind = "deck"
main = ["10 Mountain", "10 Hummer"]

[[cards]]
name = "Hummer"
type = "Creature - Goblin"
cost = "{R}"
text = "Whenever you hum, smile."
power = 2
toughness = 2
"""


def test_json_names_every_side(cli):
    code, out, _ = cli("sim", "encounter", "--games", 3, "--rule", "life=1", "--json")
    result = json.loads(out)
    assert code == 0
    assert result["wins"] == {"party": 0, "dungeon": 3}
    assert [result[key] for key in ("games", "draws", "unfinished", "errors")] == [3, 0, 0, 0]
    assert result["turns"]["min"] <= result["turns"]["mean"] <= result["turns"]["max"]


def test_the_report_gives_each_rate_with_its_interval(cli):
    out = cli("sim", "encounter", "--games", 4, "--rule", "life=1").out
    assert "dungeon 4 100.0% 51.0% to 100.0%" in " ".join(out.split())


def test_assisted_cards_are_named(cli, tmp_path):
    (tmp_path / "odd.toml").write_text(ODD_DECK)
    args = "sim", "duel", "--deck", tmp_path / "odd.toml", "--games", 2
    assert "Hummer (played in 2 games): Whenever you hum, smile." in cli(*args).out
    listed = json.loads(cli(*args, "--json").out)["assisted"]
    assert listed == [{"name": "Hummer", "games": 2, "unread": ["Whenever you hum, smile."]}]


def test_a_replay_is_the_game_of_the_run(cli):
    result = json.loads(cli("sim", "duel", "--games", 1, "--seed", 7, "--json").out)
    winner = max(result["wins"], key=result["wins"].get)
    out = cli("sim", "duel", "--replay", 70000000).out
    assert f"Won by {winner}." in out
    assert out.count("\nTurn ") == result["turns"]["max"]


def test_an_error_comes_with_the_seed_that_shows_it(cli, monkeypatch):
    monkeypatch.setitem(BOTS, "broken", lambda _: "no bot")
    out = cli("sim", "duel", "--bot", "broken", "--games", 1, "--seed", 4).out
    assert "40000000  AttributeError" in out
    code, _, err = cli("sim", "duel", "--bot", "broken", "--replay", 40000000)
    assert (code, "AttributeError" in err) == (1, True)


def test_an_interrupted_run_reports_what_it_has(cli, monkeypatch):
    play_batch = runs.play_batch

    def interrupted(lineup, seeds):
        if seeds.start:
            raise KeyboardInterrupt
        return play_batch(lineup, seeds)

    monkeypatch.setattr(runs, "play_batch", interrupted)
    code, out, err = cli("sim", "duel", "--games", 50, "--jobs", 1, "--json")
    assert (code, json.loads(out)["games"]) == (130, 10)
    assert "Stopped after 10 of 50 games." in err


def test_one_seed_gives_one_result_in_any_process():
    def run(hash_seed):
        args = [sys.executable, "-m", "manaquest", "sim", "encounter", "--players", "2"]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([*args, "--replay", "3"], env=env)

    assert run("1") == run("2")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("chess", 'No format is called "chess"'),
        ("encounter goblins", 'No encounter is called "goblins"'),
        ("duel --bot clever", 'No bot is called "clever"'),
        ("duel --deck nowhere", 'No deck is called "nowhere"'),
        ("duel --players 1", "2 to 8 players"),
        ("duel --players 3 --bot random --bot steady", "2 bots were given for 3 seats"),
        ("duel --games 0", "--games"),
        ("duel --jobs 0", "--jobs"),
        ("encounter --rule life", "key=value"),
        ("encounter --rule lief=3", "lief"),
        ("encounter --rule life=lots", "life"),
        ("duel --replay 1 --json", "--json"),
        ("encounter --sizes few", "--sizes"),
        ("encounter --sizes 9", "1 to 6 players"),
        ("duel --html nowhere/report.html", "Cannot write"),
        ("duel --jobs 2 --scheduler tcp://127.0.0.1:1", "--jobs"),
    ],
)
def test_bad_input_gets_one_plain_message(cli, args, words):
    code, out, err = cli("sim", *args.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err


@pytest.mark.parametrize("flag", ["--html", "--csv"])
def test_a_report_is_written_over_an_earlier_one_but_over_no_other_file(cli, tmp_path, flag):
    (deck := tmp_path / "deck.csv").write_text(listed := "Count,Name\n20,Mountain\n")
    run = cli("sim", "duel", flag, deck)
    assert (run.code, "is no earlier report" in run.err, deck.read_text()) == (2, True, listed)
    for _ in range(2):
        assert cli("sim", "duel", "--games", 1, "--jobs", 1, flag, tmp_path / "report").code == 0
