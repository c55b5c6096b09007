import pytest

from manaquest.cards.zones import Step, Zone
from tests.support.raids import boss, encounter_card, raid
from tests.support.steady import BEAR, GIANT, GROWTH, MURDER, RAT, lands, steady
from tests.support.story import Side, creature, instant

OGRE = boss("Ogre", "1/30", 1, final=True)
EMPTY_HANDED = ["Forest"] * 20


def side(*battlefield, hand=()):
    return Side(battlefield=list(battlefield), hand=list(hand), library=EMPTY_HANDED)


def test_raiders_attack_a_boss_that_they_cannot_yet_defeat():
    game = steady(raid([OGRE], [side(GIANT), side(GIANT)]), seats=(0, 1))
    assert game.bosses == {"Ogre": 50}


def test_removal_goes_to_the_boss_for_its_share():
    game = raid([OGRE], [side(*lands(3), hand=[MURDER]), side()], side(BEAR))
    assert steady(game).bosses == {"Ogre": 30}


def test_twins_who_avenge_each_other_are_worn_down_evenly():
    text = "Whenever another boss is defeated, heal this boss to full."
    twins = [boss(name, "0/10", f"1{s}", text, final=True) for name, s in ("La", "Rb")]
    assert steady(raid(twins, [side(GIANT, GIANT, BEAR)])).bosses == {"L": 3, "R": 5}


def test_of_other_twins_the_healer_goes_first():
    healer = boss("Nun", "0/12", "1b", "At the beginning of your upkeep, each boss heals 5.", True)
    game = raid([boss("Brute", "0/10", "1a", final=True), healer], [side(GIANT, GIANT)])
    assert steady(game).bosses == {"Brute": 10, "Nun": 2}


def test_a_raider_pays_to_end_an_encounter():
    text = "{3}: Destroy this Encounter. Any player may activate this ability."
    game = steady(raid([OGRE, encounter_card("Gloom", "Deep 1", text)], [side(*lands(3))]))
    assert game["Gloom"].zone == Zone.GRAVEYARD


def test_a_raider_blocks_to_save_a_teammate_whom_the_dm_has_singled_out():
    game = raid([boss("Ogre", "3/30", 1, final=True)], [side(BEAR), side()])
    game.effect("Target player loses 15 life.", "B").next_turn(step=Step.UPKEEP)
    steady(game, Step.END_COMBAT, seats=(0, 1, 2))
    assert set(game.state.combat.defending.values()) == {1}
    assert (game.life(1), game["Bear"].zone) == (5, Zone.GRAVEYARD)


@pytest.mark.parametrize("raiders", [3, 8])
def test_healing_goes_to_the_raider_in_most_need(raiders):
    salve = instant("Salve", "Target player gains 6 life.", "{R}")
    game = raid([OGRE], [side(*lands(1), hand=[salve]), *[side()] * (raiders - 1)])
    assert steady(game.effect("Target player loses 15 life.", "C")).life(2) == 11


def test_a_raider_returns_with_five_lands_and_their_best_creature():
    fallen = Side(library=[*EMPTY_HANDED, BEAR, creature("Titan", "8/8", cost="{8}")])
    game = raid([boss("Imp", "1/1", 1), boss("Ogre", "1/9", 2, final=True)], [side(), fallen])
    steady(game.eliminate("B").burn("Imp", 2), Step.MAIN2, seats=(1,))
    assert game.names(Zone.BATTLEFIELD, 1)[:6] == [*["Forest"] * 5, "Titan"]


def test_a_trick_is_kept_when_trample_alone_will_defeat_the_boss():
    rhino = creature("Rhino", "9/9", "Trample")
    raider = side(rhino, BEAR, *lands(1), hand=[GROWTH])
    game = raid([boss("Imp", "0/5", 1), boss("Ogre", "1/9", 2, final=True)], [raider], side(RAT))
    game.attack("Rhino", "Bear").block(("Rat", "Rhino"))
    assert steady(game, Step.END_COMBAT).bosses == {"Ogre": 9}
    assert game["Growth"].zone == Zone.HAND


def test_a_raider_does_not_count_on_aiming_harm_at_a_teammate_who_could_bear_it():
    smear = instant(
        "Smear", "Target creature gets -2/-2 until end of turn.\nDraw two cards.", "{R}"
    )
    shy = boss("Shy", "1/30", 1, "Hexproof", final=True)
    champion = creature("Champion", "9/2", "Lifelink")
    game = steady(
        raid([shy], [side(*lands(1), champion, hand=[smear]), side(GIANT)]), Step.ATTACKERS
    )
    assert "Champion" in game.names(Zone.BATTLEFIELD, 0)
