import json

import pytest

from tests.support.card_data import json_lines, scryfall_card


@pytest.fixture(autouse=True)
def toy(cli, tmp_path):
    text = "{T}: Destroy target red creature.\nJuggle 2. (Keep two cards in the air.)"
    path = tmp_path / "cards.jsonl"
    path.write_bytes(json_lines([scryfall_card("Toy", "Artifact", oracle_text=text, set="tst")]))
    assert cli("cards", "import", path) == (0, "Read 1 card. The database now has 1.\n", "")


def test_show_puts_each_line_above_its_meaning(cli):
    out = cli("cards", "show", "toy").out
    assert "destroy: target red creature" in out
    assert "  Juggle 2.\n    NOT READ\n" in out
    assert "Assisted" in out
    assert "Automated" in cli("cards", "show", "goblin", "piker").out


def test_show_json(cli):
    toy = json.loads(cli("cards", "show", "toy", "--json").out)
    assert (toy["name"], toy["set_code"], toy["unread"]) == ("Toy", "tst", ["Juggle 2."])


def test_coverage_json_is_a_line_for_each_card(cli):
    rows = list(map(json.loads, cli("cards", "coverage", "--json").out.splitlines()))
    assert {"name": "Toy", "automated": False, "unread": ["Juggle 2."]} in rows
    assert {"name": "Shock", "automated": True, "unread": []} in rows


def test_coverage_ranks_the_unread_phrases(cli):
    out = cli("cards", "coverage", "--query", "toy or !shock").out
    assert out.startswith("Automated: 1 of 2 cards (50.0%)")
    assert "    1     1  Juggle N.  [Toy]" in out


@pytest.mark.parametrize(
    "words", [["-is:automated"], ["-is:hybrid", "o:red creature"], ['o:"red creature" t:artifact']]
)
def test_search_takes_a_query_as_the_shell_leaves_it(cli, words):
    assert cli("cards", "search", *words) == (0, "Toy  Artifact\n", "")


def test_search_says_when_it_leaves_cards_out(cli):
    _, out, err = cli("cards", "search", "t:basic", "--limit", "2")
    assert (out.count("\n"), "More cards fit" in err) == (2, True)
    assert len(json.loads(cli("cards", "search", "t:basic", "--json").out)) == 5
