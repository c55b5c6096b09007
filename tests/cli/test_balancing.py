"""`sim`'s reports, `tune` and `compare`, on a small encounter."""

import csv
import json
import tomllib

import pytest

from manaquest.library.folders import data_folder
from manaquest.server.hosting.records import Record
from manaquest.server.site import Site

PIT = """# A note of the author's.
kind = "encounter"
title = "<b>The Pit</b>"
life = {life}  # Be kind.
traps = []
starting_creature = 0
deck = ["3 =Blast", "2 Statue"]

[[cards]]
name = "=Blast"
type = "Sorcery"
cost = "{{R}}"
text = "This spell deals 3 damage to each opponent."

[[cards]]
name = "Statue"
type = "Creature - Wall"
cost = "{{1}}"
text = "Defender"
power = 0
toughness = 1
"""
ALONE = "--players", 1, "--jobs", 1


@pytest.fixture
def pit(tmp_path):
    def write(life):
        (path := tmp_path / f"pit{life}.toml").write_text(PIT.format(life=life))
        return path

    return write


def test_the_report_says_where_parties_die_and_to_what(cli, pit):
    found = json.loads(cli("sim", "encounter", pit(9), *ALONE, "--games", 3, "--json").out)
    assert found["parties_lost_by_room"] == {"Room 1": 3}
    blast = {"side": "dungeon", "name": "=Blast", "life": 27, "kills": 0, "last_blows": 3}
    assert found["deadliest"] == [blast]
    assert {"side": "dungeon", "name": "Statue", "games": 3} in found["idle"]


def test_other_sizes_are_played_when_asked(cli, pit):
    path = pit('"5 * players"')
    out = cli("sim", "encounter", path, *ALONE, "--games", 2, "--sizes", "3", "--json").out
    rates = {e["players"]: e["win_rates"]["party"]["rate"] for e in json.loads(out)["sizes"]}
    assert rates[1] == 0
    assert set(rates) == {1, 3}


def test_the_page_and_the_sheet_keep_text_as_text(cli, pit, tmp_path):
    page, sheet = tmp_path / "report.html", tmp_path / "games.csv"
    files = "--html", page, "--csv", sheet
    assert cli("sim", "encounter", pit(9), *ALONE, "--games", 12, "--seed", 1, *files).code == 0
    assert "&lt;b&gt;The Pit" in page.read_text()
    assert "<b>" not in page.read_text()
    assert "<svg" in page.read_text()
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert [int(row["seed"]) for row in rows] == list(range(10_000_000, 10_000_012))
    assert {row["winners"] for row in rows} == {"dungeon"}


@pytest.mark.parametrize("args", [("duel", "--bot", "random"), ("raid", "--players", 2)])
def test_a_game_that_is_watched_is_the_game_of_the_run(cli, args):
    run = json.loads(cli("sim", *args, "--games", 1, "--seed", 7, "--json").out)
    assert "game 70000000" in cli("sim", *args, "--watch", 70000000).out
    site = Site(data_folder())
    game = Record.load(site.tables, site.tables.listed()[0].id).game
    site.close()
    assert game.state.turn.number == run["turns"]["max"]
    assert [run["wins"][side] for side in game.outcome.winners] == [1]


def test_tune_writes_a_new_file_and_keeps_the_comments(cli, pit):
    path = pit(6)
    code, out, _ = cli("tune", path, *ALONE, "--win-rate", 0.95, "--games", 40)
    tuned = path.with_name("pit6-tuned.toml")
    assert (code, f"Wrote {tuned}" in out) == (0, True)
    assert tomllib.loads(tuned.read_text())["life"] > 9
    assert "# Be kind." in tuned.read_text()
    assert path.read_text() == PIT.format(life=6)
    assert "--force" in cli("tune", path, *ALONE).err


def test_tune_says_when_the_target_is_out_of_reach(cli, pit):
    path = pit(2)
    path.write_text(path.read_text().replace("deals 3", "deals 99"))
    code, out, _ = cli("tune", path, *ALONE, "--games", 60)
    assert (code, "50% is out of reach" in out) == (1, True)
    assert list(path.parent.glob("*tuned*")) == []


def test_compare_tells_a_real_difference_from_none(cli, pit):
    out = cli("compare", pit(9), pit(10), *ALONE, "--games", 10).out
    assert "10 losses became wins" in out
    assert "The difference is real: +100.0 points" in out
    same = json.loads(cli("compare", "paladin", "paladin", "--games", 4, "--json").out)
    assert (same["gained"], same["lost"], same["real"]) == (0, 0, False)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("tune paladin", "is no encounter"),
        ("tune emberdep", 'Did you mean "emberdeep"'),
        ("tune emberdeep --win-rate 50", "from 0.02 to 0.98"),
        ("tune emberdeep --output nowhere/x.toml", "Cannot write"),
        ("compare emberdeep paladin", 'No raid is called "paladin"'),
        ("compare paladin nowhere", 'No deck is called "nowhere"'),
        ("compare emberdeep saltgrave --format duel", "Leave out"),
    ],
)
def test_bad_input_gets_one_plain_message(cli, args, words):
    code, out, err = cli(*args.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err
