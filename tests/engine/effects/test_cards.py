"""Scrying, milling, searching and discarding (CR 701)."""

from tests.support.story import Side, creature, duel

LANDS = ["Plains", "Island", "Swamp", "Forest"]


def library(game, seat=0):
    return game.names("library", seat)[::-1]


def test_scry_puts_some_on_the_bottom_and_orders_the_rest():
    game = duel(Side(library=LANDS), Side()).effect("Scry 3.").say("Island").say(1, 0)
    assert library(game) == ["Swamp", "Plains", "Forest", "Island"]


def test_surveil_puts_some_into_the_graveyard():
    game = duel(Side(library=LANDS), Side()).effect("Surveil 2.").say("Plains")
    assert (library(game), game["Plains"].zone) == (LANDS[1:], "graveyard")


def test_milling_more_than_there_is_does_not_lose():
    game = duel(Side(), Side(library=LANDS)).effect("Target player mills nine cards.", at="B")
    assert (game.names("graveyard", 1), game.state.outcome) == (LANDS, None)


def test_a_search_for_a_kind_may_fail_but_one_for_any_card_may_not():
    rest = ", put it into your hand, then shuffle."
    deck = [creature("Bear", "2/2"), "Plains"]
    game = duel(Side(library=deck), Side()).effect("Search your library for a land card" + rest)
    assert (game.offered(), game.decision.fewest) == (["Plains"], 0)
    game = duel(Side(library=deck), Side()).effect("Search your library for a card" + rest)
    assert (game.decision.fewest, game.say("Bear").names("hand", 0)) == (1, ["Bear"])


def test_a_tutored_card_is_put_on_top_after_the_shuffle():
    game = duel(Side(library=["Plains"] * 30 + ["Island"]), Side())
    game.effect("Search your library for a card, then shuffle and put that card on top.").say(
        "Island"
    )
    assert library(game)[0] == "Island"


def test_a_player_chooses_their_own_discards_as_far_as_they_can():
    game = duel(Side(hand=["Plains"]), Side(hand=LANDS)).effect("Each player discards two cards.")
    assert game.decision.seats == (1,)
    game.say("Island", "Swamp")
    assert (game.names("hand", 0), game.names("hand", 1)) == ([], ["Plains", "Forest"])
