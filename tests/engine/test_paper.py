"""Seats whose library, hand and mana are on the real table."""

import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.engine import decisions as d
from manaquest.engine import saving
from manaquest.engine.answers import IllegalAnswer
from manaquest.engine.match import Match
from manaquest.engine.paper.playing import obstacles, plain_creature
from manaquest.engine.paper.stand_ins import UNSEEN, put_on_paper
from tests.support.story import Side, Story, card, creature, duel, enchantment, instant

BEAR = creature("Bear", "2/2", cost="{1}{G}")
GIANT = creature("Giant", "7/7", cost="{5}{G}{G}")
SHOCK = instant("Shock", "Shock deals 2 damage to any target.", "{R}")


def on_paper(*battlefield, hand=4, library=20, foe=None):
    """A is on paper and in their first main phase, against B on the screen."""
    own = Side(list(battlefield), [UNSEEN] * hand, ["Mountain"] * library)
    match = duel(own, foe or Side()).match
    state = match.checkpoint.copy()
    put_on_paper(state, [0])
    return Story(Match(match.format, state))


def play(game, told, seat=0):
    return game.answer(d.Answer(seat, action=d.Action("cast", -1, card=told)))


def tell(game, *cards, unnamed=0):
    assert isinstance(game.decision, d.Name), game.decision
    return game.answer(d.Answer(0, (unnamed,), cards=cards)).resolve()


def cast(game, text):
    return play(game, card("Trick", "Sorcery", text, "{3}{U}")).resolve()


def inflict(game, text, at=()):
    """B's instant."""
    return game.effect(text, at, by=1)


def test_a_card_that_is_told_of_is_cast_with_no_mana_and_then_works_as_usual():
    game = play(on_paper(foe=Side([BEAR])), GIANT).resolve()
    play(game, SHOCK).say("Bear").resolve()
    assert game.names(Zone.BATTLEFIELD) == ["Giant"]
    assert game.names(Zone.GRAVEYARD, 0) == ["Shock"]
    assert len(game.game.players[0].hand) == 2


def test_a_creature_may_be_only_a_size_with_keywords():
    game = play(on_paper(), plain_creature(3, 1, ["haste", "flying"])).resolve()
    game.attack("3/1 with haste, flying").until(Step.MAIN2)
    assert game.life(1) == 17


def test_timing_and_targets_still_bind_and_a_refusal_changes_nothing():
    game = on_paper().until(Step.BEGIN_COMBAT)
    before = saving.dump(game.state)
    doom = instant("Doom", "Destroy target creature.")
    assert obstacles(game.game, 0, [BEAR, SHOCK, doom]) == {
        BEAR: "It can be cast only in your own main phase.",
        doom: "It has no legal target.",
    }
    with pytest.raises(IllegalAnswer, match="only in your own main phase"):
        play(game, BEAR)
    assert saving.dump(game.state) == before


def test_a_seat_on_the_screen_cannot_tell_of_cards():
    game = on_paper().default()
    with pytest.raises(IllegalAnswer, match="on the screen"):
        play(game, SHOCK, seat=1)
    with pytest.raises(IllegalAnswer, match="cannot be played"):
        play(duel(Side(), Side()), SHOCK)


def test_a_cancelled_play_leaves_no_card_behind():
    game = play(on_paper(), SHOCK)
    assert game.match.cancel(0)
    assert not game.all("Shock")


def test_mana_is_never_asked_but_life_and_other_costs_are():
    priest = creature("Priest", "1/1", "{4}{B}, Pay 3 life, Discard a card: Draw two cards.")
    game = on_paper(priest).activate("Priest")
    assert (game.decision.prompt, game.decision.fewest) == ("Discard a card.", 1)
    tell(game, GIANT)
    assert (game.life(0), game.names(Zone.GRAVEYARD, 0)) == (17, ["Giant"])


