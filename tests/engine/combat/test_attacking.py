"""CR 506, 508."""

import pytest

from manaquest.cards.zones import Step
from manaquest.engine.answers import IllegalAnswer
from tests.support.story import Side, creature, duel, enchantment

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
RAGER = creature("Rager", "3/3", "Rager attacks each combat if able.")
FLUNKY = creature("Flunky", "3/3", "Flunky can't attack alone.")


def test_new_tapped_and_defending_creatures_cannot_attack_but_haste_can():
    hand = [creature("Cub", "1/1"), creature("Imp", "1/1", "Haste")]
    game = duel(Side([BEAR, OX, creature("Wall", "0/4", "Defender")], hand), Side())
    game.cast("Cub").resolve().cast("Imp").resolve().effect("Tap target creature.", at="Ox")
    assert game.until(Step.ATTACKERS).offered() == ["Bear", "Imp"]


def test_vigilance_attacks_without_tapping():
    game = duel(Side([BEAR, creature("Knight", "2/2", "Vigilance")]), Side()).attack(
        "Bear", "Knight"
    )
    assert (game["Bear"].tapped, game["Knight"].tapped) == (True, False)


def test_a_creature_that_must_attack_cannot_be_left_out():
    game = duel(Side([RAGER, BEAR]), Side())
    with pytest.raises(IllegalAnswer, match="Rager must attack"):
        game.attack("Bear")
    assert game.until(Step.END).life(1) == 17


def test_a_restriction_beats_a_requirement():
    game = duel(Side([RAGER]), Side()).effect("Target creature can't attack this turn.", at="Rager")
    assert game.until(Step.END).life(1) == 20


def test_a_creature_that_cannot_attack_alone():
    game = duel(Side([FLUNKY, BEAR]), Side())
    with pytest.raises(IllegalAnswer, match="alone"):
        game.attack("Flunky")
    assert game.attack("Flunky", "Bear").until(Step.END).life(1) == 15


def test_a_requirement_drags_in_the_company_that_it_needs():
    """CR 508.1d."""
    both = creature("Mob", "3/3", "Mob attacks each combat if able.\nMob can't attack alone.")
    assert duel(Side([both, BEAR]), Side()).until(Step.END).life(1) == 15
    assert duel(Side([both]), Side()).until(Step.END).life(1) == 20


def test_untapping_an_attacker_leaves_it_in_combat():
    game = duel(Side([BEAR]), Side()).attack("Bear").effect("Untap all creatures.")
    assert game.until(Step.END).life(1) == 18


def test_a_change_of_control_takes_an_attacker_out_of_combat():
    game = duel(Side([BEAR]), Side()).attack("Bear")
    game.effect("Gain control of target creature.", at="Bear", by=1).until(Step.END)
    assert (game.life(0), game.life(1)) == (20, 20)


def test_a_token_that_enters_attacking_triggers_no_attack_ability():
    text = (
        "Whenever Chief attacks, create a 1/1 red Goblin creature token that's tapped "
        "and attacking."
    )
    horn = enchantment("Horn", "Whenever a creature you control attacks, you gain 1 life.")
    game = (
        duel(Side([creature("Chief", "2/2", text), horn]), Side()).attack("Chief").until(Step.END)
    )
    assert (game.life(0), game.life(1)) == (21, 17)


def test_a_creature_is_attacking_until_combat_has_ended():
    game = duel(Side([BEAR]), Side()).attack("Bear").until(Step.END_COMBAT)
    assert game.effect("Destroy target attacking creature.", at="Bear")["Bear"].zone == "graveyard"


def test_a_land_that_stops_being_a_creature_leaves_combat():
    text = "All lands are 1/1 creatures that are still lands."
    game = duel(Side(["Forest", enchantment("Life", text)]), Side()).attack("Forest")
    assert game.effect("Destroy all enchantments.").until(Step.END).life(1) == 20


def test_a_cost_to_attack_lifts_a_requirement():
    """CR 508.1d."""
    text = (
        "Creatures can't attack you unless their controller pays {2} for each creature "
        "they control that's attacking you."
    )
    rager = creature("Rager", "3/3", "Rager attacks each combat if able.")
    game = duel(Side([rager, "Plains", "Plains"]), Side([enchantment("Prison", text)]))
    assert game.attack().until(Step.END).life(1) == 20


def test_a_creature_that_stays_at_home_may_be_sacrificed_to_pay_for_an_attack():
    prison = enchantment(
        "Prison",
        "Creatures can't attack you unless their controller pays {1} for each creature "
        "they control that's attacking you.",
    )
    spawn = creature("Spawn", "0/1", "Sacrifice Spawn: Add {C}.")
    game = duel(Side([BEAR, spawn, spawn]), Side([prison])).attack("Bear").until(Step.END)
    assert (game.life(1), game.names("graveyard")) == (18, ["Spawn"])
