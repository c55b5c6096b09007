import pytest

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import decks
from manaquest.formats.cube_quest.league.standings import standings
from tests.support.leagues import at_showdown, begun, gold, played


def to_the_end(league, victor=max):
    while league.phase != "over":
        bout = league.open_bouts[0]
        league = played(league, bout.id, victor(bout.players))
    return league


def after(league, *winners):
    for winner in winners:
        league = played(league, league.open_bouts[0].id, winner)
    return league


def test_c13_two_wins_of_three_take_a_tie_and_nothing_is_at_stake():
    before = at_showdown(2)
    assert after(before, 0, 1).champion is None
    league = after(before, 0, 1, 1)
    assert (league.phase, league.champion, after(before, 0, 0).champion) == ("over", 1, 0)
    assert [each.pool for each in league.players] == [each.pool for each in before.players]
    assert gold(league) == gold(before)


@pytest.mark.parametrize("players", [3, 4, 5, 11, 16])
def test_c13_everyone_but_the_winner_loses_one_tie(players):
    league = to_the_end(at_showdown(players))
    losers = [id for tie in league.ties for id in tie.players if id != tie.winner]
    assert sorted(losers) == list(range(players - 1))
    assert standings(league)[0][:2] == (1, players - 1) == (1, league.champion)


def test_c14_the_smallest_pool_has_the_first_bye_and_later_byes_are_random():
    leagues = [to_the_end(at_showdown(5, seed)) for seed in range(8)]
    byes = [[tie.winner for tie in each.ties if len(tie.players) == 1] for each in leagues]
    assert {first for first, _ in byes} == {4}
    assert len({second for _, second in byes}) > 1


def test_c14_pairings_are_random():
    rivals = set()
    for seed in range(12):
        rivals |= {e.rival_of(0) for e in at_showdown(4, seed).open_bouts if 0 in e.players}
    assert rivals == {1, 2, 3}


@pytest.mark.parametrize("winner", [0, 1])
def test_c14_the_loser_chooses_who_starts_and_a_draw_is_replayed(winner):
    league = after(at_showdown(2), winner)
    assert league.open_bouts[0].chooser == 1 - winner
    league = after(league, None, None, None)
    assert (league.phase, league.open_bouts[0].chooser) == ("showdown", 1 - winner)


def test_c14_sideboarding_is_allowed_between_games():
    league = after(at_showdown(2), 0)
    assert set(decks.set_deck(league, 1, ["Swamp"] * 40).players[1].deck) == {"Swamp"}
    with pytest.raises(InputError, match="B is in a game"):
        decks.set_deck(begun(league, league.open_bouts[0].id), 1, ["Swamp"] * 40)
