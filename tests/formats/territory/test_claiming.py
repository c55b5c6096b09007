from manaquest.cards.zones import Step, Zone
from tests.support.story import aura, card, creature, enchantment
from tests.support.territory import BEAR, WALL, Army, war

FAR = Army("h8")


def test_t7_adjacent_lands_share_an_edge_and_the_map_does_not_wrap():
    assert war(Army("a2"), FAR).squares("claim") == "a1 a3 b2"
    assert war(Army("a2"), FAR, diagonals=True).squares("claim") == "a1 a3 b1 b2 b3"


def test_t8_one_claim_a_turn_turns_a_land_up_and_gives_its_mana_at_once():
    imp = creature("Imp", "1/1", cost="{B}")
    game = war(Army("a1", hand=[imp]), FAR, fog={"a2": "Swamp"})
    assert not game.can("Imp")
    game.claim("a2")
    assert (game.land("a2").name, game.holder("a2"), game.on_stack()) == ("Swamp", "A", [])
    assert game.can("Imp")
    assert game.squares("claim") == ""
    assert game.next_turn().next_turn().squares("claim") == "a3 b1 b2"


def test_t8_a_claim_is_made_at_sorcery_speed():
    game = war(Army("a1"), FAR).respond("Scry 1.")
    assert game.squares("claim") == ""
    assert game.resolve().until(Step.BEGIN_COMBAT).squares("claim") == ""
    assert game.until(Step.MAIN2).squares("claim") == "a2 b1"


def test_t8_an_opponents_land_can_be_taken_unless_a_creature_occupies_it():
    game = war(Army("d4"), Army("d5 e4 c4 h8", {"d5": BEAR, "c4": WALL}))
    assert game.squares("claim") == "d3 e4"
    game.claim("e4")
    assert (game.holder("e4"), game.land("e4").owner) == ("A", 1)


def test_t8_a_land_that_is_taken_stays_tapped():
    game = war(Army("d4"), Army({"d5": "Island", "h8": "Forest"}))
    game.effect("Tap target land.", at="Island").claim("d5")
    assert game.land("d5").tapped
    assert not game.next_turn().next_turn().land("d5").tapped


def test_t8_nothing_enters_but_choices_are_made():
    text = (
        "This land enters tapped.\nAs this land enters, choose a color.\n"
        "When this land enters, you gain 3 life.\n{T}: Add one mana of the chosen color."
    )
    imp = creature("Imp", "1/1", cost="{B}")
    game = war(Army("a1", hand=[imp]), FAR, fog={"a2": card("Prism Vale", "Land", text)})
    game.claim("a2").say("lack")
    assert (game.land("a2").tapped, game.on_stack(), game.life(0)) == (False, [], 20)
    assert game.can("Imp")


def test_t8_each_extra_land_play_is_an_extra_claim():
    charter = enchantment("Charter", "You may play an additional land on each of your turns.")
    game = war(Army("a1", others=[charter]), FAR).claim("a2").claim("a3")
    assert game.squares("claim") == ""
    game.effect("You may claim an additional land this turn.").claim("a4")
    assert game.squares("claim") == ""


def test_t8_a_claim_overrides_an_earlier_effect_that_took_the_land():
    deed = aura("Deed", "You control enchanted land.", on="land")
    game = war(Army("a1", hand=[deed]), Army({"h8": "Forest", "h7": "Island"}))
    game.cast("Deed", at="Island").resolve()
    assert game.holder("h7") == "A"
    assert game.next_turn().claim("h7").holder("h7") == "B"


def test_t3_a_face_down_land_is_counted_but_cannot_be_targeted_or_changed():
    game = war(Army("a1 a2"), FAR).respond("Tap target land.")
    assert game.squares() == "a1 a2 h8"
    game.point("h8").resolve().effect("You gain 1 life for each land on the battlefield.")
    assert game.life(0) == 20 + 64
    game.effect("You gain 1 life for each Forest on the battlefield.")
    game.effect("You gain 1 life for each land your opponents control.")
    assert game.life(0) == 20 + 64 + 3 + 1
    assert not game.effect("Tap all lands.").claim("b1").land("b1").tapped


def test_a_card_can_speak_of_claims_and_of_lands_taken():
    text = "Whenever you claim a land, you gain 1 life.\n"
    text += "Whenever you take an opponent's land, you gain 10 life."
    game = war(Army("d3", others=[enchantment("Ledger", text)]), Army("d5 d6 d7"))
    assert game.claim("d4").resolve().life(0) == 21
    assert game.next_turn().claim("d8").next_turn().claim("d5").default().resolve().life(0) == 32


def test_a_land_that_is_played_from_a_hand_uses_the_claim_and_takes_no_square():
    game = war(Army("a1", hand=["Island"]), FAR).play("Island")
    assert game["Island"].zone == Zone.BATTLEFIELD
    assert (game.squares("claim"), game.atlas.held_by(0)) == ("", [0])
