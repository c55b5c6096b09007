"""CR 704."""

from manaquest.cards.zones import Step
from manaquest.engine.layers import refresh
from tests.support.story import Side, aura, card, creature, duel, enchantment

BEAR = creature("Bear", "2/2")
KING = card("King", "Legendary Creature - Human", size="2/2")
LORD = creature("Lord", "2/2", "Other creatures you control get +1/+1.")


def test_players_who_lose_together_draw():
    game = duel(Side(life=2), Side(life=1)).effect("Trick deals 2 damage to each player.")
    assert game.state.outcome.winners == ()


def test_an_empty_library_loses_only_on_a_draw():
    game = duel(Side(library=[]), Side())
    assert game.state.outcome is None
    assert game.effect("Draw a card.").state.outcome.winners == ("B",)


def test_ten_poison_counters_lose():
    game = duel(Side(), Side()).effect("Target player gets nine poison counters.", at="B")
    assert game.state.outcome is None
    assert game.effect("Target player gets a poison counter.", "B").state.outcome.winners == ("A",)


def test_a_player_who_cannot_lose_does_so_once_they_can():
    angel = creature("Angel", "4/4", "You can't lose the game.")
    game = duel(Side([angel]), Side()).effect("You lose 25 life.")
    assert game.state.outcome is None
    assert game.effect("Destroy all creatures.").state.outcome.winners == ("B",)


def test_no_toughness_kills_what_is_indestructible_or_would_regenerate():
    game = duel(Side([creature("Idol", "2/2", "Indestructible"), BEAR]), Side())
    game.effect("Regenerate target creature.", at="Bear")
    assert not game.effect("All creatures get -2/-2 until end of turn.").names("battlefield")


def test_one_death_can_make_marked_damage_lethal():
    game = duel(Side([LORD, BEAR]), Side()).effect("Trick deals 2 damage to each creature.")
    assert game.names("graveyard", 0) == ["Trick", "Lord", "Bear"]


def test_deathtouch_that_was_survived_does_not_kill_later():
    asp = creature("Asp", "1/1", "Deathtouch\n{T}: Asp deals 1 damage to any target.")
    idol = enchantment("Idol", "Creatures you control have indestructible.")
    game = duel(Side([asp]), Side([BEAR, idol])).activate("Asp", at="Bear").resolve()
    assert game.effect("Destroy all enchantments.")["Bear"].zone == "battlefield"


def test_the_legend_rule_is_for_each_player_alone():
    game = duel(Side([KING], [KING]), Side([KING])).cast("King").resolve()
    newer = max(game.decision.options)
    game.say(newer)
    assert (game.names("graveyard", 0), game.names("battlefield")) == (["King"], ["King", "King"])
    assert newer in game.game.objects


def test_only_the_newest_world_enchantment_stays():
    old, new = (card(name, "World Enchantment") for name in ("Old", "New"))
    game = duel(Side(hand=[new]), Side([old])).cast("New").resolve()
    assert game.names("battlefield") == ["New"]


def test_opposite_counters_cancel_in_pairs():
    game = duel(Side([BEAR]), Side()).effect("Put three +1/+1 counters on target creature.", "Bear")
    game.effect("Put two -1/-1 counters on target creature.", at="Bear")
    assert game["Bear"].counters == {"+1/+1": 1}


def test_a_creature_killed_by_counters_dies_with_both_kinds():
    """CR 704.8: so undying does not return it."""
    game = duel(Side([creature("Wolf", "1/1", "Undying")]), Side())
    game.effect("Put a +1/+1 counter on target creature.", at="Wolf")
    game.effect("Put three -1/-1 counters on target creature.", at="Wolf")
    assert game["Wolf"].zone == "graveyard"


def test_an_aura_falls_off_what_it_can_no_longer_enchant():
    game = duel(Side([BEAR], [aura("Bond", "", on="creature you control")]), Side())
    game.cast("Bond", at="Bear").resolve().effect("Gain control of target creature.", "Bear", by=1)
    assert game["Bond"].zone == "graveyard"


def test_a_creature_that_lives_by_a_boost_dies_in_cleanup():
    game = duel(Side([BEAR]), Side()).effect(
        "Target creature gets +2/+2 until end of turn.", "Bear"
    )
    game.effect("Put two -1/-1 counters on target creature.", at="Bear")
    assert game.until(Step.CLEANUP)["Bear"].zone == "graveyard"
    assert game.state.turn.number == 1


def test_a_finished_game_looks_as_it_will_when_it_is_opened_again():
    text = "This creature gets +1/+0 as long as an opponent has 10 or less life."
    game = duel(Side([creature("Vulture", "3/3", text)]), Side(life=1)).attack("Vulture")
    shown = game.until("end").size("Vulture")
    refresh(game.game)
    assert (game.decision, game.size("Vulture")) == (None, shown)
