"""Many players (CR 800, 802), and teams that share their turns and life (CR 805, 810)."""

import pytest

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer
from tests.support.story import Side, aura, creature, duel, enchantment

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
OUT = "Target player loses 30 life."


def teams(a=(), b=(), c=(), d=(), **options):
    """A and B against C and D, with these permanents."""
    sides = zip((a, b, c, d), ("us", "us", "them", "them"), strict=True)
    return duel(*(Side(list(field), life=30, team=team) for field, team in sides), **options)


def test_attackers_may_split_and_each_player_blocks_only_their_own():
    game = duel(Side([BEAR, OX]), Side([creature("Cub", "1/9")]), Side()).attack(
        ("Bear", "B"), ("Ox", "C")
    )
    assert list(game.until(Step.BLOCKERS).decision.options.values()) == [(game["Bear"].id,)]
    assert [game.until(Step.END).life(seat) for seat in range(3)] == [20, 18, 18]


def test_a_player_who_loses_takes_their_cards_and_gives_back_what_they_stole():
    game = duel(Side([OX]), Side([BEAR]), Side()).effect(
        "Gain control of target creature.", "Ox", by=1
    )
    game.effect("Gain control of target creature.", at="Bear").effect(OUT, at="B")
    assert (game.names("battlefield"), game["Ox"].controller, game.state.outcome) == (
        ["Ox"],
        0,
        None,
    )
    assert game.until(Step.UPKEEP).state.turn.active == (2,)


def test_what_a_leaving_player_put_onto_the_battlefield_is_exiled():
    game = duel(Side(graveyard=[BEAR]), Side(), Side())
    game.effect(
        "Put target creature card from a graveyard onto the battlefield under your control.",
        "Bear",
        by=1,
    )
    assert game.effect(OUT, at="B")["Bear"].zone == "exile"


def test_the_spells_and_delayed_triggers_of_a_player_who_left_do_nothing():
    game = duel(Side(), Side(), Side())
    game.effect("At the beginning of the next end step, each opponent loses 3 life.", by=1)
    game.respond("Each opponent loses 5 life.", by=1).effect(OUT, at="B", by=2)
    assert game.until(Step.UPKEEP).life(0) == 20


def test_a_curse_on_a_player_who_left_goes_to_the_graveyard():
    game = duel(Side(hand=[aura("Curse", "", on="player")]), Side(), Side()).cast("Curse", at="B")
    assert game.resolve().effect(OUT, at="B")["Curse"].zone == "graveyard"


def test_a_turn_goes_on_without_its_player():
    """CR 800.4j."""
    game = duel(Side(), Side(), Side()).effect(OUT, at="A")
    assert (game.state.turn.number, game.decision.seats) == (1, (1,))
    assert game.until(Step.UPKEEP).state.turn.active == (1,)


def test_teammates_untap_draw_and_play_lands_in_one_turn():
    game = teams(c=[BEAR], d=[OX]).effect("Tap all creatures.").until(Step.MAIN1, 2)
    assert (game["Bear"].tapped, game["Ox"].tapped) == (False, False)
    assert [len(game.names("hand", seat)) for seat in range(4)] == [0, 0, 1, 1]
    assert (
        game.play("Mountain").play("Mountain", kind="land").names("battlefield").count("Mountain")
        == 2
    )


def test_a_team_has_priority_until_each_of_its_players_has_passed():
    game = teams()
    assert game.decision.seats == (0, 1)
    assert game.answer(d.Answer(1)).decision.seats == (0,)
    assert game.default().decision.seats == (2, 3)


def test_each_opponent_is_hit_separately_out_of_the_shared_life():
    game = teams().effect(
        "Each opponent loses 2 life. You gain life equal to the life lost this way."
    )
    assert [game.life(seat) for seat in range(4)] == [34, 34, 26, 26]


def test_only_the_player_who_gains_life_has_gained_it():
    count = enchantment("Count", "Whenever you gain life, draw a card.")
    game = teams([count], [count]).effect("You gain 1 life.", by=1)
    assert [len(game.names("hand", seat)) for seat in (0, 1)] == [0, 1]


def test_if_one_teammate_cannot_gain_life_neither_can():
    """CR 810.9g."""
    assert (
        teams([enchantment("Vow", "You can't gain life.")]).effect("You gain 3 life.", by=1).life(0)
        == 30
    )


