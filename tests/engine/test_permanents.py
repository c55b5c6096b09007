"""Planeswalkers (CR 306), Sagas (CR 714) and Vehicles (CR 301.7)."""

from manaquest.cards.zones import Step
from manaquest.engine.decisions import Answer, Priority
from manaquest.engine.format import Format
from manaquest.engine.play import play_out, resume
from tests.support.story import Side, card, creature, duel

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
MAGE = card(
    "Mage",
    "Legendary Planeswalker - Jace",
    '+1: You gain 1 life.\n−3: You get an emblem with "Creatures you control get +2/+2."\n'
    "−4: Draw a card.",
    loyalty="3",
)
SAGA = card("Tale", "Enchantment - Saga", "I, II — You gain 1 life.\nIII — You gain 10 life.")
CART = card("Cart", "Artifact - Vehicle", "Crew 3", size="5/5")


def test_one_loyalty_ability_a_turn_at_sorcery_speed_and_only_what_can_be_paid():
    game = duel(Side(hand=[MAGE]), Side()).cast("Mage").resolve()
    assert [action.index for _, action in game.options("Mage")] == [0, 1]
    assert game.activate("Mage", index=0)["Mage"].counters == {"loyalty": 4}
    assert not game.resolve().can("Mage")
    assert not game.until(Step.UPKEEP, 3).can("Mage")
    assert len(game.until(Step.MAIN1).options("Mage")) == 3


def test_spending_all_loyalty_kills_it_and_the_emblem_lasts():
    game = duel(Side([MAGE, BEAR]), Side()).activate("Mage", index=1)
    assert game.names("graveyard", 0) == ["Mage"]
    assert game.resolve().until(Step.MAIN1, 3).size("Bear") == (4, 4)


def test_damage_removes_loyalty_and_trample_does_not_pass_a_planeswalker():
    game = duel(Side([creature("Wurm", "6/6", "Trample")]), Side([MAGE]))
    assert game.effect("Trick deals 1 damage to any target.", "Mage")["Mage"].counters == {
        "loyalty": 2
    }
    game.attack("Wurm", at="Mage").until(Step.END)
    assert (game["Mage"].zone, game.life(1)) == ("graveyard", 20)


def test_an_attacker_of_a_planeswalker_that_left_can_be_blocked_and_hits_no_player():
    game = duel(Side([BEAR, OX]), Side([MAGE, creature("Cub", "1/1")])).attack(
        "Bear", "Ox", at="Mage"
    )
    game.effect("Destroy target planeswalker.", at="Mage").block(("Cub", "Bear")).until(Step.END)
    assert (game["Cub"].zone, game.life(1)) == ("graveyard", 20)


def test_a_saga_tells_a_chapter_a_turn_and_goes_once_the_last_has_resolved():
    game = duel(Side(hand=[SAGA]), Side()).cast("Tale").resolve()
    assert [game.life(0), game.until(Step.DRAW, 3).life(0), game.until(Step.END).life(0)] == [
        21,
        21,
        22,
    ]
    assert game.until(Step.MAIN1, 5).names("battlefield", 0) == ["Tale"]
    assert (game.resolve().life(0), game["Tale"].zone) == (32, "graveyard")


def test_several_lore_counters_at_once_tell_each_chapter_passed():
    game = duel(Side(hand=[SAGA]), Side()).cast("Tale").resolve()
    game.effect("Put two lore counters on target enchantment.", at="Tale").until(Step.END)
    assert game.life(0) == 32


def test_a_chapter_is_told_again_if_its_counter_is_removed_and_comes_back():
    game = duel(Side(hand=[SAGA]), Side()).cast("Tale").resolve()
    assert game.effect("Remove a lore counter from target enchantment.", at="Tale").life(0) == 21
    assert game.until(Step.END, 3).life(0) == 22


def test_a_vehicle_needs_enough_power_and_is_a_creature_for_the_turn():
    assert not duel(Side([CART, BEAR]), Side()).can("Cart")
    game = duel(Side([CART, BEAR], [OX]), Side()).cast("Ox").resolve()
    game.activate("Cart").say("Bear", "Ox").resolve().attack("Cart").until(Step.UPKEEP)
    assert (game.life(1), game["Ox"].tapped, game["Cart"].chars.is_creature) == (15, True, False)


def test_a_new_vehicle_cannot_attack_and_cannot_crew_itself():
    game = duel(Side([creature("Ogre", "3/3")], [CART]), Side()).cast("Cart").resolve()
    game.activate("Cart").resolve()
    assert (game["Cart"].chars.is_creature, game.can("Cart")) == (True, False)
    assert isinstance(game.until(Step.ATTACKERS).decision, Priority)


def test_a_planeswalker_that_comes_back_may_use_an_ability_again():
    mage = card("Mage", "Legendary Planeswalker - Jace", "+1: You gain 1 life.", loyalty="3")
    game = duel(Side([mage]), Side()).activate("Mage").resolve()
    game.effect(
        "Exile target permanent, then return it to the battlefield under your control.", "Mage"
    )
    assert game.activate("Mage")["Mage"].counters == {"loyalty": 4}


def test_a_saga_goes_though_its_last_chapter_changes_nothing():
    """Without a `Match`, which would look at everything afresh after each stage."""
    story = duel(Side(hand=[card("Tale", "Enchantment - Saga", "I — Untap all lands.")]), Side())
    game = resume(
        story.cast("Tale").match.checkpoint.copy(), Format(), lambda _, e: Answer(e.seats[0])
    )
    play_out(game, last_turn=1)
    assert [each.name for each in game.contents("graveyard")] == ["Tale"]
