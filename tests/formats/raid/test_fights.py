import gzip
from pathlib import Path

import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.engine import decisions as d
from manaquest.engine import saving
from manaquest.engine.match import Match
from manaquest.formats.raid import OFFERING
from manaquest.formats.raid.fights import sizes_to_come
from tests.support.raids import RaidStory, boss, encounter_card, raid
from tests.support.story import Side, creature

OGRE = boss("Ogre", "3/10", 1)
KING = boss("King", "2/20", 2, final=True)
TWINS = [boss("Left", "1/5", "1a"), boss("Right", "1/5", "1b")]
BEAR = creature("Bear", "2/2")
WOLF = creature("Wolf", "3/1")


def test_r6_bosses_come_by_their_numbers_and_twins_together():
    game = raid([KING, *reversed(TWINS)])
    assert game.bosses == {"Left": 5, "Right": 5}
    assert game.burn("Left", 5).bosses == {"Right": 5}
    assert game.burn("Right", 5).bosses == {"King": 20}


def test_r12_the_raiders_win_with_the_final_boss():
    game = raid([OGRE, KING]).burn("Ogre", 10)
    assert game.winners is None
    assert game.burn("King", 20).winners == ("raiders",)


def test_r12_the_dm_wins_once_every_raider_is_out_at_once():
    game = raid([OGRE, KING], 2).eliminate("A")
    assert game.winners is None
    assert game.eliminate("B").winners == ("dm",)


def test_r12_raiders_who_fall_with_the_final_boss_have_won():
    game = raid([boss("Ogre", "1/20", 1, final=True)])
    game.effect("Trick deals 20 damage to each creature and each player.")
    assert game.winners == ("raiders",)


def test_r13_the_next_boss_is_shown_and_no_effect_reaches_the_pile():
    game = raid([OGRE, KING], 3)
    assert [(card.name, *size) for card, *size in sizes_to_come(game.game)] == [("King", 6, 60)]
    game.effect("Each opponent mills 30 cards.").effect("Exile all graveyards.")
    assert game.all("King") == []
    assert game.burn("Ogre", 30).bosses == {"King": 60}


def test_r14_the_next_boss_enters_at_once_and_tapped():
    game = raid([OGRE, KING])
    game.respond("Trick deals 1 damage to each creature.").respond("Destroy all creatures.")
    game.default().default()
    assert (game.on_stack(), game["King"].tapped) == (["Trick"], True)
    assert game.resolve().bosses == {"King": 19}


@pytest.mark.parametrize("keyword", ["Deep 2", "Encounter - Deep 2", "Encounter: Troll"])
def test_r15_an_encounter_comes_and_goes_with_its_boss(keyword):
    gloom = encounter_card("Gloom", keyword, "Creatures your opponents control get -1/-0.")
    pile = [OGRE, boss("Troll", "1/5", 2), boss("King", "1/5", 3, final=True), gloom]
    game = raid(pile, [Side(battlefield=[BEAR])])
    assert game.size("Bear") == (2, 2)
    assert game.burn("Ogre", 10).size("Bear") == (1, 2)
    assert game.burn("Troll", 5).size("Bear") == (2, 2)
    assert game["Gloom"].zone == Zone.GRAVEYARD


def test_r15_an_encounter_is_for_one_twin_or_for_both():
    game = raid([*TWINS, KING, encounter_card("Own", "Deep 1a"), encounter_card("Both", "Deep 1")])
    assert game.burn("Left", 5).names(Zone.BATTLEFIELD) == ["Right", "Both"]
    assert game.burn("Right", 5).names(Zone.BATTLEFIELD) == ["King"]


def test_r16_raiders_attack_the_boss_and_an_untapped_one_strikes_back():
    game = raid([OGRE, KING], [Side(battlefield=[BEAR, WOLF])], Side(battlefield=["Swamp"]))
    game.until(Step.ATTACKERS)
    assert set(game.decision.options.values()) == {(game["Ogre"].id,)}
    game.attack("Bear", "Wolf").until(Step.END)
    assert (game.bosses, game.names(Zone.BATTLEFIELD, 0)) == ({"Ogre": 5}, [])


def test_r16_a_boss_that_attacked_is_tapped_and_does_not_strike_back():
    game = raid([OGRE, KING], [Side(battlefield=[WOLF])]).next_turn().attack("Ogre").next_turn()
    game.attack("Wolf").until(Step.END)
    assert (game.life(0), game.bosses, game["Wolf"].zone) == (17, {"Ogre": 7}, Zone.BATTLEFIELD)


def test_r16_the_dms_other_creatures_may_block_and_trample_goes_on_to_the_boss():
    mammoth = creature("Mammoth", "5/9", "Trample")
    game = raid([OGRE, KING], [Side(battlefield=[mammoth])], Side(battlefield=[BEAR]))
    game.attack("Mammoth").until(Step.BLOCKERS)
    assert isinstance(game.decision, d.Block)
    assert list(game.decision.options) == [game["Bear"].id]
    game.block(("Bear", "Mammoth")).until(Step.MAIN2)
    assert (game.bosses, game["Mammoth"].damage) == ({"Ogre": 7}, 2)


def test_progress_counts_the_fights_won_and_the_wounds_of_this_one():
    game = raid([OGRE, KING]).burn("Ogre", 10).burn("King", 5)
    assert OFFERING.rules.progress(game.game) == 0.625


def test_a_raid_is_saved_in_mid_fight():
    first = boss("Ogre", "3/10", 1, "When Ogre is defeated, the next boss gets +0/+3.")
    game = raid([first, KING], 2).eliminate("B").burn("Ogre", 20).settle().burn("King", 4)
    loaded, _ = saving.load(saving.dump(game.state))
    assert loaded.format_state == game.raid
    assert (loaded.objects[game["King"].id].damage, game.bosses) == (4, {"King": 39})


def test_a_save_of_version_1_plays_on():
    """Never write the sample again. In it B is out, and the Troll is about to heal."""
    sample = Path(__file__).with_name("samples") / "save-1.json.gz"
    state, _ = saving.load(gzip.decompress(sample.read_bytes()))
    game = RaidStory(Match(OFFERING.rules, state), None).resolve()
    assert game.bosses == {"Troll": 14}
    assert game.burn("Troll", 14).settle().bosses == {"King": 13}
    assert (game.life(1), game.raid.eliminations(1), game["Fog"].zone) == (20, 2, Zone.GRAVEYARD)
