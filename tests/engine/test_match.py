"""Waiting for people: drafts, cancelling, and the tape."""

import pytest
from msgspec.structs import replace

from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine import saving
from manaquest.engine.answers import IllegalAnswer, default_answer
from manaquest.engine.match import Match
from tests.support.story import Side, Story, creature, duel, instant

BEAR, OX = creature("Bear", "2/2"), creature("Ox", "2/4")
ZAP = instant("Zap", "Zap deals 2 damage to target creature.", "{R}")
RITE = instant(
    "Rite",
    "As an additional cost to cast this spell, sacrifice a creature and discard a card.\n"
    "You gain 3 life.",
    "{R}",
)


def allies(**b):
    """A and B, each with a Zap, against C."""
    a = Side(["Mountain"], [ZAP], team="us")
    return duel(a, replace(a, **b), Side([BEAR, OX]))


def start(game, seat, name="Zap"):
    game.match.answer(d.Answer(seat, action=game.options(name, seat)[0][1]))


def aim(game, seat, name):
    game.match.answer(d.Answer(seat, (game[name].id,)))


def stack(match):
    return [(each.name, each.controller) for each in match.now.game.contents("stack")]


def test_a_cancelled_spell_gives_back_all_that_was_chosen_to_pay_for_it():
    game = duel(Side(["Mountain", BEAR, OX], [RITE, "Plains", "Island"]), Side())
    before = saving.dump(game.state)
    game.cast("Rite").say("Bear")
    assert game.match.cancel(0)
    assert (saving.dump(game.state), game.decision) == (before, d.Priority((0,)))
    assert not game.match.cancel(0)


def test_a_draft_is_seen_only_by_its_seat():
    game = allies()
    start(game, 0)
    assert isinstance(game.match.moment_for(0).decision, d.Choose)
    assert game.match.moment_for(1).decision == d.Priority((0, 1))


def test_two_teammates_draft_at_once_and_commit_in_any_order():
    game = allies()
    start(game, 0)
    start(game, 1)
    aim(game, 1, "Ox")
    assert stack(game.match) == [("Zap", 1)]
    assert game.resolve().offered() == ["Bear", "Ox"]
    aim(game, 0, "Ox")
    assert stack(game.match) == [("Zap", 0)]
    assert game.resolve()["Ox"].zone == "graveyard"


def test_cancelling_does_not_rewind_a_teammate():
    game = allies()
    start(game, 0)
    start(game, 1)
    aim(game, 1, "Bear")
    game.match.cancel(0)
    assert stack(game.match) == [("Zap", 1)]
    assert game.names("hand", 0) == ["Zap"]


def test_a_draft_outlives_a_teammates_pass_and_the_step_waits_for_it():
    game = allies()
    start(game, 0)
    game.match.answer(d.Answer(1))
    aim(game, 0, "Bear")
    assert (stack(game.match), game.state.turn.step) == ([("Zap", 0)], Step.MAIN1)


def test_a_draft_that_is_no_longer_legal_is_dropped_at_no_cost():
    game = allies(hand=[instant("Ruin", "Destroy all creatures.")])
    start(game, 0)
    start(game, 1, "Ruin")
    assert (game.resolve().match.drafts, game.names("hand", 0)) == ({}, ["Zap"])
    assert not game["Mountain"].tapped


@pytest.mark.parametrize(
    "answer", [d.Answer(1), d.Answer(0, action=d.Action("cast", 999)), d.Answer(7), d.Answer(-1)]
)
def test_a_refused_answer_changes_nothing(answer):
    game = duel(Side([BEAR]), Side())
    before = saving.dump(game.match.checkpoint, game.match.tape)
    with pytest.raises(IllegalAnswer):
        game.match.answer(answer)
    assert saving.dump(game.match.checkpoint, game.match.tape) == before


def half_resolved():
    game = duel(Side(hand=["Plains", "Island"]), Side(hand=["Swamp", "Forest"]))
    return game.effect("Each player discards a card.").say("Island").match


