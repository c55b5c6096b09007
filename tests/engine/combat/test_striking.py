"""CR 510, and the keywords that change combat damage."""

import pytest

from manaquest.cards.zones import Step
from manaquest.engine.answers import IllegalAnswer
from tests.support.story import Side, creature, duel, enchantment

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")


def clash(size, text, *blockers, others=(), life=20):
    """Hero attacks, and all the blockers block it."""
    game = duel(Side([creature("Hero", size, text), *others], life=life), Side(list(blockers)))
    return game.attack("Hero").block(*((each.name, "Hero") for each in blockers))


def alive(game):
    return game.until(Step.END_COMBAT).names("battlefield")


def test_damage_is_dealt_at_once():
    assert alive(clash("2/2", "", BEAR)) == []


def test_damage_is_divided_freely_among_blockers():
    """CR 510.1c."""
    game = clash("3/9", "", BEAR, OX).until(Step.DAMAGE).say(1, 2)
    assert (game["Bear"].damage, game["Ox"].damage, game["Hero"].damage) == (1, 2, 4)


def test_first_strike_kills_before_it_is_hit_and_strikes_only_once():
    assert alive(clash("2/1", "First strike", BEAR)) == ["Hero"]
    assert alive(clash("2/1", "First strike", OX)) == ["Ox"]


def test_double_strike_hits_twice_but_not_past_a_dead_blocker():
    assert alive(clash("2/3", "Double strike", OX)) == ["Hero"]
    assert clash("2/3", "Double strike", BEAR).until(Step.END).life(1) == 20


@pytest.mark.parametrize(
    ("has", "change", "life"),
    [
        ("First strike", "loses first strike", 17),
        ("First strike", "gains double strike", 14),
        ("Double strike", "loses double strike", 17),
    ],
)
def test_a_change_between_the_two_damage_steps(has, change, life):
    """CR 702.4c-d, 702.7c."""
    game = (
        duel(Side([creature("Hero", "3/3", has)]), Side()).attack("Hero").until(Step.FIRST_DAMAGE)
    )
    game.effect(f"Target creature {change} until end of turn.", at="Hero")
    assert game.until(Step.END).life(1) == life


def test_first_strike_gained_too_late_still_deals_its_damage():
    game = duel(Side([creature("Hero", "3/3", "First strike"), BEAR]), Side()).attack(
        "Hero", "Bear"
    )
    game.until(Step.FIRST_DAMAGE).effect(
        "Target creature gains first strike until end of turn.", "Bear"
    )
    assert game.until(Step.END).life(1) == 15


def test_trample_must_assign_lethal_damage_first():
    game = clash("6/6", "Trample", OX).until(Step.DAMAGE)
    with pytest.raises(IllegalAnswer):
        game.say(3, 3)
    assert game.say(4, 2).life(1) == 18


def test_trample_counts_marked_damage_and_deathtouch():
    game = clash("6/6", "Trample", OX).effect("Trick deals 3 damage to target creature.", at="Ox")
    assert game.until(Step.END).life(1) == 15
    assert clash("6/6", "Trample, deathtouch", OX, BEAR).until(Step.END).life(1) == 16


def test_trample_ignores_protection_in_working_out_lethal_damage():
    game = clash("6/6", "Trample", creature("Monk", "1/2", "Protection from creatures"))
    assert (game.until(Step.END).life(1), game["Monk"].damage) == (16, 0)


def test_only_trample_gets_past_a_blocker_that_is_gone():
    for text, life in (("Trample", 14), ("", 20)):
        game = clash("6/6", text, OX).effect("Destroy target creature.", at="Ox")
        assert game.until(Step.END).life(1) == life


def test_double_strike_with_trample():
    assert clash("3/9", "Double strike, trample", OX).until(Step.END).life(1) == 18


def test_deathtouch_needs_damage_and_yields_to_indestructible():
    assert alive(clash("1/9", "Deathtouch", OX)) == ["Hero"]
    assert alive(clash("0/9", "Deathtouch", OX)) == ["Hero", "Ox"]
    assert alive(clash("1/9", "Deathtouch", creature("Idol", "1/1", "Indestructible"))) == [
        "Hero",
        "Idol",
    ]


def test_lifelink_gains_all_the_damage_as_one_gain():
    count = enchantment("Count", "Whenever you gain life, draw a card.")
    game = clash("9/9", "Lifelink", BEAR, OX, others=[count]).until(Step.END)
    assert (game.life(0), len(game.names("hand", 0))) == (29, 1)


def test_lifelink_saves_a_player_from_damage_dealt_at_the_same_time():
    game = duel(Side([BEAR, OX]), Side([creature("Leech", "2/2", "Lifelink")], life=1))
    assert game.attack("Bear", "Ox").block(("Leech", "Ox")).until(Step.END).life(1) == 1


def test_negative_power_deals_no_damage():
    game = duel(Side([BEAR]), Side()).effect(
        "Target creature gets -4/-0 until end of turn.", "Bear"
    )
    assert game.attack("Bear").until(Step.END).life(1) == 20


def test_a_tapped_blocker_deals_damage_but_a_regenerated_one_does_not():
    assert alive(clash("1/2", "", OX).effect("Tap target creature.", at="Ox")) == ["Ox"]
    game = clash("1/2", "", OX).effect("Regenerate target creature. Destroy it.", at="Ox")
    assert (alive(game), game.life(1)) == (["Hero", "Ox"], 20)


def test_infect_deals_counters_and_toxic_adds_poison():
    game = clash("6/6", "Infect, trample", creature("Idol", "1/2", "Indestructible")).until(
        Step.END
    )
    assert (game.life(1), game["B"].counters, game["Idol"].zone) == (20, {"poison": 4}, "graveyard")
    game = duel(Side([creature("Rat", "3/3", "Toxic 2")]), Side()).attack("Rat").until(Step.END)
    assert (game.life(1), game["B"].counters) == (17, {"poison": 2})


def test_deathtouch_from_another_attacker_counts_as_lethal_for_trample():
    """CR 702.2c, 702.19b."""
    giant = creature("Giant", "0/9", "Giant can block an additional creature each combat.")
    game = duel(
        Side([creature("Asp", "1/1", "Deathtouch"), creature("Wurm", "6/6", "Trample")]),
        Side([giant]),
    )
    game.attack("Asp", "Wurm").block(("Giant", "Asp"), ("Giant", "Wurm"))
    assert game.until(Step.END).life(1) == 14


def test_a_shield_against_several_attackers_prevents_its_amount_in_all():
    game = duel(Side([BEAR, OX]), Side())
    game.effect("Prevent the next 3 damage that would be dealt to any target this turn.", at="B")
    assert game.attack("Bear", "Ox").until(Step.END).life(1) == 19
