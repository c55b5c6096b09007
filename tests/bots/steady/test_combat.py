import pytest

from manaquest.cards.zones import Step
from tests.support.steady import BEAR, GIANT, GROWTH, OGRE, RAT, lands, steady
from tests.support.story import Side, card, creature, duel

KNIGHT = creature("Knight", "2/2", "First strike")
ADDER = creature("Adder", "1/1", "Deathtouch")
BIRD = creature("Bird", "2/2", "Flying")


def attackers(mine, theirs, life=20, their_life=20):
    game = duel(Side(battlefield=mine, life=life), Side(battlefield=theirs, life=their_life))
    steady(game, Step.END_COMBAT)
    return sorted(game.game.objects[id].name for id in game.state.combat.attackers)


def blocked(attacking, blockers, life=20, hand=()):
    game = duel(Side(battlefield=attacking), Side(battlefield=blockers, life=life, hand=hand))
    return steady(game.attack(*(each.name for each in attacking)), seats=[1])


@pytest.mark.parametrize(
    ("mine", "theirs", "sent"),
    [
        ([BEAR], [], ["Bear"]),
        ([BEAR], [OGRE], []),
        ([BEAR, BIRD], [OGRE], ["Bird"]),
        ([KNIGHT], [BEAR], ["Knight"]),
        ([GIANT], [ADDER], []),
        ([OGRE], [BEAR, KNIGHT], []),
    ],
)
def test_it_attacks_where_no_block_would_punish_it(mine, theirs, sent):
    assert attackers(mine, theirs) == sent


def test_everything_attacks_when_enough_would_get_through():
    assert attackers([BEAR] * 3, [GIANT], their_life=4) == ["Bear"] * 3


def test_a_blocker_stays_home_when_the_race_is_lost_without_it():
    assert attackers([BIRD], [GIANT], life=5) == []
    assert attackers([BIRD], [GIANT], life=5, their_life=2) == ["Bird"]


def test_just_enough_is_sent_at_a_planeswalker():
    walker = card("Sage", "Planeswalker - Sage", "+1: You gain 1 life.", loyalty="2")
    game = duel(Side(battlefield=[BEAR, BEAR]), Side(hand=[walker]))
    game.until(Step.MAIN1, 2).cast("Sage").resolve()
    steady(game, turn=3)
    assert (game.names("graveyard", 1), game.life(1)) == (["Sage"], 18)


def test_it_blocks_to_kill_and_survive():
    game = blocked([BEAR], [RAT, OGRE])
    assert (game.names("graveyard", 0), game.names("graveyard", 1)) == (["Bear"], [])


@pytest.mark.parametrize(("life", "left", "dead"), [(20, 15, []), (5, 5, ["Rat"])])
def test_a_chump_block_is_a_last_resort_and_takes_the_least(life, left, dead):
    game = blocked([GIANT], [BEAR, RAT], life)
    assert (game.life(1), game.names("graveyard", 1)) == (left, dead)


def test_two_block_together_to_kill_a_bigger_one():
    assert blocked([GIANT], [OGRE, OGRE]).names("graveyard", 0) == ["Giant"]


def test_deathtouch_takes_the_biggest():
    assert blocked([BEAR, GIANT], [ADDER]).names("graveyard", 0) == ["Giant"]


def test_menace_is_blocked_by_two_or_none():
    brute = creature("Brute", "2/2", "Menace")
    assert blocked([brute], [OGRE]).life(1) == 18
    assert blocked([brute], [OGRE, OGRE]).names("graveyard", 0) == ["Brute"]


def test_enough_is_put_in_front_of_a_trampler_to_live():
    assert blocked([creature("Wurm", "7/7", "Trample")], [BEAR, BEAR], life=4).life(1) == 1


def test_a_trick_wins_a_block_and_is_not_wasted_otherwise():
    own = Side(battlefield=["Mountain", BIRD], hand=[GROWTH])
    assert steady(duel(own, Side())).names("hand") == ["Growth"]
    game = duel(own, Side(battlefield=[creature("Spider", "2/4", "Reach")]))
    steady(game.attack("Bird").block(("Spider", "Bird")))
    assert (game.names("graveyard", 0), game.names("graveyard", 1)) == (["Growth"], ["Spider"])


def test_firebreathing_is_used_as_often_as_the_kill_takes():
    imp = creature("Imp", "1/4", "{R}: This creature gets +1/+0 until end of turn.")
    game = blocked([OGRE], [*lands(4), imp])
    assert game.names("graveyard", 0) == ["Ogre"]
    assert game.size("Imp") == (3, 4)


def test_a_regenerator_blocks_and_regenerates():
    game = blocked(
        [GIANT], ["Mountain", creature("Bones", "1/1", "{R}: Regenerate this creature.")]
    )
    assert (game.life(1), game.names("graveyard", 1)) == (20, [])


def test_a_borrowed_blocker_clears_the_way_for_the_win():
    own = Side(battlefield=[*lands(3), BEAR], hand=["Act of Treason"])
    assert steady(duel(own, Side(battlefield=[GIANT], life=7))).state.outcome.winners == ("A",)


def test_combat_damage_kills_the_best_of_the_blockers():
    game = duel(Side(battlefield=[OGRE]), Side(battlefield=[RAT, creature("Troll", "4/3")]))
    steady(game.attack("Ogre").block(("Rat", "Ogre"), ("Troll", "Ogre")))
    assert game.names("graveyard", 1) == ["Troll"]
