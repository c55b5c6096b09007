import pytest

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import games, paper
from manaquest.formats.cube_quest.league.quests import decline_quest, take_quest
from tests.support.leagues import battled, begun, gold, new_league, played

QUEST = 2


def on_quest(reward="gold", **settings):
    """A has 5 gold and 26 cards, and B stays at home."""
    league = battled(new_league(2, quests=True, **settings))
    return take_quest(decline_quest(league, 1), 0, "worm", reward)


def test_c16_quests_are_off_unless_chosen():
    with pytest.raises(InputError, match="C16"):
        take_quest(battled(new_league(2)), 0, "worm", "gold")


def test_c16_a_quest_comes_once_a_round_and_before_shopping():
    league = on_quest()
    assert (league.phase, league.shop) == ("quests", ())
    with pytest.raises(InputError, match="already decided"):
        take_quest(league, 0, "worm", "gold")
    assert played(league, QUEST, 0).phase == "shopping"


def test_c16_it_is_a_solo_game_against_the_challenge():
    state = games.arrange(begun(on_quest(), QUEST), QUEST).new_state(1)
    assert (state.format, [each.name for each in state.players]) == ("challenge", ["A", "The Worm"])
    assert (len(state.players[0].library), state.format_state.reshufflers) == (39, ())


def test_c16_the_reward_is_gold_or_cards_from_the_stack():
    league = played(on_quest(), QUEST, 0)
    assert (gold(league)[0], len(league.players[0].pool)) == (9, 26)
    before = on_quest("cards", quest_reward=2)
    league = played(before, QUEST, 0)
    assert (gold(league)[0], league.players[0].pool[26:]) == (5, before.stack[:2])


def test_c16_a_failed_quest_costs_its_stake():
    league = played(on_quest(), QUEST, None)
    (lost,) = league.bout(QUEST).antes
    assert league.out_of_play == (lost,)
    assert lost not in league.players[0].pool + league.players[0].deck
    for stake, failed in (("gold", 3), ("nothing", 5)):
        before = on_quest(quest_stake=stake)
        league = played(before, QUEST, None)
        assert (gold(league)[0], league.out_of_play) == (failed, ())
        assert gold(played(before, QUEST, 0))[0] == 9


@pytest.mark.parametrize("reward", ["gold", "cards"])
def test_c16_a_quest_on_paper_can_be_corrected_both_ways(reward):
    before = on_quest(reward)
    ante = before.players[0].pool[0]
    league = paper.correct(paper.record(before, QUEST, 0), QUEST, None, [ante])
    assert (gold(league)[0], len(league.players[0].pool), league.out_of_play) == (5, 25, (ante,))
    league = paper.correct(league, QUEST, 0)
    expected = (9, 26) if reward == "gold" else (5, 30)
    assert (gold(league)[0], len(league.players[0].pool)) == expected
