import pytest

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import bouts, shopping
from manaquest.formats.cube_quest.league.paper import correct, record
from tests.support.leagues import at_showdown, begun, bout_of, gold, new_league


def antes(league, id, place=0):
    return [league.players[each].pool[place] for each in league.bout(id).players]


def holdings(league):
    return [(each.gold, sorted(each.pool), sorted(each.deck)) for each in league.players]


def showdown_games(league, *winners):
    for winner in winners:
        bout = league.open_bouts[0]
        league = record(league, bout.id, winner(bout.players))
    return league


def test_a_result_needs_no_game_here_and_counts_once():
    before = new_league(2)
    cards = antes(before, 1)
    league = record(before, 1, 0, cards, [False, True])
    assert (gold(league), league.players[0].sideboard) == ([7, 2], (cards[1],))
    assert record(league, 1, 0, cards, [False, True]) is league
    with pytest.raises(InputError, match="Correct it instead"):
        record(league, 1, 1, cards)


def test_secret_bids_that_were_made_here_stand():
    league = bouts.bid(new_league(2), 1, 1, True)
    assert gold(record(league, 1, 0, antes(league, 1))) == [7, 2]


def test_a_game_begun_on_a_screen_can_be_finished_on_paper():
    before = new_league(2)
    entry = 1, 0, antes(before, 1), [True, False]
    assert holdings(record(begun(before, 1, [0]), *entry)) == holdings(record(before, *entry))


@pytest.mark.parametrize(
    ("winner", "cards", "fault"),
    [
        (0, [], "A does not play in that game"),
        (1, [], "Name the card that C lost"),
        (1, ["", "Plains"], 'The pool of C has no "Plains"'),
        (1, ["Card 1"], "for each player"),
        (9, [], "no player 9"),
    ],
)
def test_an_entry_that_cannot_be_right_is_refused(winner, cards, fault):
    with pytest.raises(InputError, match=fault):
        record(new_league(3), 1, winner, cards)


@pytest.mark.parametrize("players", [2, 3], ids=["after the wages", "before them"])
@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_corrected_league_holds_what_a_right_entry_would_have_given(players, seat):
    before = new_league(players)
    seats = before.bout(1).players
    right = 1, None if seat is None else seats[seat], antes(before, 1, 5), [False, True]
    wrong = record(before, 1, seats[0], antes(before, 1), [True, True])
    league = correct(wrong, *right)
    assert holdings(league) == holdings(record(before, *right))
    assert league.ledger[: len(wrong.ledger)] == wrong.ledger
    assert correct(league, *right) is league


def test_gold_that_was_spent_before_a_correction_becomes_a_debt():
    before = new_league(2)
    league = record(before, 1, 0, antes(before, 1), [False, True])
    league = correct(shopping.buy(league, 0, shopping.Offer("bundle", 7, size=10)), 1, 1)
    assert (gold(league), len(league.players[0].pool)) == ([-3, 5], 34)


def test_a_card_that_has_moved_on_must_be_brought_back_first():
    league = new_league(3)
    first, second = bout_of(league, 0, 1), bout_of(league, 0, 2)
    card = league.players[1].pool[0]
    league = record(record(league, first, 0, ["", card]), second, 2, [card, ""])
    with pytest.raises(InputError, match=f"A has since parted with {card}"):
        correct(league, first, None)
    assert card in correct(correct(league, second, None), first, None).players[1].pool


def test_a_correction_can_reopen_the_final_or_end_it():
    league = showdown_games(at_showdown(2), min, min)
    last = league.bouts[-1].id
    reopened = correct(league, last, 1)
    assert (reopened.phase, reopened.champion, len(reopened.open_bouts)) == ("showdown", None, 1)
    ended = correct(reopened, last, 0)
    assert (ended.champion, ended.open_bouts) == (0, [])


def test_a_correction_redraws_the_bracket_unless_play_has_gone_on_from_it():
    league = showdown_games(at_showdown(3), min, max, min)
    decider = league.bouts[-2]
    assert {*correct(league, decider.id, 1).open_bouts[0].players} == {1, 2}
    with pytest.raises(InputError, match="have played on from it"):
        correct(showdown_games(league, min), decider.id, 1)
