import json
import tomllib

import pytest

QUICK = ("generate", "encounter", "--players", 1, "--jobs", 1, "--games", 10)
OWN_DECK = '''kind = "deck"
title = "Rock \\"Garden\\""
main = """
9 Pet Golem
2 Polite Refusal
4 Mountain
"""

[[cards]]
name = "Pet Golem"
cost = "{1}{R}"
type = "Artifact Creature - Golem"
power = 1
toughness = 3
'''


def test_a_theme_becomes_a_file_that_is_sound_and_plays(cli, tmp_path):
    path = tmp_path / "made.toml"
    code, out, err = cli(*QUICK, "--theme", "goblin", "--output", path)
    assert (code, out) == (0, "")
    assert "of 10 trial games" in err
    assert tomllib.loads(path.read_text("utf-8"))["title"].startswith("The Goblin ")
    assert cli("check", path).out == f"{path} is sound.\n"
    played = cli("sim", "encounter", path, "--players", 3, "--games", 2, "--json")
    assert sum(json.loads(played.out)["wins"].values()) == 2


def test_one_seed_gives_one_file_whatever_the_jobs(cli):
    order = (*QUICK, "--theme", "red", "--games", 40, "--seed", 7)
    alone = cli(*order).out
    assert cli(*order, "--jobs", 2).out == alone
    other = cli(*QUICK, "--theme", "red", "--seed", 8).out
    assert tomllib.loads(other)["deck"] != tomllib.loads(alone)["deck"]


def test_a_deck_file_becomes_an_encounter_with_its_own_cards_in_it(cli, tmp_path):
    deck, path = tmp_path / "rocks.toml", tmp_path / "made.toml"
    deck.write_text(OWN_DECK)
    code, out, err = cli(*QUICK, "--from-deck", deck)
    path.write_text(out, "utf-8")
    assert code == 0
    assert "Left out Polite Refusal: it answers a spell" in err
    made = tomllib.loads(out)
    assert (made["title"], made["boss"]) == ('Rock "Garden"', "Pet Golem")
    assert cli("check", path).out == f"{path} is sound.\n"


def test_a_difficulty_out_of_reach_is_owned_up_to(cli, tmp_path):
    deck = tmp_path / "titans.toml"
    deck.write_text(OWN_DECK.replace("power = 1\ntoughness = 3", "power = 999\ntoughness = 999"))
    err = cli(*QUICK, "--from-deck", deck, "--difficulty", "easy", "--games", 60).err
    assert "Easy is 80%, which these cards did not reach." in err


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("--theme", "brushwagg"), 'The theme "brushwagg" has too few cards: 0 creatures'),
        (("--theme", "gobiln"), 'Did you mean "Goblin"'),
        (("--theme", " "), "Give a theme"),
        ((), "Give either --theme"),
        (("--theme", "red", "--boss", "Bob"), "Give either --theme"),
        (("--theme", "red", "--difficulty", "mean"), 'not "mean"'),
        (("--theme", "red", "--players", 7), "7"),
        (("--theme", "red", "--games", 0), "The number of games is from 10"),
        (("--theme", "red", "--deck", "paladin", "--deck", "ranger"), "2 decks were given"),
        (("--theme", "red", "--output", "no/such/folder.toml"), "cannot be written"),
        (("--from-deck", "nowhere.txt"), "nowhere.txt"),
    ],
)
def test_a_bad_order_is_refused_in_plain_words(cli, args, message):
    code, out, err = cli(*QUICK, *args)
    assert (code, out) == (2, "")
    assert message in err
