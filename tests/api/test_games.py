"""Games from Python, with bots of one's own."""

import json
from random import Random

import pytest

import manaquest as mq


def obedient(view, question):
    return question.suggested


def card(name, type_line, text, power=None):
    return mq.Card.of(mq.Face(name, type_line, "{R}", text, power, power))


def happenings(result):
    """`steady` also says why it plays as it does."""
    return [line for line in result.log if not line[15:].startswith(("Seat 1:", "Seat 2:"))]


@pytest.mark.parametrize("format", ["duel", "encounter", "dungeon", "raid", "territory"])
def test_a_bot_that_takes_every_suggestion_plays_steadys_game(format):
    own, steady = mq.play(format, players=2, bots=[obedient]), mq.play(format, players=2)
    assert own.finished
    assert happenings(own) == happenings(steady)


def test_every_kind_of_question_is_put_and_its_answer_followed():
    text = "Arc deals 3 damage divided as you choose among one or two targets."
    spells = (card("Arc", "Sorcery", text), card("Imp", "Creature", "", "1"))
    spells += (card("Sift", "Sorcery", "Choose one —\n• You gain X life.\n• You may draw a card."),)
    spells += (
        card(
            "Peek",
            "Sorcery",
            "Look at the top three cards of your library, then put them back in any order.",
        ),
    )
    deck, asked, chance = mq.Deck("All", (*spells, mq.load_card("Mountain")) * 8), set(), Random(1)

    def curious(view, question):
        asked.add(question.kind)
        if question.kind in ("choose", "order", "priority"):
            return chance.sample(question.options, question.most)
        return question.suggested

    assert mq.simulate("duel", decks=[deck], bots=[curious], games=3).errors == 0
    assert asked == {"priority", "mulligan", "attack", "block", "choose", "order", "divide"}


def test_a_bot_sees_its_own_hand_and_not_the_other():
    decks = [mq.Deck(name, (mq.load_card(name),) * 12) for name in ("Island", "Swamp")]
    seen = []

    def watcher(view, question):
        seen.append((view, question))
        return question.suggested

    mq.play("duel", decks=decks, bots=["steady", watcher])
    view, question = seen[0]
    assert (view.seat, question.kind, view.players[0].life) == (1, "mulligan", 20)
    assert [each.name for each in view.hand] == ["Swamp"] * 7
    assert "Island" not in repr(seen[0])
    assert seen[-1][1].options[0].label == "Play Swamp"


def test_a_bot_that_does_nothing_loses():
    def idle(view, question):
        return [] if question.kind == "priority" else question.suggested

    assert mq.simulate("duel", bots=[idle, "steady"], games=2).wins == {"seat1": 0, "seat2": 2}


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (lambda view, question: None, "a list of options, not NoneType"),
        (lambda view, question: [0], "not among its options"),
        (lambda view, question: question.options, "takes 1 to 1 options, not 2"),
    ],
)
def test_a_wrong_answer_is_explained_and_its_game_can_be_repeated(bot, words):
    summary = mq.simulate("duel", bots=[bot], games=2, seed=3)
    seed, message = next(iter(summary.failures.items()))
    assert (summary.errors, words in message) == (2, True)
    with pytest.raises(mq.IllegalAnswer, match=words):
        mq.play("duel", bots=[bot], seed=seed)


def test_simulate_agrees_with_the_command_on_any_number_of_processes(cli):
    printed = json.loads(cli("sim", "duel", "--games", 12, "--seed", 4, "--jobs", 1, "--json").out)
    summary = mq.simulate("duel", bots=[obedient], games=12, seed=4, jobs=2)
    assert (summary.wins, summary.mean_turns) == (printed["wins"], printed["turns"]["mean"])
    rate = printed["win_rates"]["seat1"]
    assert summary.interval("seat1") == pytest.approx((rate["low"], rate["high"]), abs=1e-4)


def test_a_league_is_simulated():
    summary = mq.simulate("cube-quest", players=2, games=1, house_rules={"max_rounds": 1})
    assert sum(summary.wins.values()) == 1


@pytest.mark.parametrize(
    ("format", "given", "words"),
    [
        ("duell", {}, 'No format is called "duell"'),
        ("duel", {"bots": "steady"}, '"bots" takes a list'),
        ("duel", {"bots": ["stedy"]}, 'No bot is called "stedy"'),
        ("duel", {"bots": [3]}, '"bots" takes a list'),
        ("duel", {"decks": "paladin"}, '"decks" takes a list'),
        ("duel", {"games": 0}, '"games" must be a whole number from 1'),
        ("duel", {"seed": -1}, '"seed" must be a whole number of 0 or more'),
        ("duel", {"bots": [lambda *_: ()], "jobs": 2}, "top of a module"),
        ("cube-quest", {"bots": [obedient]}, "built-in bots"),
    ],
)
def test_bad_input_is_named(format, given, words):
    with pytest.raises(mq.InputError, match=words):
        mq.simulate(format, **given)
