import json

import pytest


def test_an_unknown_name_is_listed_and_the_rest_is_read(cli, tmp_path):
    path = tmp_path / "burn.txt"
    path.write_text("4 Shock\n2 Gobin Piker (M10) 1\nSideboard\n1 Lava Axe\n")
    code, out, err = cli("deck", "show", path, "--json")
    assert code == 0
    assert json.loads(out) == {
        "main": {"Shock": 4},
        "sideboard": {"Lava Axe": 1},
        "commander": [],
        "unknown": ["Gobin Piker"],
    }
    assert 'line 2: no card is called "Gobin Piker". Did you mean "Goblin Piker"?' in err


def test_what_is_shown_reads_back_the_same(cli, tmp_path):
    path = tmp_path / "copy.txt"
    path.write_text(cli("deck", "show", "paladin").out)
    assert cli("deck", "show", path) == cli("deck", "show", "paladin")


@pytest.mark.parametrize("format", ["arena", "mtgo", "cockatrice", "csv"])
def test_an_export_reads_back_the_same(cli, tmp_path, format):
    path = tmp_path / "exported"
    assert cli("deck", "export", "paladin", "--format", format, "--output", path) == (0, "", "")
    assert cli("deck", "show", path, "--json") == cli("deck", "show", "paladin", "--json")


def test_an_export_never_drops_an_unknown_card(cli, tmp_path):
    (tmp_path / "burn.txt").write_text("4 Shock\n1 Shok")
    code, _, err = cli("deck", "export", tmp_path / "burn.txt", "--output", tmp_path / "out.txt")
    assert (code, (tmp_path / "out.txt").exists()) == (2, False)
    assert 'line 2: no card is called "Shok"' in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["export", "paladin", "--format", "pdf"], 'Choose "arena", "mtgo"'),
        (["export", "paladin", "--output", "."], "cannot be written"),
        (["build", "paladin", "--size", "0"], "1 to 250 cards, not 0"),
        (["build", "paladin", "--colors", "pink"], "are no colours"),
        (["build", "paladin", "--colors", "G"], "no spells to build with"),
    ],
)
def test_bad_options_are_explained(cli, words, message):
    code, _, err = cli("deck", *words)
    assert code == 2
    assert message in err


def test_check_exits_with_1_for_an_illegal_deck(cli):
    assert cli("deck", "check", "paladin") == (0, "The deck is legal in Encounter.\n", "")
    code, out, _ = cli("deck", "check", "paladin", "--format", "limited", "--json")
    assert (code, json.loads(out)["legal"]) == (1, False)
    assert "Limited needs at least 40" in out


def test_a_built_deck_is_a_list_that_can_be_played(cli, tmp_path):
    path = tmp_path / "built.txt"
    assert cli("deck", "build", "fire-mage", "--size", 15, "--output", path).code == 0
    main = json.loads(cli("deck", "show", path, "--json").out)["main"]
    assert (sum(main.values()), main["Mountain"]) == (15, 6)