def test_x_and_a_second_use_of_a_card_are_asked_for():
    blaze = card("Blaze", "Sorcery", "Blaze deals X damage to any target.\nCycling {2}", "{X}{R}")
    game = play(on_paper(), blaze).say("Cast").say(9).say("B").resolve()
    assert game.life(1) == 11
    play(game, blaze).say(1).resolve()
    assert game.names(Zone.GRAVEYARD, 0) == ["Blaze", "Blaze"]


def test_a_draw_asks_nothing_and_still_triggers():
    game = on_paper(enchantment("Study", "Whenever you draw a card, you gain 1 life."))
    assert cast(game, "Draw a card. Scry 2.").life(0) == 21
    assert isinstance(game.decision, d.Priority)


def test_a_discard_may_be_named_left_unnamed_or_impossible():
    game = inflict(on_paper(), "Each opponent discards two cards.")
    assert game.decision.prompt == "Discard 2 cards."
    tell(game, BEAR, unnamed=1)
    assert game.names(Zone.GRAVEYARD, 0) == ["Bear", "Unnamed card"]
    tell(inflict(game, "Each opponent discards a card."))
    assert len(game.names(Zone.GRAVEYARD, 0)) == 2


def test_a_hand_that_seems_too_small_is_counted_before_a_discard():
    game = inflict(on_paper(hand=0), "Each opponent discards two cards.").say(4)
    assert tell(game, unnamed=2).names(Zone.GRAVEYARD, 0) == ["Unnamed card"] * 2


def test_a_milled_card_that_is_named_can_be_brought_back():
    game = cast(on_paper(), "Mill three cards.")
    assert game.decision.prompt == "Mill 3 cards."
    tell(game, GIANT, unnamed=2)
    cast(game, "Return target creature card from your graveyard to the battlefield.")
    game.say("Giant").resolve()
    assert "Giant" in game.names(Zone.BATTLEFIELD, 0)


def test_a_search_takes_only_what_fits_and_an_unnamed_land_is_a_land():
    sprout = enchantment("Sprout", "Whenever a land you control enters, you gain 2 life.")
    text = "Search your library for a {} card, put it onto the battlefield, then shuffle."
    game = cast(on_paper(sprout), text.format("creature"))
    assert game.decision.prompt == "Search your library for a creature card."
    with pytest.raises(IllegalAnswer, match="Name each"):
        tell(game, unnamed=1)
    with pytest.raises(IllegalAnswer, match="Shock is not such a card"):
        tell(game, SHOCK)
    tell(game, GIANT)
    tell(cast(game, text.format("basic land")), unnamed=1)
    assert game.names(Zone.BATTLEFIELD, 0) == ["Sprout", "Giant", "Land on paper"]
    assert (game.life(0), len(game.game.players[0].library)) == (22, 18)


def test_a_revealed_card_decides_what_follows():
    text = "Reveal the top card of your library. If it's a creature card, you gain 5 life."
    game = tell(cast(on_paper(), text), BEAR)
    assert tell(cast(game, text), unnamed=1).life(0) == 25


def test_looking_at_several_asks_only_for_the_one_that_is_taken():
    text = (
        "Look at the top four cards of your library. Put a creature card from among them onto "
        "the battlefield. Put the rest on the bottom of your library in any order."
    )
    game = tell(cast(on_paper(), text), BEAR)
    assert isinstance(game.decision, d.Priority)
    assert game.names(Zone.BATTLEFIELD, 0) == ["Bear"]


def test_revealing_until_a_card_is_found_asks_how_far_it_lay():
    text = (
        "Reveal cards from the top of your library until you reveal a creature card. "
        "Put that card onto the battlefield and the rest into your graveyard."
    )
    game = tell(tell(cast(on_paper(), text), GIANT).say(2), SHOCK, unnamed=1)
    assert game.names(Zone.BATTLEFIELD, 0) == ["Giant"]
    assert sorted(game.names(Zone.GRAVEYARD, 0)) == ["Shock", "Trick", "Unnamed card"]


def test_surveil_asks_what_goes_to_the_graveyard():
    game = tell(cast(on_paper(), "Surveil 2."), BEAR)
    assert game.names(Zone.GRAVEYARD, 0) == ["Bear", "Trick"]


