from manaquest.cards.zones import Step, Zone
from manaquest.formats.territory import fronts
from tests.support.story import card, creature
from tests.support.territory import BEAR, OGRE, WALL, Army, war

WOLF = creature("Wolf", "2/2")


def test_t12_a_creature_attacks_only_players_with_a_land_beside_it_and_stays_put():
    walker = card("Sage", "Planeswalker - Sage", loyalty="3")
    game = war(
        Army("d4 d3", {"d4": BEAR, "d3": OGRE}),
        Army("c4", others=[walker]),
        Army("d5"),
        Army("e5", others=[card("Seer", "Planeswalker - Seer", loyalty="3")]),
    )
    assert "T12" in fronts.why_cant_attack(game.game, game.atlas, game["Ogre"])
    assert game.attack_options() == {"Bear": ["B", "C", "Sage"]}
    game.attack("Bear", at="C").until(Step.MAIN2)
    assert (game.life(2), game.where("Bear")) == (18, "d4")


def test_t13_only_the_defending_players_creatures_beside_the_attacker_block():
    game = war(
        Army("d4", {"d4": BEAR}),
        Army("d5 e5 d6", {"d5": [WALL, OGRE], "e5": WOLF, "d6": WOLF}),
        Army("c4", {"c4": creature("Onlooker", "5/5")}),
        Army("h1"),
    )
    could = fronts.possible_blockers(game.game, game.atlas, game["Bear"])
    assert [each.name for each in could] == ["Wall", "Ogre", "Onlooker"]
    assert game.attack("Bear", at="B").block_options() == {"Wall": ["Bear"], "Ogre": ["Bear"]}
    game.block(("Ogre", "Bear")).until(Step.MAIN2)
    assert (game["Bear"].zone, game.life(1)) == (Zone.GRAVEYARD, 20)


def test_t5_commander_damage_does_not_count():
    king = creature("King", "21/1", "Haste")
    game = war(Army("d4", commander=king), Army("d5", life=30))
    game.cast("King").resolve().attack("King").until(Step.MAIN2)
    assert (game.life(1), game.state.outcome) == (9, None)


def test_t18_a_wild_is_turned_up_from_beside_it_and_holds_its_land_until_it_is_gone():
    game = war(Army("d2", {"d2": OGRE}), Army("h8"), lairs={"d4": WOLF})
    assert game.all("Wolf") == []
    game.claim("d3").move("Ogre", "d3")
    assert game.where("Wolf") == "d4"
    assert game.next_turn().state.turn.active == (1,)
    assert game.next_turn().squares("claim") == "c2 c3 d1 e2 e3"
    assert game.attack_options() == {"Ogre": ["Wolf"]}
    game.attack("Ogre").until(Step.MAIN2)
    assert (game.where("Wolf"), game["Ogre"].damage) == ("", 2)
    assert game.claim("d4").holder("d4") == "A"


def test_t18_a_wild_does_not_enter_or_block_but_its_death_triggers():
    text = (
        "When this creature enters, each player loses 5 life.\n"
        "When this creature dies, the active player gains 3 life."
    )
    lairs = {"d4": creature("Imp", "1/1", text), "c3": creature("Troll", "5/5")}
    game = war(Army("d3", {"d3": OGRE}), Army("h8"), lairs=lairs)
    assert game.attack("Ogre", at="Imp").block_options() == {}
    assert (game.life(0), game.life(1), game.where("Ogre")) == (23, 20, "d3")


def test_t18_no_effect_reaches_a_wild_that_is_face_down_and_none_has_a_hand():
    game = war(Army("d3"), Army("h8"), lairs={"d4": WOLF, "d5": BEAR})
    game.effect("Return all creatures to their owners' hands.")
    assert game.game.players[-1].hand == []
    assert game.claim("d4").where("Bear") == "d5"


def test_t18_a_stolen_wild_goes_back_to_the_nearest_empty_land():
    game = war(Army("a3"), Army("h8"), lairs={"a4": WOLF})
    game.effect("Gain control of target creature until end of turn.", at="Wolf")
    assert game.where("Wolf") == "a3"
    assert game.next_turn().where("Wolf") in ("a2", "a4", "b3")
