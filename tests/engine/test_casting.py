"""CR 601, 608.2b, 700.2: modes, targets, X, and what resolves."""

import pytest

from manaquest.engine.answers import IllegalAnswer
from tests.support.story import Side, artifact, creature, duel, instant

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
MODES = "\n• Destroy target artifact.\n• You gain 3 life.\n• Draw a card."
KILL = "Destroy target creature."


def test_a_mode_with_no_target_is_not_offered():
    game = duel(Side(hand=[instant("Charm", "Choose one —" + MODES)]), Side()).cast("Charm")
    assert game.decision.labels == ("You gain 3 life.", "Draw a card.")
    assert game.say("gain").resolve().life(0) == 23


def test_modes_are_different_and_happen_in_printed_order():
    text = (
        "Choose two —\n• Create a 1/1 red Goblin creature token.\n• Destroy all creatures.\n"
        "• Scry 1."
    )
    game = duel(Side(hand=[instant("Command", text)]), Side()).cast("Command")
    with pytest.raises(IllegalAnswer):
        game.say("Destroy", "Destroy")
    assert game.say("Destroy", "Create").resolve().names("battlefield") == []


def test_a_spell_whose_only_target_is_gone_loses_its_other_modes_too():
    game = duel(Side([artifact("Urn")], [instant("Charm", "Choose two —" + MODES)]), Side())
    game.cast("Charm").say("Destroy", "gain").say("Urn").effect("Exile all artifacts.")
    assert game.life(0) == 20


def test_a_spell_with_one_target_left_does_what_it_can():
    game = duel(Side(), Side([BEAR, OX]))
    game.respond("Tap two target creatures. You gain 2 life.", at=[("Bear", "Ox")])
    game.effect("Target creature gains hexproof until end of turn.", at="Ox", by=1)
    assert (game["Bear"].tapped, game["Ox"].tapped, game.life(0)) == (True, False, 22)


def test_a_spell_cast_with_none_of_its_optional_targets_resolves():
    game = duel(Side(), Side([BEAR])).respond("Tap up to two target creatures. You gain 2 life.")
    assert game.say().resolve().life(0) == 22


def test_a_target_that_stops_fitting_is_illegal():
    game = duel(Side(), Side([BEAR]))
    game.respond("Destroy target creature with power 2 or less.", at="Bear")
    game.effect("Target creature gets +1/+0 until end of turn.", at="Bear", by=1)
    assert game["Bear"].zone == "battlefield"


def test_a_spell_needs_all_its_targets_to_be_cast():
    fight = instant("Feud", "Target creature fights another target creature.")
    assert not duel(Side([BEAR], [fight]), Side()).can("Feud")
    assert duel(Side([BEAR], [fight]), Side([OX])).can("Feud")


def test_each_word_target_may_name_the_same_creature():
    text = (
        "Target creature gets +1/+1 until end of turn. Target creature gets +2/+2 until "
        "end of turn."
    )
    assert duel(Side([BEAR]), Side()).effect(text, at=["Bear", "Bear"]).size("Bear") == (5, 5)


def test_nobody_fights_if_one_of_the_two_is_gone():
    game = duel(Side([BEAR]), Side([OX]))
    game.respond("Target creature fights another target creature.", at=["Bear", "Ox"])
    assert game.effect(KILL, at="Bear")["Ox"].damage == 0


def test_a_spell_cannot_counter_itself():
    assert not duel(Side(hand=[instant("Cancel", "Counter target spell.")]), Side()).can("Cancel")


def test_what_cannot_be_countered_can_still_be_targeted():
    game = duel(Side(hand=[creature("Boar", "3/3", "This spell can't be countered.")]), Side())
    game.cast("Boar").effect("Counter target spell. You gain 1 life.", at="Boar", by=1)
    assert (game["Boar"].zone, game.life(1)) == ("battlefield", 21)


def test_damage_is_divided_on_casting_and_a_lost_share_is_not_moved():
    game = duel(Side(), Side([BEAR]))
    text = "Trick deals 4 damage divided as you choose among any number of targets."
    game.respond(text, at=[("Bear", "B")])
    with pytest.raises(IllegalAnswer):
        game.say(0, 4)
    assert game.say(3, 1).effect(KILL, at="Bear").life(1) == 19


def test_x_is_limited_by_the_mana_and_counted_for_each_symbol():
    blaze = instant("Blaze", "Blaze deals X damage to any target.", "{X}{X}{R}")
    game = duel(Side(["Mountain"] * 6, [blaze]), Side()).cast("Blaze")
    assert (game.decision.low, game.decision.high) == (0, 2)
    assert game.say(2).say("B").resolve().life(1) == 18
    assert [each.tapped for each in game.all("Mountain")[:6]].count(True) == 5


def test_x_counts_for_mana_value_only_on_the_stack():
    hydra = creature("Hydra", "0/0", "Hydra enters with X +1/+1 counters on it.", "{X}{G}")
    snare = instant("Snare", "Counter target spell with mana value 4 or greater.")
    smother = instant("Smother", "Destroy target creature with mana value 1 or less.")
    game = duel(Side(["Forest"] * 4, [hydra, snare, smother]), Side()).cast("Hydra").say(3)
    assert game.can("Snare")
    assert (game.resolve().size("Hydra"), game.can("Smother")) == ((3, 3), True)


def test_x_is_0_for_what_was_not_cast():
    hydra = creature("Hydra", "1/1", "Hydra enters with X +1/+1 counters on it.", "{X}")
    game = duel(Side(["Forest"] * 3, [hydra]), Side()).cast("Hydra").say(3).resolve()
    game.effect(
        "Exile target creature, then return it to the battlefield under your control.", "Hydra"
    )
    assert game.size("Hydra") == (1, 1)


def test_an_x_that_leaves_no_target_cannot_be_chosen():
    doom = instant("Doom", "Destroy target creature with mana value X.", "{X}")
    foes = [creature("Elf", "1/1", cost="{1}"), creature("Ogre", "3/3", cost="{3}")]
    game = duel(Side(["Swamp"] * 4, [doom]), Side(foes)).cast("Doom")
    assert game.decision.labels == ("1", "3")
    assert game.say("3").offered() == ["Ogre"]


def test_a_card_with_no_mana_cost_cannot_be_cast():
    assert not duel(Side(hand=[instant("Vision", "Draw a card.", cost="")]), Side()).can("Vision")


def test_a_negative_amount_counts_as_none():
    """CR 107.1b."""
    game = duel(Side([BEAR]), Side()).effect(
        "Target creature gets -5/-0 until end of turn.", "Bear"
    )
    game.effect("Target creature gets +X/+X until end of turn, where X is its power.", at="Bear")
    assert game.size("Bear") == (-3, 2)
