"""CR 611, 613."""

import pytest

from manaquest.cards.zones import Step
from tests.support.story import Side, artifact, aura, card, creature, duel, enchantment

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
BIRD = creature("Bird", "1/1", "Flying")
ANTHEM = enchantment("Anthem", "Creatures you control get +1/+1.")
HUMILITY = enchantment(
    "Humility", "All creatures lose all abilities and have base power and toughness 1/1."
)
MOON = enchantment("Moon", "Nonbasic lands are Mountains.")
URBORG = card("Urborg", "Land", "Each land is a Swamp in addition to its other land types.")


def until_end(text):
    return f"Target creature {text} until end of turn."


def test_setting_a_size_comes_before_older_boosts_and_counters():
    game = duel(Side([BEAR, ANTHEM]), Side()).effect(until_end("gets +2/+0"), at="Bear")
    game.effect("Put a +1/+1 counter on target creature.", at="Bear")
    assert game.effect(until_end("has base power and toughness 0/1"), "Bear").size("Bear") == (4, 3)


def test_switching_comes_after_later_boosts():
    game = duel(Side([creature("Crab", "1/3")]), Side())
    game.effect("Switch target creature's power and toughness until end of turn.", at="Crab")
    assert game.effect(until_end("gets +5/+0"), at="Crab").size("Crab") == (3, 6)


def test_a_defined_size_follows_the_game_in_every_zone_but_yields_to_any_setting():
    text = "Maro's power and toughness are each equal to the number of cards in your hand."
    game = duel(Side(hand=[creature("Maro", "*/*", text), "Plains", "Plains"]), Side())
    assert game.size("Maro") == (3, 3)
    assert game.cast("Maro").resolve().play("Plains").size("Maro") == (1, 1)
    assert game.effect(until_end("has base power and toughness 4/4"), "Maro").size("Maro") == (4, 4)


@pytest.mark.parametrize(
    ("first", "second", "flies"), [("gains", "loses", False), ("loses", "gains", True)]
)
def test_the_later_of_gaining_and_losing_wins(first, second, flies):
    game = duel(Side([BEAR]), Side()).effect(until_end(f"{first} flying"), at="Bear")
    assert (
        game.effect(until_end(f"{second} flying"), at="Bear")["Bear"].chars.has("flying") == flies
    )


def test_a_keyword_counter_has_a_timestamp_too():
    """CR 613.7c."""
    game = duel(Side([BEAR]), Side()).effect("Put a flying counter on target creature.", at="Bear")
    assert game["Bear"].chars.has("flying")
    assert not game.effect(until_end("loses flying"), at="Bear")["Bear"].chars.has("flying")


def test_a_lord_with_no_abilities_boosts_nobody():
    lord = creature("Lord", "2/2", "Other creatures you control get +1/+1.")
    assert duel(Side([HUMILITY, lord, BEAR]), Side()).size("Bear") == (1, 1)


def test_a_resolved_boost_misses_later_creatures_but_a_resolved_rule_binds_them():
    """CR 611.2c."""
    game = duel(Side([BEAR]), Side()).effect("All creatures get +1/+1 until end of turn.")
    game.effect("Creatures can't block this turn.").give(BIRD, 1, "battlefield")
    assert (game.size("Bear"), game.size("Bird")) == ((3, 3), (1, 1))
    with pytest.raises(AssertionError, match="no Block"):
        game.attack("Bear").block(("Bird", "Bear"))


def test_an_amount_is_fixed_as_a_spell_resolves():
    game = duel(Side([BEAR, "Forest"], ["Forest"]), Side())
    game.effect(
        "Target creature gets +1/+1 until end of turn for each Forest you control.", at="Bear"
    )
    assert game.play("Forest").size("Bear") == (3, 3)


def test_a_boost_sees_types_and_colours_given_later():
    crusade = enchantment("Crusade", "White creatures get +1/+1.")
    game = duel(Side([crusade, "Forest"]), Side())
    game.effect(
        "Target land becomes a 3/3 creature until end of turn. It's still a land.", "Forest"
    )
    assert game.effect(until_end("becomes white"), at="Forest").size("Forest") == (4, 4)


@pytest.mark.parametrize("order", [(MOON, URBORG), (URBORG, MOON)])
def test_an_effect_waits_for_the_one_that_would_take_its_ability_away(order):
    """CR 613.8a."""
    game = duel(Side([*order, "Forest"]), Side())
    assert (game["Urborg"].chars.subtypes, game["Forest"].chars.subtypes) == (
        ("Mountain",),
        ("Forest",),
    )


