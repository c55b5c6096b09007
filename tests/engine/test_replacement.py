"""CR 614-616."""

import pytest

from manaquest.cards.zones import Step
from tests.support.story import Side, card, creature, duel, enchantment, instant

BEAR = creature("Bear", "2/2")
FURNACE = enchantment(
    "Furnace",
    "If a source would deal damage to a permanent or player, it deals double that "
    "damage to that permanent or player instead.",
)
SHIELD = "Prevent the next 3 damage that would be dealt to any target this turn."
VOID = enchantment("Void", "If a creature would die, exile it instead.")
KILL = "Destroy target creature."


def burn(amount):
    return f"Trick deals {amount} damage to any target."


def test_each_doubler_applies_once():
    assert duel(Side([FURNACE, FURNACE]), Side()).effect(burn(3), at="B").life(1) == 8


@pytest.mark.parametrize(("first", "life"), [("Furnace", 15), ("Trick", 18)])
def test_the_player_who_is_hit_chooses_the_order(first, life):
    game = duel(Side([FURNACE]), Side()).effect(SHIELD, at="B").effect(burn(4), at="B")
    assert game.decision.seats == (1,)
    assert game.say(first).life(1) == life


def test_a_shield_wears_down_and_ends_with_the_turn():
    game = duel(Side(), Side()).effect(SHIELD, at="B")
    assert [game.effect(burn(2), at="B").life(1) for _ in range(3)] == [20, 19, 17]
    assert game.effect(SHIELD, at="B").until(Step.UPKEEP).effect(burn(2), "B", by=1).life(1) == 15


def test_prevented_damage_gives_no_life_and_no_trigger():
    text = "Lifelink\nWhenever Leech deals combat damage to a player, draw a card."
    game = duel(Side([creature("Leech", "3/3", text)]), Side())
    game.effect("Prevent all combat damage that would be dealt this turn.").attack("Leech")
    assert (game.until(Step.END).life(0), game.life(1), game.names("hand", 0)) == (20, 20, [])
    assert game.effect(burn(1), at="B").life(1) == 19


def test_damage_that_cannot_be_prevented_leaves_the_shield_whole():
    """CR 615.12."""
    wall = enchantment("Rift", "Damage can't be prevented.")
    game = duel(Side([wall]), Side()).effect(SHIELD, at="B").effect(burn(2), at="B")
    assert game.effect("Destroy all enchantments.").effect(burn(3), at="B").life(1) == 18


def test_what_is_exiled_instead_does_not_die():
    martyr = creature("Martyr", "1/1", "When Martyr dies, you gain 3 life.")
    game = duel(Side([VOID, martyr]), Side()).effect(KILL, at="Martyr")
    assert (game["Martyr"].zone, game.life(0)) == ("exile", 20)


def test_a_replacement_applies_to_what_leaves_together_with_it():
    game = duel(Side([VOID, BEAR]), Side()).effect("Destroy all permanents.")
    assert (game["Bear"].zone, game["Void"].zone) == ("exile", "graveyard")


def test_regeneration_taps_heals_and_is_used_up():
    game = duel(Side([BEAR]), Side()).effect("Regenerate target creature.", at="Bear")
    bear = game.effect(burn(5), at="Bear")["Bear"]
    assert (bear.zone, bear.tapped, bear.damage) == ("battlefield", True, 0)
    assert game.effect(KILL, at="Bear")["Bear"].zone == "graveyard"


@pytest.mark.parametrize(
    "text", ["Destroy all creatures. They can't be regenerated.", "Sacrifice a creature."]
)
def test_regeneration_does_not_stop(text):
    game = duel(Side([BEAR]), Side()).effect("Regenerate target creature.", at="Bear").effect(text)
    assert game["Bear"].zone == "graveyard"


def test_a_permanent_does_not_change_its_own_entering_by_a_rule_for_all():
    """CR 614.12."""
    orb = card("Orb", "Artifact", "Permanents enter tapped.")
    game = duel(Side(hand=[orb, BEAR]), Side()).cast("Orb").resolve().cast("Bear").resolve()
    assert (game["Orb"].tapped, game["Bear"].tapped) == (False, True)


def test_entering_tapped_is_not_becoming_tapped():
    gate = card(
        "Gate", "Land", "Gate enters tapped.\nWhenever Gate becomes tapped, you lose 1 life."
    )
    game = duel(Side(hand=[gate]), Side()).play("Gate").resolve()
    assert (game["Gate"].tapped, game.life(0)) == (True, 20)


def test_a_land_that_would_lose_its_abilities_does_not_enter_tapped():
    """CR 614.12: it is looked at as it would be on the battlefield."""
    moon = enchantment("Moon", "Nonbasic lands are Mountains.")
    game = duel(Side([moon], [card("Gate", "Land", "Gate enters tapped.")]), Side()).play("Gate")
    assert not game["Gate"].tapped


def test_counters_that_a_permanent_enters_with_can_be_added_to():
    text = (
        "If one or more +1/+1 counters would be put on a creature you control, that many "
        "plus one +1/+1 counters are put on it instead."
    )
    hydra = creature("Hydra", "0/0", "Hydra enters with two +1/+1 counters on it.")
    game = duel(Side([enchantment("Scales", text)], [hydra]), Side()).cast("Hydra").resolve()
    assert game.size("Hydra") == (3, 3)


def test_redirected_damage_keeps_its_source():
    guard = creature(
        "Guard", "0/9", "All damage that would be dealt to you is dealt to Guard instead."
    )
    game = duel(Side([creature("Asp", "1/1", "Deathtouch")]), Side([guard])).attack("Asp")
    assert (game.until(Step.END).life(1), game["Guard"].zone) == (20, "graveyard")


def test_a_shield_counter_takes_one_hit_and_a_stun_counter_one_untapping():
    game = duel(Side([BEAR]), Side()).effect("Put a shield counter on target creature.", at="Bear")
    assert game.effect(burn(9), at="Bear")["Bear"].counters == {}
    game.effect("Tap target creature and put a stun counter on it.", at="Bear")
    assert [game.effect("Untap all creatures.")["Bear"].tapped for _ in range(2)] == [True, False]


def test_creatures_that_enter_together_do_not_change_each_others_entering():
    thalia = creature("Thalia", "2/2", "Creatures enter tapped.")
    game = duel(Side(graveyard=[thalia, BEAR]), Side())
    assert not game.effect("Return all creature cards from your graveyard to the battlefield.")[
        "Bear"
    ].tapped


def test_a_flashback_spell_is_exiled_even_if_it_would_go_to_a_hand():
    game = duel(Side(graveyard=[instant("Echo", "Scry 1.\nFlashback {0}")]), Side()).cast("Echo")
    assert (
        game.effect("Return target spell to its owner's hand.", at="Echo")["Echo"].zone == "exile"
    )


def test_a_replacement_does_not_apply_to_its_own_result():
    mirror = enchantment("Mirror", "If you would draw a card, draw two cards instead.")
    assert len(duel(Side([mirror]), Side()).effect("Draw two cards.").names("hand", 0)) == 4
    assert len(duel(Side([mirror, mirror]), Side()).effect("Draw a card.").names("hand", 0)) == 4
