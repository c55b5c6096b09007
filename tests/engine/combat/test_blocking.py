"""CR 509."""

import pytest

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer
from tests.support.story import Side, creature, duel

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
BRUTE = creature("Brute", "3/3", "Menace")
LURE = creature("Lure", "1/9", "All creatures able to block Lure do so.")


def able_to_block(attacker, *defenders):
    game = duel(Side([attacker]), Side(list(defenders))).attack(attacker.name).until(Step.BLOCKERS)
    return game.offered() if isinstance(game.decision, d.Block) else []


def test_flying_is_blocked_by_flying_and_reach():
    bird, spider = creature("Bird", "1/1", "Flying"), creature("Spider", "1/3", "Reach")
    assert able_to_block(bird, BEAR, bird, spider) == ["Bird", "Spider"]
    assert able_to_block(spider, BEAR, bird) == ["Bear", "Bird"]


def test_protection_and_landwalk_stop_blocks():
    red = creature("Imp", "1/1", cost="{R}")
    assert able_to_block(creature("Monk", "1/1", "Protection from red"), red, BEAR) == ["Bear"]
    assert able_to_block(creature("Yeti", "1/1", "Mountainwalk"), BEAR, "Mountain") == []
    assert able_to_block(creature("Yeti", "1/1", "Mountainwalk"), BEAR, "Plains") == ["Bear"]


def test_a_new_creature_can_block_but_a_tapped_one_cannot():
    game = duel(Side([BEAR]), Side([OX])).give(creature("Cub", "1/1"), 1, "battlefield")
    game.effect("Tap target creature.", at="Ox").attack("Bear")
    assert game.until(Step.BLOCKERS).offered() == ["Cub"]


def test_menace_needs_two_blockers_but_stays_blocked_by_one():
    game = duel(Side([BRUTE]), Side([BEAR, OX])).attack("Brute")
    with pytest.raises(IllegalAnswer, match="2 or more"):
        game.block(("Ox", "Brute"))
    game.block(("Ox", "Brute"), ("Bear", "Brute")).effect("Destroy target creature.", at="Bear")
    assert (game.until(Step.END).life(1), game["Ox"].damage) == (20, 3)


def test_a_creature_blocks_one_attacker_unless_it_says_otherwise():
    giant = creature("Giant", "2/9", "Giant can block an additional creature each combat.")
    game = duel(Side([BEAR, BRUTE, OX]), Side([creature("Cub", "1/1"), giant])).attack("Bear", "Ox")
    with pytest.raises(IllegalAnswer):
        game.block(("Cub", "Bear"), ("Cub", "Ox"))
    assert game.block(("Giant", "Bear"), ("Giant", "Ox")).until(Step.END)["Giant"].damage == 4


def test_all_that_are_able_must_block_a_lure():
    game = duel(Side([LURE, BRUTE]), Side([BEAR, OX])).attack("Lure", "Brute")
    for blocks in ([("Bear", "Lure")], [("Bear", "Brute"), ("Ox", "Brute")]):
        with pytest.raises(IllegalAnswer, match="required"):
            game.block(*blocks)
    assert game.until(Step.END)["Lure"].damage == 4


def test_between_two_lures_each_blocker_may_choose():
    siren = creature("Siren", "1/9", "All creatures able to block Siren do so.")
    game = duel(Side([LURE, siren]), Side([BEAR, OX])).attack("Lure", "Siren")
    game.block(("Bear", "Siren"), ("Ox", "Lure")).until(Step.END)
    assert (game["Lure"].damage, game["Siren"].damage) == (2, 2)


def test_a_creature_that_must_block_brings_a_second_against_menace():
    """The example of CR 509.1c."""
    guard = creature("Guard", "1/9", "Guard blocks each combat if able.")
    game = duel(Side([BRUTE]), Side([guard, OX])).attack("Brute")
    with pytest.raises(IllegalAnswer):
        game.block()
    assert game.until(Step.END).life(1) == 20
    assert duel(Side([BRUTE]), Side([guard])).attack("Brute").until(Step.END).life(1) == 17


def test_must_be_blocked_takes_just_one():
    hero = creature("Hero", "1/9", "Hero must be blocked if able.")
    game = duel(Side([hero]), Side([BEAR, OX])).attack("Hero")
    with pytest.raises(IllegalAnswer):
        game.block()
    assert game.block(("Ox", "Hero")).until(Step.END)["Hero"].damage == 2


def test_gaining_flying_after_blocks_changes_nothing():
    game = duel(Side([BEAR]), Side([OX])).attack("Bear").block(("Ox", "Bear"))
    game.effect("Target creature gains flying until end of turn.", at="Bear")
    assert (game.until(Step.END).life(1), game["Bear"].zone) == (20, "graveyard")


def test_becomes_blocked_triggers_once_but_by_a_creature_for_each():
    text = (
        "Whenever Boar becomes blocked, you gain 1 life.\n"
        "Whenever Boar becomes blocked by a creature, you gain 10 life."
    )
    game = duel(Side([creature("Boar", "1/9", text)]), Side([BEAR, OX])).attack("Boar")
    assert game.block(("Bear", "Boar"), ("Ox", "Boar")).until(Step.END).life(0) == 41


def test_a_creature_that_does_not_block_may_be_sacrificed_to_pay_for_a_block():
    text = "Creatures can't block unless their controller pays {1} for each of those creatures."
    spawn = creature("Spawn", "0/1", "Sacrifice Spawn: Add {C}.")
    game = duel(Side([creature("Angel", "2/9", text)]), Side([OX, spawn])).attack("Angel")
    game.block(("Ox", "Angel")).until(Step.END)
    assert (game.life(1), game.names("graveyard", 1)) == (20, ["Spawn"])
