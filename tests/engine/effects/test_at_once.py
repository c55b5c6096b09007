"""What one instruction does to several things, it does to all at once (CR 101.4, 608.2f)."""

import pytest

from tests.support.story import Side, creature, duel, enchantment

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "3/5")
MOURNER = creature("Mourner", "1/1", "Whenever another creature dies, you gain 1 life.")


@pytest.mark.parametrize(("joint", "gains"), [(" and", 1), (". Then this creature deals", 2)])
def test_damage_to_two_things_is_one_gain_of_life_if_it_is_one_instruction(joint, gains):
    text = f"This creature deals 2 damage to target creature{joint} 1 damage to each opponent."
    vow = enchantment("Vow", "Whenever you gain life, draw a card.")
    game = duel(Side([creature("Imp", "1/1", f"Lifelink\n{{T}}: {text}"), vow]), Side([OX]))
    game.activate("Imp", at="Ox").resolve()
    assert (game.life(0), game.life(1), game["Ox"].damage) == (23, 19, 2)
    assert len(game.names("hand", 0)) == gains


def test_one_shield_counter_stops_both_parts_of_the_damage():
    game = duel(Side(), Side([OX])).effect("Put a shield counter on target creature.", at="Ox")
    game.effect("Trick deals 2 damage to target creature and 1 damage to each creature.", at="Ox")
    assert (game["Ox"].damage, dict(game["Ox"].counters)) == (0, {})


def test_all_sacrifice_together_and_only_those_who_cannot_discard():
    game = duel(Side([MOURNER], ["Swamp"]), Side([BEAR], ["Swamp"]), Side([], ["Swamp"]))
    game.effect("Each player sacrifices a creature. Each player who can't discards a card.")
    assert game.life(0) == 21
    assert ["Swamp" in game.names("hand", seat) for seat in range(3)] == [True, True, False]


def test_all_choose_what_to_keep_before_the_rest_is_sacrificed():
    game = duel(Side([MOURNER, OX]), Side([BEAR, OX]))
    game.effect("Each player chooses a creature they control, then sacrifices the rest.")
    assert "Mourner" in game.say("Ox").names("battlefield")
    game.say("Ox").resolve()
    assert (game.names("battlefield"), game.life(0)) == (["Ox", "Ox"], 21)
