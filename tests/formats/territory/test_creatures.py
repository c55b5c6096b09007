import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.engine import actions
from manaquest.engine.decisions import Priority
from tests.support.story import artifact, card, creature
from tests.support.territory import BEAR, OGRE, WALL, Army, war

FAR = Army("h8")
TWO_RATS = "Create two 1/1 black Rat creature tokens."


def test_t9_a_creature_is_cast_onto_a_free_land_of_its_caster():
    game = war(Army("a1 a2 a3", {"a2": OGRE}, hand=[BEAR]), FAR).cast("Bear")
    assert game.squares() == "a1 a3"
    assert game.point("a3").resolve().where("Bear") == "a3"


def test_t9_with_no_free_land_no_creature_is_cast_but_other_permanents_are():
    king = creature("King", "1/1")
    game = war(Army("a1", {"a1": OGRE}, [BEAR, artifact("Cup")], commander=king), FAR)
    assert (game.can("Bear"), game.can("King"), game.can("Cup")) == (False, False, True)
    assert "no free land" in actions.why_not(game.game, 0, game["Bear"])
    assert game.claim("a2").cast("King").resolve().where("King") == "a2"


def test_t9_creature_and_land_tap_independently():
    game = war(Army("a1", hand=[creature("Elf", "1/1", cost="{G}")]), FAR).cast("Elf").resolve()
    assert (game.land("a1").tapped, game["Elf"].tapped, game.where("Elf")) == (True, False, "a1")


def test_t9_two_spells_are_not_cast_onto_one_land():
    game = war(Army("a1", hand=[BEAR, creature("Cat", "1/1", "Flash")]), FAR).cast("Bear")
    assert not game.can("Cat")


def test_t9_a_spell_whose_land_is_filled_meanwhile_is_placed_elsewhere():
    game = war(Army("a1 a2", hand=[BEAR]), FAR).cast("Bear").point("a2")
    game.effect("Create a 1/1 black Rat creature token.").point("a2").resolve()
    assert (game.where("Rat Token"), game.where("Bear")) == ("a2", "a1")


def test_t10_a_token_is_placed_and_one_with_no_land_waits_until_one_is_free():
    game = war(Army("d4"), Army("d5 h8")).effect(TWO_RATS)
    assert (game.where("Rat Token"), game.squares("place")) == ("- d4", "")
    game.claim("c4")
    assert (game.where("Rat Token"), game.squares("place")) == ("- d4", "c4")
    assert game.place("Rat Token", "c4").where("Rat Token") == "c4 d4"


def test_t10_a_creature_off_the_map_neither_attacks_nor_blocks():
    game = war(Army("d4", {"d4": BEAR}), Army("d5", {"d5": OGRE}))
    game.effect(TWO_RATS).effect(TWO_RATS, by=1).next_turn()
    assert game.attack_options() == {"Ogre": ["A"]}
    assert game.attack("Ogre").block_options() == {"Bear": ["Ogre"]}


def test_t10_a_returned_creature_and_an_animated_artifact_are_placed():
    idol = artifact("Idol", "{0}: This artifact becomes a 2/2 artifact creature until end of turn.")
    game = war(Army("a1 a2 a3", {"a1": BEAR}, others=[idol]), FAR)
    flicker = "Exile target creature, then return it to the battlefield under its owner's control."
    game.effect(flicker, at="Bear").point("a3").activate("Idol").resolve().point("a2")
    assert (game.where("Bear"), game.where("Idol")) == ("a3", "a2")
    assert game.next_turn().where("Idol") == ""


def test_t10_a_creature_that_phases_out_gives_up_its_square():
    game = war(Army("a1 a2", {"a1": BEAR}, [OGRE]), FAR)
    game.effect("Target creature phases out.", at="Bear").cast("Ogre").point("a1").resolve()
    assert game.next_turn().next_turn().where("Bear") == "a2"


