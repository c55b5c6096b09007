"""CR 500-514."""

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from tests.support.story import Side, artifact, creature, duel, enchantment

BEAR = creature("Bear", "2/2")


def stops(game, turn):
    """The steps of a turn in which anyone is asked anything."""
    steps = []
    while game.state.turn.number <= turn:
        if game.state.turn.number == turn and steps[-1:] != [game.state.turn.step]:
            steps.append(game.state.turn.step)
        game.default()
    return steps


def takers(game, turns):
    return [game.until(Step.UPKEEP, turn).state.turn.active[0] for turn in turns]


def test_with_no_attack_there_are_no_blockers_or_damage_steps():
    assert stops(duel(Side(), Side()), 2) == [
        *("upkeep", "draw", "main1", "begin_combat", "attackers", "end_combat", "main2", "end")
    ]


def test_the_first_of_two_players_does_not_draw():
    game = duel(Side(), Side())
    assert game.names("hand", 0) == []
    assert game.until(Step.MAIN1, 2).names("hand", 1) == ["Mountain"]


def test_the_first_of_three_players_draws():
    assert duel(Side(), Side(), Side()).names("hand", 0) == ["Mountain"]


def test_the_latest_extra_turn_is_taken_first():
    game = duel(Side(), Side(), Side())
    game.effect("Take an extra turn after this one.")
    game.effect("Take an extra turn after this one.", by=2)
    assert takers(game, range(2, 7)) == [2, 0, 1, 2, 0]


def test_an_additional_combat_and_main_phase_come_before_the_usual_combat():
    text = (
        "After this main phase, there is an additional combat phase followed by an "
        "additional main phase."
    )
    game = duel(Side([creature("Knight", "2/2", "Vigilance")]), Side()).effect(text)
    game.attack("Knight").until(Step.MAIN2).attack("Knight").until(Step.END)
    assert game.life(1) == 16


def test_only_the_active_player_untaps():
    game = duel(Side([BEAR]), Side([creature("Ox", "2/4")])).effect("Tap all creatures.")
    game.until(Step.UPKEEP)
    assert (game["Bear"].tapped, game["Ox"].tapped) == (True, False)


def test_a_frozen_creature_misses_just_one_untap_step_of_its_controller():
    game = duel(Side([BEAR]), Side())
    game.effect(
        "Tap target creature. It doesn't untap during its controller's next untap step.", "Bear"
    )
    assert game.until(Step.UPKEEP, 3)["Bear"].tapped
    assert not game.until(Step.UPKEEP, 5)["Bear"].tapped


def test_mana_is_lost_as_a_step_ends():
    game = duel(Side(), Side()).effect("Add {R}{R}.")
    assert len(game["A"].pool) == 2
    assert game.until(Step.BEGIN_COMBAT)["A"].pool == ()


def test_damage_and_boosts_end_together():
    game = duel(Side([BEAR]), Side())
    game.effect("Target creature gets +3/+3 until end of turn.", at="Bear")
    game.effect("Trick deals 4 damage to target creature.", at="Bear").until(Step.UPKEEP)
    assert (game["Bear"].zone, game["Bear"].damage, game.size("Bear")) == ("battlefield", 0, (2, 2))


def test_only_the_active_player_discards_to_seven():
    game = duel(Side(hand=["Plains"] * 9), Side(hand=["Plains"] * 9)).until(Step.UPKEEP)
    assert (len(game.names("hand", 0)), len(game.names("hand", 1))) == (7, 9)


def test_a_trigger_in_cleanup_gives_priority_and_then_another_cleanup():
    """CR 514.3a."""
    muse = enchantment(
        "Muse", "Whenever you discard a card, target creature gets +1/+1 until end of turn."
    )
    game = (
        duel(Side([muse, BEAR], ["Plains"] * 8), Side()).until(Step.CLEANUP).default().say("Bear")
    )
    assert isinstance(game.decision, d.Priority)
    assert (game.resolve().state.turn.step, game.size("Bear")) == (Step.CLEANUP, (3, 3))
    assert game.until(Step.UPKEEP).size("Bear") == (2, 2)


def test_an_effect_until_your_next_turn_ends_as_that_turn_begins():
    game = duel(Side([BEAR]), Side())
    game.effect("Until your next turn, target creature gets +1/+1.", at="Bear")
    assert game.until(Step.END, 2).size("Bear") == (3, 3)
    assert game.until(Step.UPKEEP, 3).size("Bear") == (2, 2)


def test_one_land_a_turn_in_a_main_phase_with_an_empty_stack():
    game = duel(Side(hand=["Plains", "Island"]), Side(), step=Step.UPKEEP)
    assert not game.can("Plains")
    assert not game.until(Step.MAIN1).respond("You gain 1 life.").can("Plains")
    assert not game.resolve().play("Plains").can("Island")
    assert game.effect("You may play an additional land this turn.").can("Island")


def test_a_delayed_trigger_for_your_next_upkeep_waits_for_yours():
    game = duel(Side(), Side()).effect("At the beginning of your next upkeep, you gain 2 life.")
    assert [game.until(Step.DRAW, turn).life(0) for turn in (2, 3, 5)] == [20, 22, 22]


def test_the_first_player_has_no_draw_step_at_all():
    """CR 103.8a."""
    mine = artifact(
        "Mine", "At the beginning of each player's draw step, that player draws a card."
    )
    assert duel(Side([mine]), Side()).names("hand", 0) == []


def test_an_extra_turn_untaps_draws_and_allows_a_land():
    game = (
        duel(Side([BEAR], ["Plains"]), Side())
        .play("Plains")
        .effect("Take an extra turn after this one.")
    )
    game.attack("Bear").until(Step.MAIN1, 2)
    assert (game.state.turn.active, game["Bear"].tapped, game.can("Mountain")) == (
        (0,),
        False,
        True,
    )
