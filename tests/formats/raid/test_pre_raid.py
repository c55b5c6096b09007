import pytest

from manaquest.cards.zones import Step, Zone
from tests.support.raids import boss, raid
from tests.support.story import Side, card

OGRE = boss("Ogre", "3/10", 1, final=True)
TOWER = card("Tower", "Land", "{T}: Add {C}.")


def turns_before_the_boss(game):
    """The DM's, all of which are passed."""
    while not game.bosses:
        game.default()
    return game.state.turn.number // len(game.state.teams) - 1


@pytest.mark.parametrize(
    ("text", "raiders", "turns"),
    [
        ("", 2, 4),
        ("", 1, 8),
        ("The pre-raid lasts two turns.", 1, 2),
        ("The pre-raid lasts two turns, or three turns for a lone raider.", 1, 3),
        ("The pre-raid is one turn shorter.", 2, 3),
        ("There is no pre-raid.", 2, 0),
    ],
)
def test_r17_the_pre_raid_is_4_turns_or_8_alone_unless_the_first_boss_says(text, raiders, turns):
    game = raid([boss("Ogre", "3/10", 1, text, final=True)], raiders, start=False)
    assert turns_before_the_boss(game) == turns


def test_r17_separate_turns_make_the_same_number_of_rounds():
    assert turns_before_the_boss(raid([OGRE], 2, start=False, turns="separate")) == 4


def test_r17_the_first_boss_may_let_the_raiders_choose():
    text = "The raiders choose the length of the pre-raid, up to six turns.\n"
    text += "Ogre enters with a rage counter on it for each pre-raid turn."
    game = raid([boss("Ogre", "3/10", 1, text, final=True)], 2, start=False).say(1).say(1).say(1)
    assert (game.decision.seats, game.decision.low, game.decision.high) == ((0,), 0, 6)
    assert turns_before_the_boss(game.say(2)) == 2
    assert game["Ogre"].counters == {"rage": 2}


def test_r18_a_raider_may_play_two_basic_lands_or_one_of_any_kind():
    first = boss("Ogre", "3/10", 1, "The pre-raid lasts three turns.", final=True)
    game = raid([first], [Side(hand=[TOWER])], dm=Side(library=["Swamp"] * 9), start=False)
    game.until(Step.MAIN1).play("Mountain")
    assert not game.can("Tower")
    assert not game.play("Mountain").can("Mountain")
    assert not game.next_turn(2).play("Tower").can("Mountain")
    assert game.next_turn(2).play("Mountain").can("Mountain")
    assert not game.next_turn(2).play("Mountain").can("Mountain")


def test_r18_the_dm_does_nothing_until_the_first_boss_enters_untapped():
    game = raid([OGRE], 2, start=False)
    game.until(Step.UPKEEP)
    hand, asked = game.names(Zone.HAND, 2), set()
    while not game.bosses:
        asked.update(game.decision.seats)
        game.default()
    assert (asked, game.names(Zone.HAND, 2)) == ({0, 1}, hand)
    assert (game.state.turn.step, game["Ogre"].tapped) == (Step.UPKEEP, False)
    assert game.attack("Ogre", at="B").until(Step.END).life(1) == 14