@pytest.mark.parametrize(("square", "life"), [("e4", 17), ("a1", 18)])
def test_t10_a_token_that_enters_attacking_attacks_only_from_the_front(square, life):
    text = (
        "Whenever this creature attacks, "
        "create a 1/1 black Rat creature token that's tapped and attacking."
    )
    game = war(Army("a1 d4 e4", {"d4": creature("Piper", "2/2", text)}), Army("d5 e5"))
    game.attack("Piper").resolve().point(square).until(Step.MAIN2)
    assert (game.where("Rat Token"), game.life(1)) == (square, life)


def test_t11_a_creature_moves_once_to_a_free_adjacent_land_of_its_controller():
    game = war(Army("d4 d3 c4 c3 d2", {"d4": BEAR, "c4": OGRE}), Army("d5"))
    assert game.squares("move", "Bear") == "d3"
    game.move("Bear", "d3")
    assert (game.where("Bear"), game["Bear"].tapped) == ("d3", False)
    assert game.squares("move", "Bear") == ""
    assert game.next_turn().next_turn().squares("move", "Bear") == "c3 d2 d4"


def test_t11_a_creature_moves_or_attacks_but_not_both():
    guard = creature("Guard", "2/2", "Vigilance")
    game = war(Army("d3 d4 e4 e3", {"d3": BEAR, "e4": guard}), Army("d5 e5")).move("Bear", "d4")
    assert game.attack_options() == {"Guard": ["B"]}
    assert game.attack("Guard").until(Step.MAIN2).squares("move") == ""


def test_t11_summoning_sickness_does_not_stop_a_move_but_being_tapped_does():
    game = war(Army("a1 a2", hand=[BEAR]), FAR).cast("Bear").point("a1").resolve()
    assert game.squares("move") == "a2"
    assert game.respond("Tap target creature.", at="Bear").squares("move") == ""
    assert game.resolve().squares("move") == ""


def test_t14_a_defender_stays_put_and_shares_its_land_with_one_other_creature():
    game = war(Army("d3 d4", {"d4": WALL, "d3": BEAR}, [OGRE, WALL]), Army("d5"))
    assert game.squares("move", "Wall") == ""
    game.move("Bear", "d4").cast("Ogre").resolve().cast("Wall").resolve()
    assert (game.where("Bear"), game.where("Ogre"), game.where("Wall")) == ("d4", "d3", "d3 d4")
    assert game.next_turn().next_turn().attack_options() == {"Bear": ["B"]}


def test_t14_two_defenders_do_not_share_a_land():
    game = war(Army("a1", {"a1": WALL}, [creature("Fence", "0/2", "Defender"), BEAR]), FAR)
    assert (game.can("Fence"), game.can("Bear")) == (False, True)


def test_t15_spells_reach_across_the_map():
    game = war(Army("a1"), Army("h8", {"h8": BEAR}))
    game.effect("Trick deals 2 damage to any target.", at="Bear")
    game.effect("Trick deals 2 damage to any target.", at="B")
    assert (game["Bear"].zone, game.life(1)) == (Zone.GRAVEYARD, 18)


def test_terrain_and_neighbours_follow_a_creature_as_it_moves():
    fort = card("Fort", "Land", "Creatures occupying this land get +0/+2.")
    flag = creature("Flag", "1/1", "Creatures adjacent to this creature get +1/+0.")
    lands = {"a1": "Forest", "a2": fort, "b1": "Forest"}
    game = war(Army(lands, {"a1": BEAR, "b1": flag}), FAR)
    assert game.size("Bear") == (3, 2)
    assert game.move("Bear", "a2").size("Bear") == (2, 4)


def test_a_creature_that_dies_is_remembered_where_it_stood():
    text = "When this creature dies, it deals 2 damage to each creature adjacent to this creature."
    game = war(Army("a1 a2 a3", {"a1": creature("Keg", "1/1", text), "a2": BEAR, "a3": BEAR}), FAR)
    game.effect("Destroy target creature.", at="Keg")
    assert isinstance(game.decision, Priority)
    assert game.where("Bear") == "a3"