def test_an_effect_waits_for_the_one_that_changes_what_it_applies_to():
    older = enchantment("Older", "All creatures are artifacts in addition to their other types.")
    newer = enchantment("Newer", "All lands are 1/1 creatures that are still lands.")
    assert set(duel(Side([older, newer, "Forest"]), Side())["Forest"].chars.types) == {
        "Land",
        "Creature",
        "Artifact",
    }


def test_an_effect_that_has_begun_goes_on_with_the_same_objects():
    """CR 613.6: they are no longer noncreature artifacts by the time that sizes are set."""
    text = (
        "Each noncreature artifact is an artifact creature with power and toughness each "
        "equal to its mana value."
    )
    game = duel(Side([enchantment("March", text), artifact("Urn", cost="{3}")]), Side())
    assert game.size("Urn") == (3, 3)


def test_a_land_made_a_mountain_taps_only_for_red():
    game = duel(Side([MOON, card("Tower", "Land", "{T}: Add {U}.\n{T}: Draw a card.")]), Side())
    abilities = game["Tower"].chars.abilities
    assert ([each.effect.options for each in abilities.mana], abilities.activated) == ([("R",)], ())


def test_a_condition_is_followed_from_moment_to_moment():
    knight = creature("Knight", "2/2", "Knight gets +2/+0 as long as it's attacking.")
    game = duel(Side([knight]), Side()).attack("Knight")
    assert game.size("Knight") == (4, 2)
    assert game.until(Step.MAIN2).size("Knight") == (2, 2)


def test_for_as_long_as_does_not_start_again():
    text = "{T}: Target creature gets +2/+2 for as long as Staff remains tapped."
    game = (
        duel(Side([artifact("Staff", text), BEAR]), Side()).activate("Staff", at="Bear").resolve()
    )
    assert game.size("Bear") == (4, 4)
    game.effect("Untap target artifact.", at="Staff").effect("Tap target artifact.", at="Staff")
    assert game.size("Bear") == (2, 2)


def test_a_stolen_creature_is_summoning_sick_both_ways_and_changes_anthems():
    game = duel(Side([ANTHEM]), Side([BEAR]))
    game.effect("Gain control of target creature until end of turn.", at="Bear")
    assert (game["Bear"].controller, game["Bear"].summoning_sick, game.size("Bear")) == (
        0,
        True,
        (3, 3),
    )
    game.until(Step.UPKEEP)
    assert (game["Bear"].controller, game["Bear"].summoning_sick, game.size("Bear")) == (
        1,
        False,
        (2, 2),
    )


def test_control_returns_to_the_older_effect():
    game = duel(Side(hand=[aura("Leash", "You control enchanted creature.")]), Side([BEAR]), Side())
    game.cast("Leash", at="Bear").resolve()
    game.effect("Gain control of target creature until end of turn.", at="Bear", by=2)
    assert game["Bear"].controller == 2
    assert game.until(Step.UPKEEP)["Bear"].controller == 0


def test_stealing_the_aura_steals_what_it_controls():
    game = duel(Side(hand=[aura("Leash", "You control enchanted creature.")]), Side([BEAR]), Side())
    game.cast("Leash", at="Bear").resolve()
    assert game.effect("Gain control of target enchantment.", "Leash", by=2)["Bear"].controller == 2


def test_a_stolen_lord_boosts_its_new_side():
    lord = creature("Lord", "2/2", "Other creatures you control get +1/+1.")
    game = duel(Side([BEAR]), Side([lord, OX])).effect(
        "Gain control of target creature.", at="Lord"
    )
    assert (game.size("Bear"), game.size("Ox")) == ((3, 3), (2, 4))


def test_reattaching_equipment_gives_it_a_new_timestamp():
    """CR 613.7e."""
    wings = card("Wings", "Artifact - Equipment", "Equipped creature has flying.\nEquip {0}")
    game = duel(Side([wings, BEAR, enchantment("Gravity", "All creatures lose flying.")]), Side())
    assert game.activate("Wings", at="Bear").resolve()["Bear"].chars.has("flying")


def test_a_type_is_kept_though_the_ability_that_gave_it_is_lost_later():
    """CR 613.6."""
    magus = creature("Magus", "2/2", "Nonbasic lands are Mountains.")
    field = [
        enchantment("Humility", "All creatures lose all abilities."),
        magus,
        card("Tower", "Land"),
    ]
    assert duel(Side(field), Side())["Tower"].chars.subtypes == ("Mountain",)


def test_control_for_as_long_as_never_starts_if_the_source_has_left():
    """CR 611.2b."""
    text = (
        "When Sower enters, gain control of target creature for as long as Sower remains "
        "on the battlefield."
    )
    game = (
        duel(Side(hand=[creature("Sower", "2/2", text)]), Side([BEAR]))
        .cast("Sower")
        .resolve()
        .say("Bear")
    )
    assert game.effect("Destroy target creature.", at="Sower")["Bear"].controller == 1
