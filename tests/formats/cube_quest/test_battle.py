from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.cards.zones import Zone
from manaquest.engine.match import Match
from manaquest.formats.cube_quest import OFFERING
from manaquest.formats.cube_quest.duels import ANTE
from manaquest.formats.cube_quest.league import bouts, decks, games
from manaquest.formats.cube_quest.league.seats import Duty, duties
from manaquest.formats.cube_quest.league.standings import standings
from manaquest.formats.cube_quest.league.state import BASICS
from tests.support.leagues import battled, begun, bout_of, built, gold, new_league, played
from tests.support.story import Story


def at_table(league, id):
    return Story(Match(OFFERING.rules, games.arrange(league, id).new_state(1)))


def with_deck(deck):
    """A league of three, in which A has the deck that this makes of their pool."""
    league = new_league(3, build_first=True)
    return built(decks.set_deck(league, 0, deck(league.players[0].pool)))


@pytest.mark.parametrize("players", [2, 3, 7, 16])
def test_c3_everyone_plays_everyone_once(players):
    pairs = [bout.players for bout in new_league(players).bouts]
    assert sorted(pairs) == list(combinations(range(players), 2))


def test_c3_only_games_that_share_no_player_run_at_once():
    league = new_league()
    league = begun(begun(league, bout_of(league, 0, 1)), bout_of(league, 2, 3))
    assert duties(league, 0) == [Duty("resume", bout_of(league, 0, 1))]
    with pytest.raises(InputError, match="A is in another game"):
        begun(league, bout_of(league, 0, 2))


def test_c3_wins_are_counted():
    league = battled(new_league(3), lambda pair: None if pair == (0, 1) else pair[0])
    assert standings(league) == [(1, 0, 1, 0, 1), (1, 1, 1, 0, 1), (3, 2, 0, 2, 0)]


def test_c4_a_lone_bidder_chooses_who_goes_first_and_the_winner_takes_the_gold():
    for seed in range(5):
        league = begun(new_league(3, seed), 1, payers=[2])
        assert (league.bout(1).players, league.bout(1).chooser, gold(league)) == (
            (1, 2),
            2,
            [3, 3, 1],
        )
    for answer, first in (("Go first", 1), ("Go second", 0)):
        game = at_table(league, 1)
        assert game.decision.seats == (1,)
        assert game.say(answer).until("upkeep").state.turn.active == (first,)
    assert gold(bouts.finish(league, 1, 1)) == [3, 5, 1]


@pytest.mark.parametrize("payers", [(), (0, 1)])
def test_c4_if_both_or_neither_pay_chance_picks(payers):
    choosers = {begun(new_league(2, seed), 1, payers).bout(1).chooser for seed in range(12)}
    assert choosers == {0, 1}


def test_c4_a_game_waits_for_both_bids():
    with pytest.raises(InputError, match="B has yet to bid"):
        bouts.begin(bouts.bid(new_league(2), 1, 0, True), 1)


def test_c4_the_same_gold_cannot_be_promised_twice():
    league = new_league()
    first, second = bout_of(league, 0, 1), bout_of(league, 0, 2)
    league = bouts.bid(league, first, 0, True)
    with pytest.raises(InputError, match="not that much to spare"):
        bouts.bid(league, second, 0, True)
    assert bouts.bid(bouts.bid(league, first, 0, False), second, 0, True).bout(second).bids[0]


def test_c5_the_ante_is_in_view_and_out_of_the_library():
    league = begun(new_league(2), 1)
    antes, game = league.bout(1).antes, at_table(league, 1).say("Go first")
    assert tuple(game.names(ANTE)) == antes
    assert game.game.format.is_visible(game.game, game[antes[0]], 1)
    own = game.names(Zone.LIBRARY, 0) + game.names(Zone.HAND, 0)
    assert Counter([*own, antes[0]]) == Counter(league.players[0].deck)
    assert antes[0] not in league.players[0].pool


def test_c5_any_card_of_the_deck_but_a_basic_land_may_be_anted():
    league = with_deck(lambda pool: [*pool[:2], *["Swamp"] * 38])
    id, found = bout_of(league, 0, 1), set()
    for seed in range(20):
        found.add(begun(replace(league, seed=seed), id).bout(id).antes[0])
    assert found == set(league.players[0].pool[:2])


def test_c5_a_card_lost_in_ante_leaves_pool_and_deck_for_the_winners_sideboard():
    league = played(new_league(3), 1, winner=1)
    kept, lost = league.bout(1).antes
    _, winner, loser = league.players
    assert lost not in loser.pool + loser.deck
    assert (len(loser.pool), loser.gap) == (24, 1)
    assert (winner.sideboard, winner.new, kept in winner.deck) == ((lost,), (lost,), True)


def test_c5_a_draw_returns_cards_and_gold():
    before = new_league(3)
    league = played(before, 1, None, payers=[1, 2])
    assert gold(league) == [3, 3, 3]
    for old, new in zip(before.players, league.players, strict=True):
        assert (sorted(new.pool), new.deck) == (sorted(old.pool), old.deck)


def test_c5_a_deck_of_basic_lands_antes_from_the_sideboard_if_it_can():
    league = with_deck(lambda _: BASICS * 8)
    id = bout_of(league, 0, 1)
    after = played(league, id, 1)
    assert after.bout(id).antes[0] in league.players[0].pool
    assert (len(after.players[0].pool), after.players[0].gap) == (24, 0)
    assert played(league.with_player(0, pool=()), id, 1).bout(id).antes[0] == ""


def test_c6_a_short_deck_is_filled_before_its_next_game_and_nothing_else_changes():
    league = new_league(3)
    league = played(played(league, bout_of(league, 0, 1), 0), bout_of(league, 0, 2), 2)
    player = league.players[0]
    assert (player.gap, len(player.sideboard)) == (1, 1)
    for deck in ([*player.deck[1:], "Island", "Island"], [*player.deck, "Island", "Island"]):
        with pytest.raises(InputError, match="C6"):
            decks.set_deck(league, 0, deck)
    assert decks.set_deck(league, 0, player.deck + player.sideboard).players[0].sideboard == ()
    last = bout_of(league, 1, 2)
    league = bouts.bid(bouts.bid(league, last, 1, False), last, 2, False)
    assert duties(league, 1) == [Duty("fill")]
    with pytest.raises(InputError, match="deck of B must be filled"):
        bouts.begin(league, last)


@pytest.mark.parametrize(("players", "purses"), [(2, [5, 4]), (5, [9, 8, 7, 6, 5])])
def test_c7_a_gold_a_win_and_half_the_players_rounded_down(players, purses):
    assert gold(battled(new_league(players))) == purses


def test_a_result_counts_exactly_once():
    league = played(new_league(2), 1, 0, payers=[1])
    assert bouts.finish(league, 1, 0) is bouts.finish(league, 1, 1) is league
    assert bouts.begin(league, 1) is bouts.abandon(league, 1) is league


def test_a_game_that_is_called_off_begins_again_with_the_same_ante():
    league = begun(new_league(2), 1, payers=[0])
    again = bouts.abandon(league, 1)
    assert (gold(again), len(again.players[0].pool)) == ([3, 3], 25)
    assert bouts.begin(again, 1).bout(1) == league.bout(1)


def test_the_winner_at_the_table_is_the_winner_in_the_league():
    league = begun(new_league(3), 1)
    game = at_table(league, 1).say("Go first")
    game.match.concede([0])
    assert games.conclude(league, 1, game.state).bout(1).winner == league.bout(1).players[1] == 2
