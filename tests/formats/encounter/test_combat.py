"""E15-E16."""

import pytest

from manaquest.cards.zones import Step
from tests.support.encounters import WALL, encounter
from tests.support.story import Side, card, creature

KNIGHT = creature("Knight", "3/3")
SQUIRE = creature("Squire", "2/2")
OGRE = creature("Ogre", "4/5")


def fight(attacker, attacked, **keys):
    game = encounter([attacked, WALL], [Side([attacker])], **keys)
    return game.attack(attacker.name, at=attacked.name).until(Step.MAIN2)


def test_e15_several_attack_one_creature_which_divides_its_damage_and_none_blocks():
    game = encounter([OGRE, WALL], [Side([KNIGHT]), Side([SQUIRE])])
    game.attack("Knight", "Squire", at="Ogre").until(Step.MAIN2)
    assert (game.dungeon, game["Wall"].damage) == (["Wall"], 0)
    assert (game.names("battlefield", 0), game.names("battlefield", 1)) == ([], ["Squire"])


def test_e15_only_the_dungeons_creatures_can_be_attacked():
    walker = card("Sage", "Planeswalker - Sage", "+1: You gain 1 life.", loyalty="3")
    game = encounter([WALL, walker], [Side([KNIGHT]), Side([SQUIRE])]).until(Step.ATTACKERS)
    assert set(game.decision.options.values()) == {(game["Wall"].id,)}


@pytest.mark.parametrize(("rule", "damage"), [("always", 2), ("untapped", 0)])
def test_e15_a_tapped_creature_strikes_back_unless_the_house_says_not(rule, damage):
    sleeper = creature("Sleeper", "2/9", "This creature enters tapped.")
    assert fight(KNIGHT, sleeper, strike_back=rule)["Knight"].damage == damage


@pytest.mark.parametrize(
    ("ours", "theirs", "left"),
    [
        ("", "", []),
        ("First strike", "", ["Hero"]),
        ("", "First strike", ["Foe"]),
        ("Double strike", "First strike", []),
        ("Protection from creatures", "", ["Hero"]),
        ("", "Protection from creatures", ["Foe"]),
    ],
)
def test_e15_keywords_work_as_in_a_block(ours, theirs, left):
    game = fight(creature("Hero", "2/2", ours), creature("Foe", "2/2", theirs))
    assert [name for name in game.names("battlefield") if name != "Wall"] == left


def test_e15_double_strike_deathtouch_and_lifelink():
    game = fight(creature("Hero", "1/9", "Double strike, lifelink"), OGRE)
    assert (game["Ogre"].damage, game["Hero"].damage, game.life(0)) == (2, 4, 22)
    assert fight(creature("Asp", "1/1", "Deathtouch"), OGRE).dungeon == ["Wall"]


def test_e15_nothing_blocks_or_becomes_blocked_and_trample_goes_nowhere():
    hero = creature("Hero", "9/9", "Trample\nWhenever this creature becomes blocked, gain 5 life.")
    foe = creature("Foe", "1/1", "Whenever this creature blocks, each opponent loses 7 life.")
    game = fight(hero, foe)
    assert (game.life(0), game.dungeon, game["Wall"].damage) == (20, ["Wall"], 0)


@pytest.mark.parametrize(("rule", "able"), [(False, {"Knight", "Archer"}), (True, {"Archer"})])
def test_e15_flyers_may_be_out_of_reach(rule, able):
    party = [Side([KNIGHT, creature("Archer", "1/1", "Reach")])]
    game = encounter([creature("Bat", "1/1", "Flying")], party, flyers_out_of_reach=rule)
    assert {
        game.game.objects[id].name for id in game.until(Step.ATTACKERS).decision.options
    } == able


def test_e16_dungeon_creatures_attack_the_players_and_are_blocked_as_usual():
    game = encounter([OGRE, "Goblin Piker", creature("Bat", "1/1", "Flying")], [Side([KNIGHT])])
    game.until(Step.BLOCKERS, turn=2)
    assert game["Bat"].id not in game.decision.options[game["Knight"].id]
    game.block(("Knight", "Goblin Piker")).until(Step.MAIN2)
    assert (game.life(0), game.dungeon) == (15, ["Ogre", "Bat"])
