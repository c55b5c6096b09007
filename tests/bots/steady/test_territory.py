"""Positions on the map with one plainly right answer."""

from manaquest.bots import make_bot
from manaquest.cards.zones import Zone
from manaquest.engine.perspective import Perspective
from manaquest.formats.territory.grid import name_of
from tests.support.story import creature
from tests.support.territory import BEAR, OGRE, WALL, Army, begun, war

STEADY = make_bot("steady", 0)


def played(game, turns=1):
    """A is `steady`, and the others do as little as they can."""
    end = game.state.turn.number + turns
    while game.decision and game.state.turn.number < end:
        if 0 in game.decision.seats:
            game.answer(STEADY.decide(Perspective(game.game, 0, game.decision), game.decision))
        else:
            game.default()
    return game


def held(game):
    return " ".join(map(name_of, game.atlas.held_by(0)))


def test_it_pushes_towards_the_enemy_and_brings_its_creatures_along():
    game = played(war(Army("d1", {"d1": BEAR}), Army("d8")), 5)
    assert (held(game), game.where("Bear")) == ("d1 d2 d3 d4", "d4")


def test_it_takes_the_land_that_has_the_colour_it_lacks():
    drake = creature("Drake", "3/3", cost="{U}")
    theirs = {"c4": "Swamp", "e4": "Island", "d5": "Swamp"} | dict.fromkeys(["h7", "h8"], "Swamp")
    game = played(war(Army("d4", hand=[drake]), Army(theirs)))
    assert (game.holder("e4"), game["Drake"].zone) == ("A", Zone.BATTLEFIELD)


def test_it_takes_a_land_and_steps_onto_it():
    game = played(war(Army("d3 d4", {"d4": creature("Ox", "0/3")}), Army("d5 d6")))
    assert (game.holder("d5"), game.where("Ox")) == ("A", "d5")


def test_it_attacks_before_it_takes_the_land_that_lets_it():
    game = played(war(Army("d4", {"d4": OGRE}, [BEAR]), Army("d5 d6")))
    assert (game.life(1), game.holder("d5"), game.where("Bear")) == (17, "A", "d5")


def test_it_wins_by_taking_the_last_land():
    assert played(war(Army("d4", {"d4": OGRE}), Army("d5"))).state.outcome.winners == ("A",)


def test_it_puts_a_wall_where_the_enemy_would_break_through():
    game = played(war(Army("d1 d2 d3 d4", hand=[WALL]), Army("d5 d6 d7", {"d5": OGRE})))
    assert game.where("Wall") == "d4"


def test_it_attacks_where_no_blocker_stands_and_holds_back_where_one_does():
    giant = creature("Giant", "6/6")
    mine = Army("a4 b4 c4 d4", {"a4": BEAR, "d4": OGRE})
    game = played(war(mine, Army("a5 b5 c5 d5 d6 d7 d8", {"a5": giant})))
    assert (game.life(1), game["Bear"].zone) == (17, Zone.BATTLEFIELD)


def test_it_attacks_on_two_fronts_and_hunts_wilds_with_the_rest():
    mine = Army("c4 d4 e4 d3", {"c4": BEAR, "e4": BEAR, "d3": OGRE})
    others = Army("b4 a4 a5"), Army("f4 g4 h4"), Army("a8")
    game = played(war(mine, *others, lairs={"d2": creature("Wolf", "2/2")}))
    assert (game.life(1), game.life(2), game.where("Wolf")) == (18, 18, "")


def test_it_casts_its_commander_again_after_it_dies():
    game = war(Army("a1 a2 a3", commander=creature("King", "3/3")), Army("h8"))
    game.cast("King").point("a1").resolve().respond("Destroy target creature.", at="King", by=1)
    assert played(game.resolve(), 3)["King"].zone == Zone.BATTLEFIELD


def test_asked_for_swaps_it_makes_the_suggested_ones():
    asked = played(begun(swaps="ask"))
    assert asked.books.stock == begun(swap_list="2: none").books.stock != (10,) * 5


def test_it_claims_its_way_round_a_wall():
    mine = Army("d4 e4", {"d4": OGRE, "e4": OGRE})
    game = played(war(mine, Army("d5 d6 d7 d8 c8 e8", {"d5": WALL})), 3)
    assert game.life(1) < 20
