"""Content files of each released format version still open, whole. Never edit the samples."""

import shutil
from pathlib import Path

import pytest

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Entrant, offering
from manaquest.formats.checking import check_file, check_text, content_kinds
from manaquest.formats.dungeon.content import ScenarioFile
from manaquest.formats.dungeon.loading import load_scenario
from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import load_story
from manaquest.formats.encounter.campaign.story import Loot
from manaquest.formats.encounter.state import Settings
from manaquest.library.decks import load_deck
from manaquest.library.library import Library

SAMPLES = Path(__file__).with_name("samples") / "v1"


@pytest.fixture
def library(home):
    shutil.copytree(SAMPLES, home / "content")
    return Library()


def test_every_kind_has_a_sound_sample_and_refuses_a_newer_version(library):
    for kind in content_kinds():
        path = library.shelf.find(kind, f"v1-{kind}")
        check_file(library, path)
        newer = path.read_text("utf-8").replace("format_version = 1", "format_version = 2\nx = 0")
        with pytest.raises(InputError, match="Upgrade it"):
            check_text(library, newer, path)


def test_a_version_1_deck_and_its_cards(library):
    deck = load_deck(library, "v1-deck")
    assert (len(deck.cards), len(deck.sideboard), len(deck.commanders)) == (15, 2, 1)
    moth = deck.cards[0]
    assert (moth.layout, moth.rarity, moth.faces[1].loyalty) == ("transform", "rare", "3")


def test_a_version_1_encounter_and_its_traps(library):
    party = [Entrant("A", load_deck(library, "v1-deck"))] * 2
    arranged = offering("encounter").arrange(library, "v1-encounter", party)
    dungeon = arranged.dungeon
    assert (dungeon.size, dungeon.boss.depth, dungeon.mini_bosses[0].depth) == (9, 1, 4)
    assert [trap.name for trap in dungeon.traps] == ["Low Beam", "Wall Darts", "Gong"]
    assert (dungeon.curses[0].name, dungeon.scenes) == ("Hex of Age", ("It is dark.",))
    assert arranged.settings == Settings(
        life=20,
        starting_creature=2,
        shuffled=False,
        boss_face_up=False,
        reshufflers=(),
        room_size=3,
        patience=4,
        x_value=7,
        tapped_strike_back=False,
        flyers_out_of_reach=True,
        roll_for_traps=True,
        starting_traps=1,
        traps_per_land=2,
        toughness_bonus=1,
        granted_keywords=("haste",),
    )


def test_a_version_1_campaign(library):
    story = load_story(library, library.shelf.read(CampaignFile, "v1-campaign"))
    (stage,) = story.stages
    assert (stage.id, stage.place, stage.encounter.min_deck) == ("cellar", "cave", 20)
    assert stage.loot == Loot(("sack",), ("Shock", "Shock"), ("Greatsword", "Lava Axe"))
    assert story.packs["sack"].cards == ("Moon Moth // Moth Sage", "Shock")
    assert (story.catch_up, story.classes[0].id, story.epilogue) == (False, "v1-deck", "After.")


def test_a_version_1_map(library):
    players = [Entrant("A", load_deck(library, "foundry"))] * 2
    setting = offering("territory").arrange(library, "v1-map", players).setting
    assert (len(setting.nonbasics), len(setting.makeweights), len(setting.wild_pile)) == (3, 14, 1)
    assert (setting.swapping, setting.swaps) == ("ask", {1: ((1, 4), (1, 4))})
    assert (setting.wild_share, setting.diagonals) == (10, True)


def test_a_version_1_raid(library):
    raiders = [Entrant("A", load_deck(library, "v1-deck"))] * 2
    state = offering("raid").arrange(library, "v1-raid", raiders).new_state(1)
    raid, (fight,) = state.format_state, state.format_state.fights
    assert [card.name for card in fight.cards] == ["Left Bucket", "Well Damp", "Right Bucket"]
    assert (raid.pre_raid, raid.settings.removal, raid.settings.reshufflers) == (2, "immune", ())
    assert (len(state.teams), state.players[0].life, len(state.players[2].library)) == (3, 15, 10)


def test_a_version_1_scenario_and_its_rooms(library):
    sheet = load_scenario(library, library.shelf.read(ScenarioFile, "v1-scenario"), [15, 15])
    larder, (chest, tomb), (fight, way_out) = sheet.rooms[0], sheet.modules, sheet.goal
    assert (larder.size, larder.bands, len(larder.enemies)) == ("medium", 1, 2)
    assert (chest.latest, chest.repeats, tomb.earliest, tomb.smallest) == (2, True, 3, "medium")
    assert (fight.within, len(fight.rouses), len(way_out.aims)) == (9, 2, 3)
    assert (sheet.turn_limit, sheet.in_order, sheet.one_move_a_turn) == (10, False, True)
    assert (sheet.stationary, sheet.relentless) == (("Old Wight",), ("Goblin Piker",))
    assert (len(sheet.bands[0]), len(sheet.loot), sheet.reshufflers) == (3, 4, ())