def test_a_save_of_a_newer_release_is_refused():
    with pytest.raises(saving.NewerSave):
        saving.load(b'{"version": %d, "state": 7}' % (saving.VERSION + 1))


def test_a_game_saved_in_mid_resolution_goes_on_from_there():
    match = half_resolved()
    again = Match(match.format, *saving.load(saving.dump(match.checkpoint, match.tape)))
    game = Story(again).say("Forest")
    assert (again.rewound, game.names("hand", 0), game.names("hand", 1)) == (
        False,
        ["Plains"],
        ["Swamp"],
    )


def test_a_tape_that_no_longer_fits_resumes_from_the_checkpoint():
    match = half_resolved()
    stale = tuple(replace(each, fingerprint=each.fingerprint + 1) for each in match.tape)
    again = Match(match.format, match.checkpoint, stale)
    assert (again.rewound, Story(again).offered()) == (True, ["Plains", "Island"])


def test_an_observer_hears_each_event_once_however_often_a_stage_is_run():
    heard = []

    class Ears:
        def happened(self, _, events):
            heard.extend(event.kind for event in events)

        def noted(self, *_): ...

        answered = noted

    game = duel(Side(), Side())
    game.match.observer = Ears()
    game.effect("Draw two cards. Scry 1. Discard a card. You gain 1 life.").default().default()
    assert [heard.count(kind) for kind in ("cast", "draw", "scry", "discard", "gain_life")] == [
        1,
        2,
        1,
        1,
        1,
    ]


def test_conceding_ends_a_duel_but_not_a_game_of_three():
    game = duel(Side(), Side())
    game.match.concede([0])
    assert (game.decision, game.state.outcome.winners) == (None, ("B",))
    game = duel(Side([BEAR]), Side(), Side()).attack("Bear", at="B")
    game.match.concede([0])
    assert (game.until(Step.END).names("battlefield"), game.life(1)) == ([], 20)


def test_a_player_who_concedes_while_being_asked_is_not_asked_again():
    game = duel(Side([BEAR]), Side([OX]), Side()).attack("Bear", at="B").until(Step.BLOCKERS)
    game.match.concede([1])
    assert 1 not in game.decision.seats
    assert game.until(Step.UPKEEP).state.turn.active == (2,)


def test_hurrying_comes_to_the_same_game_and_leaves_the_moment_before_it_alone():
    before = duel(Side([BEAR], library=[OX] * 3), Side([OX], library=[BEAR] * 3)).match
    saved = saving.dump(before.now.game.state)

    def play_two_turns(match):
        while match.now.game.state.turn.number < before.checkpoint.turn.number + 2:
            now = match.now
            match.answer(default_answer(now.game, now.decision, now.decision.seats[0]))
        return saving.dump(match.checkpoint, match.tape)

    hurried = before.fork()
    with hurried.hurrying():
        assert play_two_turns(hurried) == play_two_turns(before.fork())
    assert saving.dump(before.now.game.state) == saved


def test_a_saver_that_remembers_writes_the_game_as_it_now_is():
    game, saver = duel(Side([BEAR]), Side([OX])), saving.Saver()
    pumps = [f"Creatures you control get +{n}/+0 until end of turn." for n in range(1, 9)]
    for text in ("Tap all creatures.", *pumps, "Untap all creatures.", "Destroy all creatures."):
        state = game.effect(text).state
        remembered, _ = saving.load(saver.dump(state))
        assert saving.dump(remembered) == saving.dump(saving.load(saving.dump(state))[0])


def test_a_question_that_comes_as_the_game_settles_has_a_checkpoint_to_save():
    pinger = creature(
        "Pinger",
        "1/1",
        "At the beginning of your end step, this creature deals 1 damage to any target.",
    )
    game = duel(Side([pinger]), Side([OX]))
    while not isinstance(game.decision, d.Choose):
        game.default()
    loaded = Match(game.match.format, *saving.load(saving.dump(game.match.checkpoint)))
    assert loaded.now.decision.options == game.decision.options
    assert loaded.now.game.state.history == game.state.history
