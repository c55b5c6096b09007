"""Encounter files, their house rules, and the commands that read them."""

import json

import pytest

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Entrant
from manaquest.formats.encounter import OFFERING
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.oracle import compile_card

HEAD = 'kind = "encounter"\ndeck = """\n4 Goblin Piker\n2 Mountain\n"""\n'


def sample(players=2, **house_rules):
    library = Library()
    entrants = [Entrant("A", load_deck(library, "paladin"))] * players
    return OFFERING.arrange(library, "goblins-and-dragons", entrants, house_rules)


def test_the_sample_is_as_its_inventor_gave_it(shared):
    text = (shared / "rules/originals/encounter-magic.txt").read_text(encoding="utf-8")
    listed = text.partition("3 mana\n")[2].partition("Sample / Starter")[0].splitlines()
    dungeon, settings = sample(3).dungeon, sample(3).settings
    assert [card.name for card in (*dungeon.deck, dungeon.boss.card)] == listed
    assert (dungeon.size, dungeon.boss.depth, len(dungeon.traps)) == (35, 0, 8)
    assert (settings.room_size, settings.starting_traps, settings.shuffled) == (4, 2, True)


def test_the_sample_and_its_traps_are_automated():
    assert [card.name for card in sample().content_cards if not compile_card(card).automated] == []


def test_house_rules_may_be_given_as_text():
    settings = sample(life="10 * players", patience="3", flyers_out_of_reach="true").settings
    assert (settings.life, settings.patience, settings.flyers_out_of_reach) == (20, 3, True)
    assert sample(boss_depth="7").dungeon.boss.depth == 7


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"patiense": 3}, 'No house rule is called "patiense". Did you mean "patience"?'),
        ({"deck": "1 Shock"}, 'No house rule is called "deck".'),
        ({"patience": "soon"}, '"patience" must be a whole number from 0 to 99, not "soon"'),
        ({"order": "sorted"}, '"order" must be "shuffled" or "listed", not "sorted"'),
        ({"life": "0"}, '"life" must be from 1 to 9999, and is 0.'),
        ({"life": "__import__('os')"}, "cannot be worked out"),
        ({"life": "9 ** 9 ** 9"}, "cannot be worked out"),
        ({"room_size": "4 / (players - 2)"}, "divides by zero when players is 2"),
        ({"granted_keywords": "sneaky"}, '"sneaky" is not a keyword'),
        ({"boss_depth": 35}, 'The house rule "boss_depth": the deck has 35 cards'),
    ],
)
def test_a_bad_house_rule_is_named(rules, message):
    with pytest.raises(InputError) as caught:
        sample(**rules)
    assert message in str(caught.value)


def test_the_form_offers_every_house_rule_that_the_rules_name():
    form = {
        rule.key: rule for rule in OFFERING.synopsis(Library(), "goblins-and-dragons").house_rules
    }
    page = OFFERING.rulebook.read_text(encoding="utf-8")
    assert [key for key in form if f"`{key}" not in page] == []
    assert (form["patience"].kind, form["patience"].value) == ("number", 8)
    assert (form["starting_traps"].kind, form["starting_traps"].value) == ("text", "players - 1")
    assert set(form["trap_draw"].choices) == {"stack", "die"}
    assert [id for id in OFFERING.hints if f"- **{id}** " not in page] == []


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ('boss = "Helkite Charger"', 'line 6: no card is called "Helkite Charger". Did you mean'),
        ('boss = "Shock"', "line 6: the boss must be a creature, and Shock is not."),
        ('boss = "Goblin Piker"\nboss_depth = 6', "line 7: the deck has 6 cards"),
        ("rooms_size = 4", 'line 6: there is no key "rooms_size". Did you mean "room_size"?'),
        ('starting_traps = "x - 1"', 'line 6: "x - 1" cannot be worked out. Write a whole number'),
        ('room_size = "4 - players"', "must be from 1 to 50, and is 0 for a party of 4."),
        ('traps = ["Wall Dart"]', 'is called "Wall Dart". Did you mean "Wall Darts"?'),
        ('curses = ["Shock"]', "line 6: Shock is no Curse"),
        (
            'boss = "Hellkite Charger"\nmini_bosses = [{ card = "Goblin Chieftain", depth = 0 }]',
            "Hellkite Charger and Goblin Chieftain are both at depth 0.",
        ),
        ("room_size = ", "line 6: this is not valid TOML"),
    ],
)
def test_a_malformed_file_gets_one_plain_message(cli, tmp_path, rest, message):
    path = tmp_path / "crypt.toml"
    path.write_text(HEAD + rest + "\n")
    for command in (("check", path), ("sim", "encounter", path, "--games", 1, "--players", 4)):
        code, out, err = cli(*command)
        assert (code, out, err.count("\n")) == (2, "", 1)
        assert err.startswith(f"{path}, line ")
        assert message in err


def test_check_warns_of_unread_text_and_goes_on_past_a_bad_file(cli, tmp_path):
    path = tmp_path / "crypt.toml"
    path.write_text(HEAD + '[[traps]]\nname = "Pit"\ntext = "Everyone falls in."\n')
    code, out, err = cli("check", tmp_path / "none.toml", path, "--json")
    missing, crypt = json.loads(out)
    assert (code, crypt["error"]) == (2, None)
    assert missing["error"] == err.strip()
    assert f'{path}, line 8: Pit is assisted: "Everyone falls in."' in crypt["warnings"][0]
    assert cli("check", path).code == 0


def test_all_built_in_content_is_sound(cli):
    files = [item.path for item in Library().shelf]
    code, out, _ = cli("check", *files, "--json")
    assert code == 0
    assert [
        each for report in json.loads(out) for each in report["warnings"] if "assisted" in each
    ] == []


def test_content_list_has_ones_own_files_and_names_a_broken_one(cli, home):
    (home / "content").mkdir()
    (home / "content/crypt.toml").write_text(HEAD + 'title = "The Crypt"')
    (home / "content/broken.toml").write_text('kind = "encounter"')
    code, out, err = cli("content", "list", "--json")
    rows = [(row["kind"], row["id"], row["title"]) for row in json.loads(out)]
    assert code == 0
    assert ("encounter", "crypt", "The Crypt") in rows
    assert ("encounter", "goblins-and-dragons", "Goblins and Dragons") in rows
    assert ("deck", "paladin", "Paladin") in rows
    assert 'broken.toml, line 1: "deck" is missing' in err


def test_content_show_gives_a_file_to_start_from_and_schema_its_keys(cli, tmp_path):
    copy = tmp_path / "mine.toml"
    copy.write_text(cli("content", "show", "encounter", "goblins-and-dragons").out)
    assert cli("check", copy).code == 0
    schema = json.loads(cli("content", "schema", "encounter").out)
    assert "patience" in schema["$defs"]["EncounterFile"]["properties"]
    assert cli("content", "schema", "castle").code == 2
