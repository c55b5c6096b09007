"""The real cards of the rules page, each doing what the page says."""

import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.oracle import compile_card
from tests.support.story import creature
from tests.support.territory import BEAR, OGRE, WALL, Army, war

FAR = Army("h8")


@pytest.fixture
def real(real_library):
    def automated(name):
        card = real_library.card(name)
        assert compile_card(card).automated, name
        return card

    return automated


def row(land, count):
    return {f"{column}1": land for column in "abcdefgh"[:count]}


def test_landfall_does_not_trigger_on_a_claim(real):
    game = war(Army("a1", {"a1": real("Steppe Lynx")}), FAR).claim("a2")
    assert (game.on_stack(), game.size("Steppe Lynx")) == ([], (0, 1))


def test_a_fetch_land_is_turned_down_and_exchanged_and_finds_nothing(real):
    game = war(Army({"a1": "Forest", "a2": real("Evolving Wilds")}), FAR)
    game.activate("Evolving Wilds").point("d4").resolve()
    assert (game.holder("a2"), game.beneath("d4")) == (None, "Evolving Wilds")
    assert (game.names(Zone.BATTLEFIELD, 0), game.names(Zone.GRAVEYARD)) == (["Forest"], [])


def test_a_bounce_land_is_untapped_returns_nothing_and_makes_two_mana(real):
    giant = creature("Giant", "3/3", cost="{G}{G}{U}")
    game = war(Army("a1", hand=[giant]), FAR, fog={"a2": real("Simic Growth Chamber")}).claim("a2")
    assert (game.on_stack(), game.holder("a1"), game.can("Giant")) == ([], "A", True)


def test_a_shock_land_asks_no_life_and_a_command_tower_knows_the_commander(real):
    king = creature("King", "1/1", cost="{R}{R}")
    fog = {"a2": real("Stomping Ground")}
    game = war(Army({"a1": real("Command Tower")}, commander=king), FAR, fog=fog).claim("a2")
    assert (game.life(0), game.can("King")) == (20, True)


def test_land_destruction_turns_a_land_down_and_can_win(real):
    army = Army(row("Mountain", 6), hand=[real("Stone Rain")] * 2)
    game = war(army, Army({"h8": "Island", "h7": "Swamp"}))
    game.cast("Stone Rain", at="Swamp").resolve().point("a8")
    assert (game.holder("h7"), game.beneath("a8")) == (None, "Swamp")
    assert game.cast("Stone Rain", at="Island").resolve().state.outcome.winners == ("A",)


def test_a_land_that_becomes_a_creature_fights_from_its_square_and_dies_face_down(real):
    army = Army({"d3": "Forest", "d4": real("Mishra's Factory")})
    game = war(army, Army("d5", {"d5": OGRE})).activate("Mishra's Factory", index=0).resolve()
    assert (game.where("Mishra's Factory"), game.squares("move")) == ("d4", "")
    game.attack("Mishra's Factory").block(("Ogre", "Mishra's Factory")).until(Step.MAIN2)
    assert (game.holder("d4"), game.names(Zone.GRAVEYARD)) == (None, [])


def test_a_land_that_becomes_a_creature_under_another_waits_until_that_one_leaves(real):
    army = Army({"d3": "Forest", "d4": real("Mishra's Factory")}, {"d4": BEAR})
    game = war(army, Army("d5")).activate("Mishra's Factory", index=0).resolve()
    assert (game.where("Mishra's Factory"), game.squares("place")) == ("-", "")
    assert game.move("Bear", "d3").where("Mishra's Factory") == "d4"


def test_more_tokens_than_free_squares_wait_off_the_map(real):
    army = Army(row("Mountain", 3), {"a1": BEAR}, [real("Hordeling Outburst")])
    game = war(army, FAR).cast("Hordeling Outburst").resolve().point("c1")
    assert game.where("Goblin Token") == "- b1 c1"
    assert game.claim("d1").place("Goblin Token", "d1").where("Goblin Token") == "b1 c1 d1"


def test_a_stolen_creature_comes_to_its_thiefs_land_and_is_placed_again_when_it_returns(real):
    army = Army(row("Mountain", 3), hand=[real("Act of Treason")])
    game = war(army, Army("c2 h7 h8", {"h8": OGRE}))
    game.cast("Act of Treason", at="Ogre").resolve().point("c1").attack("Ogre").until(Step.CLEANUP)
    assert (game.life(1), game.decision.seats, game.squares()) == (17, (1,), "c2 h7 h8")
    assert game.point("h7").where("Ogre") == "h7"


def test_a_creature_that_gains_defender_stays_put_and_may_be_joined(real):
    army = Army(row("Plains", 3), {"a1": OGRE, "b1": BEAR}, [real("Guard Duty")])
    game = war(army, FAR).cast("Guard Duty", at="Bear").resolve()
    assert game.squares("move", "Bear") == ""
    assert game.move("Ogre", "b1").where("Ogre") == "b1"


def test_a_creature_that_loses_defender_pushes_nobody_off_and_may_leave(real):
    gargoyle = real("Gargoyle Sentinel")
    game = war(Army(row("Plains", 3), {"a1": [gargoyle, BEAR]}, [WALL]), FAR)
    game.activate("Gargoyle Sentinel").resolve().cast("Wall")
    assert (game.where("Gargoyle Sentinel"), game.where("Bear")) == ("a1", "a1")
    assert game.squares() == "b1 c1"
    game.point("c1").resolve().move("Gargoyle Sentinel", "b1")
    assert game.where("Gargoyle Sentinel") == "b1"
