import pytest

from manaquest.server.protocol import play as m
from manaquest.server.table import Refused
from tests.server.table.party import ANN, BOB, EVE
from tests.support.story import Side, card, creature

BEAR = creature("Bear", "2/2")
STUDY = card("Study", "Sorcery", "Draw a card.")


def test_alone_a_player_undoes_a_whole_game_even_after_a_restart(game):
    evening = game("encounter")
    ann, seen = evening["ann"], []

    def remember():
        if ann.prompt and not ann.prompt.cancellable:
            seen[:] = [*(each for each in seen if each[0] != ann.company.undo)]
            seen.append((ann.company.undo, ann.view, ann.log))

    remember()
    evening.play_at_random(seed=2, moves=40, after_each=remember)
    evening.play_until(lambda: not ann.prompt.cancellable)
    remember()
    evening.restart_server()
    assert len(seen) > 20
    for expected in reversed(seen[:-1]):
        ann.undo()
        assert (ann.company.undo, ann.view, ann.log) == expected
    assert len(evening.pages) == 1


def test_a_repeated_undo_takes_back_one_decision(scene):
    ann = scene(Side(hand=[BEAR, BEAR]), Side())["ann"]
    ann.play("Bear")
    ann.play("Bear")
    undo = m.Undo(ann.company.undo)
    ann.send(undo)
    with pytest.raises(Refused):
        ann.send(undo)
    assert ann.names(0, "hand") == ["Bear"]


@pytest.fixture
def rivals(scene):
    return scene(Side(hand=[BEAR, STUDY]), Side(), members=(ANN, BOB, EVE)).guests.values()


def test_with_others_undo_is_free_while_nothing_hidden_was_shown(rivals):
    ann, bob, _ = rivals
    ann.play("Bear")
    ann.undo()
    assert (bob.names(0, "battlefield"), bob.log) == ([], [])
    assert bob.chat == ["Ann took back a decision."]


@pytest.mark.parametrize(("agree", "hand"), [(True, "Study"), (False, "Mountain")])
def test_after_a_draw_it_needs_consent(rivals, agree, hand):
    ann, bob, eve = rivals
    ann.play("Study")
    ann.undo()
    assert [guest.company.request.asks_you for guest in rivals] == [False, True, False]
    ann.send(m.Consent(agree=True))
    with pytest.raises(Refused):
        eve.send(m.Consent(agree=True))
    assert ann.names(0, "hand") == ["Bear", "Mountain"]
    bob.send(m.Consent(agree))
    assert (ann.names(0, "hand"), ann.company.request) == (["Bear", hand], None)


def test_a_request_lapses_when_play_goes_on(rivals):
    ann, bob, _ = rivals
    ann.play("Study")
    ann.undo()
    ann.play("Bear")
    with pytest.raises(Refused, match="Nobody is asking"):
        bob.send(m.Consent(agree=True))


def test_undoing_a_teammates_play_with_ones_own_needs_their_consent(scene):
    sides = Side(hand=[BEAR], team="us"), Side(hand=[BEAR], team="us"), Side()
    ann, bob = scene(*sides, members=(ANN, BOB)).guests.values()
    ann.play("Bear")
    bob.play("Bear")
    ann.undo()
    assert "Others have played" in bob.company.request.text


def test_a_finished_game_is_stepped_through_and_keeps_its_secrets(scene):
    evening = scene(Side(hand=[BEAR]), Side(hand=[STUDY]), members=(ANN, BOB))
    ann, bob = evening["ann"], evening["bob"]
    ann.play("Bear")
    with pytest.raises(Refused, match="once it is over"):
        ann.send(m.LookBack(0))
    ann.send(m.Concede())
    ending = ann.view, ann.log
    ann.send(m.LookBack(0))
    assert (ann.names(0, "hand"), ann.names(1, "hand"), ann.log) == (["Bear"], [], [])
    assert (ann.update.summary, bob.update.summary.result) == (None, "win")
    ann.send(m.LookBack(1))
    assert ann.log == ["A casts Bear.", "Bear enters."]
    with pytest.raises(Refused, match="no such moment"):
        ann.send(m.LookBack(ann.update.replay.last + 1))
    ann.send(m.LookBack(None))
    assert (ann.view, ann.log) == ending


def test_the_host_may_consent_for_a_player_who_is_away(rivals):
    ann, bob, eve = rivals
    bob.feed.close()
    ann.play("Study")
    ann.undo()
    assert (ann.company.request.asks_you, eve.company.request.asks_you) == (True, False)
    ann.send(m.Consent(agree=True))
    assert ann.names(0, "hand") == ["Bear", "Study"]
    assert "Ann allows it for Bob, who is away." in eve.chat
