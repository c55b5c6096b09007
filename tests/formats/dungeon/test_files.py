"""D1, D26: reading and checking scenarios, and those that are built in."""

from collections import Counter
from random import Random

import pytest

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Entrant
from manaquest.formats.checking import check_file
from manaquest.formats.dungeon import OFFERING
from manaquest.formats.dungeon.checking import loot_kind
from manaquest.formats.dungeon.content import RoomFile, ScenarioFile
from manaquest.formats.dungeon.loading import load_scenario
from manaquest.library.content.reader import json_schema
from manaquest.library.names import fold
from manaquest.sim.games import Lineup, line_up, play_game
from manaquest.sim.soak.duels import play_to_the_end, read_precons
from tests.support.encounters import LIBRARY

BUILT_IN = [id for id, each in LIBRARY.shelf.of_kind("scenario").items() if each.built_in]
SOUND = """kind = "scenario"
turn_limit = 9
room_deck = ["2 Broom Closet", "Vault", "Chest"]
loot = ["3 Heirloom Longsword", "2 Tin Cup", "Shock"]

[[goal]]
reach = "Vault"

[[modules]]
name = "Vault"
text = "This room is locked. The Brass Key unlocks it."

[[modules]]
name = "Chest"
text = "When you interact with this, you find the Brass Key."

[[cards]]
name = "Tin Cup"
type = "Artifact"
"""


def check(tmp_path, old="", new=""):
    assert old in SOUND
    (tmp_path / "crypt.toml").write_text(SOUND.replace(old, new, 1))
    return check_file(LIBRARY, tmp_path / "crypt.toml")


def test_a_sound_scenario_has_no_warnings(tmp_path):
    assert check(tmp_path) == []


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"Chest"]', '"Chests"]', 'line 3: no room or module is called "Chests".*mean "Chest"'),
        ('"2 Broom Closet", ', "", "line 3: the room deck has no room"),
        ("2 Broom", "9999 Broom", "line 3: the room deck has over 200 cards"),
        (
            'reach = "Vault"',
            'reach = "Moon"',
            "line 7: no room or module of the room deck is called",
        ),
        ('reach = "Vault"', 'beat = "Shock"', 'line 7: no Boss is called "Shock"'),
        ('reach = "Vault"', 'carry = "Gem"\nto = "start"', "line 7: The goal needs the Gem"),
        ('reach = "Vault"', 'carry = "Brass Key"', 'line 7: "carry" and "to" go together'),
        ('reach = "Vault"', 'text = "Win."', "line 6: a part of the goal needs just one of"),
        ("find the Brass Key", "find the Bras Key", "line 11: Vault needs the Brass Key.*Bras Key"),
        (', "Chest"]', "]", "line 11: Vault needs the Brass Key, and nothing provides it"),
        ('name = "Chest"', 'name = "Vault"', 'line 14: "Vault" is defined twice'),
        ('name = "Chest"', 'name = "Chest"\nboss = "Shock"', "line 15: Shock is not a creature"),
        ('name = "Chest"', 'name = "Chest"\nearliest = 3\nlatest = 2', 'line 16: "latest" must'),
        ("turn_limit = 9", 'turn_limit = "soon"', 'line 2: "soon" cannot be worked out'),
    ],
)
def test_d1_a_fault_names_its_line_and_its_fix(tmp_path, old, new, error):
    with pytest.raises(InputError, match=f"crypt.toml, {error}"):
        check(tmp_path, old, new)


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ('"Shock"', '"6 Shock"', "line 4: the loot deck has 3 Equipment, 2 Objects, 6 Spells"),
        ("turn_limit = 9", "turn_limit = 0", "line 2: nothing keeps the party moving"),
        ("Broom Closet", "Guardroom", "line 3: some of these rooms hold bands"),
        ("unlocks it.", "unlocks it.\\nDance a jig.", 'line 11: Vault is assisted: "Dance a jig."'),
        ("[[cards]]", '[[modules]]\nname = "Spare"\n[[cards]]', 'line 17: "Spare" is never drawn'),
    ],
)
def test_d26_and_other_doubts_are_warnings(tmp_path, old, new, warning):
    (found,) = check(tmp_path, old, new)
    assert warning in found


def test_the_schema_lists_the_sizes():
    size = json_schema(ScenarioFile)["$defs"]["RoomSpec"]["properties"]["size"]
    assert set(size["enum"]) == {"mini", "small", "medium", "large", "colossal"}


def test_the_common_rooms_have_every_size_and_layout_and_a_third_have_effects():
    rooms = LIBRARY.shelf.read(RoomFile, "common-rooms").value.rooms
    assert (len({e.size for e in rooms}), len({e.doors for e in rooms})) == (5, 5)
    assert 3 * sum(bool(each.text) for each in rooms) >= len(rooms) >= 30
    assert check_file(LIBRARY, LIBRARY.shelf.find("rooms", "common-rooms")) == []


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_scenario_is_sound_and_its_loot_answers_flyers(name, real_library):
    assert check_file(LIBRARY, LIBRARY.shelf.find("scenario", name)) == []
    source = LIBRARY.shelf.read(ScenarioFile, name)
    sheet = load_scenario(LIBRARY, source, [30])
    assert Counter(map(loot_kind, sheet.loot)) == {"Equipment": 12, "Objects": 8, "Spells": 4}
    assert sum("reach" in card.front.text.lower() for card in sheet.loot) >= 4
    assert sheet.bosses
    assert [e.name for e in source.cards if real_library.database.spelt(fold(e.name))] == []


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("bot", ["steady", "random"])
def test_bots_finish_a_built_in_scenario(name, bot):
    assert play_game(line_up(LIBRARY, "dungeon", name, bots=[bot]), 1).outcome


@pytest.mark.parametrize("seed", range(3))
def test_real_decks_play(shared, real_library, seed):
    precons = Random(seed).sample(read_precons(shared / "data/precons.jsonl"), 2)
    party = [Entrant(each.name, each.deck(real_library)) for each in precons]
    arranged = OFFERING.arrange(real_library, BUILT_IN[seed], party)
    assert play_to_the_end(Lineup(arranged, ("steady", "random")), seed) > 8


def test_players_take_turns_to_start():
    arranged = line_up(LIBRARY, "dungeon", players=4).arrangement
    assert [arranged.new_state(1, number).next_team for number in range(5)] == [0, 1, 2, 3, 0]
    with pytest.raises(InputError, match="1 to 4 players"):
        OFFERING.check_players(5)