def test_setting_each_players_life_sets_a_teams_once():
    assert teams().effect("Each player's life total becomes 10.").life(0) == 10


def test_a_team_loses_together_and_at_fifteen_poison():
    assert teams().effect("Target player loses the game.", at="D").state.outcome.winners == ("us",)
    game = teams().effect("Each opponent gets seven poison counters.")
    assert game.state.outcome is None
    assert game.effect("Target player gets a poison counter.", "D").state.outcome.winners == ("us",)


def test_each_teammates_upkeep_trigger_fires_once():
    dawn = enchantment("Dawn", "At the beginning of your upkeep, you gain 1 life.")
    assert teams([dawn], [dawn]).life(0) == 32


def test_each_upkeep_triggers_once_but_that_players_for_each():
    """CR 805.4d."""
    once = enchantment("Once", "At the beginning of each upkeep, you gain 1 life.")
    each = enchantment(
        "Each", "At the beginning of each player's upkeep, that player loses 2 life."
    )
    game = teams(c=[once], d=[each])
    assert (game.life(0), game.life(2)) == (26, 31)


def test_each_teammates_delayed_trigger_fires_in_the_shared_turn():
    game = teams()
    for seat in (0, 1):
        game.effect("At the beginning of your next upkeep, draw a card.", by=seat)
        game.effect("At the beginning of the next end step, you gain 1 life.", by=seat)
    assert game.until(Step.END, 2).life(0) == 32
    game.until(Step.UPKEEP, 3).resolve()
    assert [len(game.names("hand", seat)) for seat in (0, 1)] == [1, 1]


def test_a_teammate_is_no_opponent_and_their_creatures_are_not_yours():
    anthem = enchantment("Anthem", "Creatures you control get +1/+1.")
    game = teams([anthem], [creature("Troll", "2/2", "Hexproof")])
    assert game.effect("Tap target creature.", at="Troll").size("Troll") == (2, 2)
    assert game.respond("Target opponent loses 1 life.").offered() == ["C", "D"]


def test_teammates_attack_together_and_block_for_each_other():
    brute = creature("Brute", "3/9", "Menace")
    game = teams([brute], [creature("Imp", "1/1")], [BEAR], [OX]).attack("Brute", "Imp", at="C")
    game.block(("Bear", "Brute"), ("Ox", "Brute")).until(Step.END)
    assert (game["Brute"].damage, game.life(3)) == (4, 29)


def test_a_seat_cannot_attack_with_a_teammates_creature():
    game = teams([BEAR], [OX]).until(Step.ATTACKERS)
    with pytest.raises(IllegalAnswer):
        game.answer(d.Answer(0, pairs=((game["Ox"].id, 2),)))


def test_one_players_extra_turn_is_the_teams():
    game = teams().effect("Take an extra turn after this one.", by=1)
    assert game.until(Step.UPKEEP, 2).state.turn.active == (0, 1)


def test_a_card_held_by_a_player_who_left_comes_back():
    text = "When Jail enters, exile target creature until Jail leaves the battlefield."
    game = (
        duel(Side(hand=[enchantment("Jail", text)]), Side([BEAR]), Side())
        .cast("Jail")
        .resolve()
        .say("Bear")
    )
    assert game.resolve().effect("You lose the game.")["Bear"].zone == "battlefield"


def test_a_creature_whose_default_controller_has_left_is_exiled_when_it_goes_back():
    """CR 800.4c."""
    game = duel(Side(graveyard=[BEAR]), Side(), Side())
    game.effect(
        "Put target creature card from a graveyard onto the battlefield under your control.",
        "Bear",
        by=1,
    )
    game.effect("Gain control of target creature until end of turn.", at="Bear").effect(
        "Target player loses 30 life.", at="B"
    )
    assert game.until(Step.UPKEEP)["Bear"].zone == "exile"


def test_a_spell_that_targets_a_player_who_left_does_nothing():
    game = duel(Side(), Side(), Side()).respond(
        "Target player loses 1 life. You gain 5 life.", at="B"
    )
    assert game.effect("Target player loses 30 life.", at="B").life(0) == 20


def test_the_crown_passes_on_when_the_monarch_leaves():
    """CR 725.4."""
    game = (
        duel(Side(), Side(), Side())
        .effect("You become the monarch.", by=1)
        .effect("Target player loses 30 life.", at="B")
    )
    assert "monarch" in game["A"].designations
