import json

import pytest

CAMPAIGN = """kind = "campaign"
title = "Short Walk"
classes = ["ranger", "paladin"]

[[stages]]
encounter = "lawn.toml"
loot.choice = ["Shock", "Hedgerow Badger"]

[[stages]]
encounter = "pit.toml"
"""
LAWN = 'kind = "encounter"\ntitle = "Lawn"\ndeck = ["Goblin Piker"]\n'
PIT = 'kind = "encounter"\ntitle = "Pit"\nlife = 1\ndeck = ["Lava Axe", "Goblin Piker"]\n'


@pytest.fixture
def walk(tmp_path):
    """Its first stage cannot be lost, and its last cannot be won."""
    for name, text in {"walk": CAMPAIGN, "lawn": LAWN, "pit": PIT}.items():
        (tmp_path / f"{name}.toml").write_text(text)
    return tmp_path / "walk.toml"


def test_only_first_tries_are_counted(cli, walk):
    report = json.loads(cli("campaign", "sim", walk, "--runs", 2, "--jobs", 1, "--json").out)
    lost = {"tries": 2, "wins": 0, "win_rate": 0}
    assert report == {
        "runs": 2,
        "completed": 0,
        "unfinished": 0,
        "stages": [
            {"id": "lawn", "tries": 2, "wins": 2, "win_rate": 1},
            {"id": "pit", **lost, "starting_decks": lost},
        ],
        "classes": [
            {"id": id, "tries": 4, "wins": 2, "win_rate": 0.5} for id in ("ranger", "paladin")
        ],
    }


def test_the_report_has_no_rate_for_a_class_that_did_not_play(cli, walk):
    lines = cli("campaign", "sim", walk, "--runs", 1, "--players", 1).out.splitlines()
    rows = [" ".join(line.split()) for line in lines]
    assert rows[0] == "Short Walk: 0 of 1 parties of 1 reached the end."
    assert {"Lawn 1 100%", "Pit, with starting decks 1 0%", "Ranger 2 50%", "Paladin 0"} < {*rows}


def test_a_party_may_be_larger_than_the_choice_of_classes(cli, walk):
    report = json.loads(cli("campaign", "sim", walk, "--runs", 1, "--players", 3, "--json").out)
    assert report["stages"][0]["wins"] == 1


def test_processes_do_not_change_the_result(cli, walk):
    one, two = (cli("campaign", "sim", walk, "--runs", 2, "--jobs", n) for n in (1, 2))
    assert (one.code, one) == (0, two)


@pytest.mark.parametrize(
    ("args", "cause"), [(["nowhere"], "nowhere"), (["--players", 7], "7"), (["--runs", 0], "0")]
)
def test_bad_input_is_named(cli, args, cause):
    run = cli("campaign", "sim", *args)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