def test_an_opponent_chooses_from_a_hand_that_is_told_in_full():
    text = (
        "Target opponent reveals their hand. You choose a nonland card from it. "
        "That player discards that card."
    )
    game = tell(inflict(on_paper(), text, "A").say(3), BEAR, GIANT, unnamed=1)
    assert game.offered() == ["Bear", "Giant"]
    assert game.say("Giant").names(Zone.GRAVEYARD, 0) == ["Giant"]
    assert {each.card for each in game.game.contents(Zone.HAND, 0)} == {UNSEEN}


def test_cards_in_hand_are_counted_once_until_a_land_could_have_been_played():
    text = "Trick deals damage to each opponent equal to the number of cards in that player's hand."
    game = inflict(on_paper().until(Step.UPKEEP, turn=2), text)
    assert game.decision.prompt == "How many cards are in your hand?"
    assert game.say(6).life(0) == 14
    assert inflict(game, text).life(0) == 8
    assert isinstance(inflict(game.until(Step.END, turn=3), text).decision, d.Number)


def test_a_condition_on_the_hand_is_counted_before_it_is_read():
    rack = enchantment(
        "Rack",
        "At the beginning of each opponent's upkeep, if that player has two or fewer cards in "
        "hand, they lose 3 life.",
    )
    game = on_paper(hand=6, foe=Side([rack])).until(Step.MAIN2).default().default()
    assert game.decision.purpose == "count_hand"
    assert game.say(1).until(Step.MAIN1, turn=3).life(0) == 17


def test_lands_are_counted_and_sacrificed_without_ever_being_told():
    text = "Shire's power and toughness are each equal to the number of lands you control."
    game = play(on_paper(), creature("Shire", "*/*", text)).resolve().say(5)
    assert game.size("Shire") == (5, 5)
    assert inflict(game, "Each player sacrifices two lands.").say(5).size("Shire") == (3, 3)


def test_lands_of_a_type_are_counted_among_the_rest():
    pump = "Creatures you control get +X/+0 until end of turn, where X is the number of {}."
    game = cast(on_paper(BEAR), pump.format("lands you control")).say(6)
    assert cast(game, pump.format("Islands you control")).decision.prompt == (
        "How many Islands do you control?"
    )
    assert game.say(2).size("Bear") == (10, 2)
    cast(game, pump.format("basic land types among lands you control"))
    assert game.say("Forest", "Swamp", "Island").size("Bear") == (13, 2)
    assert len(game.names(Zone.BATTLEFIELD, 0)) == 1 + 6


def test_a_land_can_be_destroyed_once_the_seat_has_had_a_turn():
    game = inflict(on_paper().until(Step.UPKEEP, turn=2), "Destroy target land.", "Land on paper")
    assert game.names(Zone.GRAVEYARD, 0) == ["Land on paper"]


def test_a_card_that_goes_back_to_the_hand_is_forgotten():
    game = inflict(on_paper(BEAR), "Return target creature to its owner's hand.", "Bear")
    assert not game.all("Bear")
    assert len(game.game.players[0].hand) == 5


def test_a_hand_that_only_seems_too_large_asks_for_no_discard():
    game = on_paper(hand=9).until(Step.UPKEEP, turn=2)
    assert (len(game.game.players[0].hand), game.names(Zone.GRAVEYARD, 0)) == (7, [])


@pytest.mark.parametrize(("left", "loses"), [(12, False), (0, True)])
def test_nobody_is_decked_on_a_guess(left, loses):
    game = cast(on_paper(library=0), "Draw a card.")
    assert game.decision.prompt == "How many cards are left in your library?"
    assert bool(game.say(left).state.outcome) == loses


def test_a_game_is_saved_in_the_middle_of_naming():
    game = cast(on_paper(), "Mill a card. Then discard a card.")
    tell(game, plain_creature(1, 4))
    match = game.match
    again = Story(Match(match.format, *saving.load(saving.dump(match.checkpoint, match.tape))))
    assert tell(again, BEAR).names(Zone.GRAVEYARD, 0) == ["1/4 creature", "Bear", "Trick"]
