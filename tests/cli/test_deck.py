import json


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
