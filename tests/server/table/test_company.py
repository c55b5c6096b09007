import re

import pytest

from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.table import Member, Refused
from tests.server.table.party import ANN, BOB, EVE
from tests.support.story import Side, card, creature

BEAR, ELK = creature("Bear", "2/2"), creature("Elk", "3/3")
ZAP = card("Zap", "Sorcery", "Zap deals 1 damage to any target.")
CAL = Member("cal", "Cal", (2,))


@pytest.fixture
def team(scene):
    """Ann and Bob share a turn against Cal, and Eve watches."""
    sides = Side([BEAR], [ZAP], team="us"), Side([ELK], [ELK], team="us"), Side(hand=[BEAR])
    return scene(*sides, members=(ANN, BOB, CAL, EVE)).guests.values()


def waited_for(guest):
    return [each.name for each in guest.company.people if each.waited_for]


def test_teammates_see_each_others_hands_and_nobody_else_does(team):
    assert [guest.names(1, "hand") for guest in team] == [["Elk"], ["Elk"], [], []]


@pytest.mark.parametrize("speed", ["Sorcery", "Instant"])
def test_a_teammates_play_neither_waits_for_a_draft_nor_spoils_it(scene, speed):
    zap = card("Zap", speed, "Zap deals 1 damage to any target.")
    sides = Side(hand=[zap], team="us"), Side([ELK], [ELK], team="us"), Side()
    ann, bob = scene(*sides, members=(ANN, BOB)).guests.values()
    ann.play("Zap")
    targeting = ann.prompt.id
    bob.play("Elk")
    assert bob.names(1, "battlefield") == ["Elk", "Elk"]
    ann.send(m.Respond(targeting, (2,)))
    assert bob.seat(2).life == 19


def test_a_click_that_crossed_a_teammates_play_still_counts(team):
    ann, bob, *_ = team
    click = m.Respond(bob.prompt.id, (bob.place_of("Elk"),))
    ann.play("Zap")
    ann.choose(2)
    bob.send(click)
    assert ann.names(1, "battlefield") == ["Elk", "Elk"]


def test_one_who_is_ready_may_play_on_until_all_are(team):
    ann, bob, cal, _ = team
    assert waited_for(cal) == ["Ann", "Bob"]
    ann.respond()
    bob.play("Elk")
    assert (ann.prompt.ready, waited_for(cal)) == (True, ["Bob"])
    ann.play("Zap")
    ann.choose(2)
    assert waited_for(cal) == ["Ann", "Bob"]


def test_undo_takes_back_a_pass_that_still_waits_for_a_teammate(team):
    ann, _, cal, _ = team
    ann.send(m.EndTurn(ann.prompt.id))
    ann.undo()
    assert (waited_for(cal), cal.chat) == (["Ann", "Bob"], [])


def test_planned_attacks_are_shown_to_teammates_only(team):
    ann, bob, cal, eve = team
    ann.respond()
    bob.respond()
    attack, asked = (ann.id_of("Bear"), 2), bob.prompt.id
    ann.send(m.Plan(ann.prompt.id, (attack,)))
    assert [guest.company.plans for guest in (bob, cal, eve)] == [(attack,), (), ()]
    ann.respond(pairs=[attack])
    assert (bob.view.attacks, cal.view.attacks, bob.prompt.id) == ((attack,), (), asked)


def test_chat_is_plain_bounded_and_kept(team):
    ann, *_, eve = team
    eve.send(m.Say(" <b>hi</b>\n\x00there "))
    for text in ("  ", "x" * 501):
        with pytest.raises(Refused):
            eve.send(m.Say(text))
    with pytest.raises(Refused, match="game master"):
        ann.send(m.Say("Thunder rolls.", narration=True))
    ann.evening.restart_server()
    assert ann.chat == ["<b>hi</b> there"]


def test_pointing_reaches_those_who_see_the_card(team):
    ann, bob, cal, _ = team
    heard = len(cal.received)
    ann.send(m.Point(ann.id_of("Zap")))
    assert [each.name for each in bob.update.pointers] == ["Ann"]
    assert len(cal.received) == heard
    with pytest.raises(Refused, match="not on the table"):
        cal.send(m.Point(ann.id_of("Zap")))


@pytest.mark.parametrize(
    "message", [m.Concede(), m.HandOver(0, to_bot=True), m.AskHost(False), m.Undo(1), m.Proceed()]
)
def test_a_spectator_changes_nothing(team, message):
    ann, *_, eve = team
    for each in (message, m.Respond(ann.prompt.id, (0,))):
        with pytest.raises(Refused):
            eve.send(each)


def test_the_host_gives_a_seat_to_a_bot_and_back(team):
    ann, bob, cal, _ = team
    with pytest.raises(Refused, match="Only the host"):
        cal.send(m.HandOver(1, to_bot=True))
    ann.send(m.HandOver(1, to_bot=True))
    assert (bob.prompt, ann.seat(1).played_by, ann.names(1, "hand")) == (None, "bot", [])
    ann.send(m.HandOver(1, to_bot=False))
    ann.play("Zap")
    ann.choose(2)
    assert waited_for(cal) == ["Ann", "Bob"]
    assert cal.chat == ["A bot now plays for Bob.", "Bob is back."]


def test_with_no_person_playing_the_table_pauses_at_each_turn(scene):
    ann = scene(Side(), Side())["ann"]
    ann.send(m.HandOver(0, to_bot=True))
    assert (ann.company.paused, ann.view.turn) == (True, 2)
    ann.send(m.Proceed())
    assert (ann.company.paused, ann.view.turn) == (True, 3)


def test_a_member_who_leaves_is_replaced_by_a_bot(team):
    ann, bob, *_ = team
    ann.evening.table.leave("bob")
    ann.evening.serve()
    assert (waited_for(ann), ann.seat(1).played_by) == (["Ann"], "bot")
    with pytest.raises(Refused, match="no longer"):
        bob.respond()


def dungeons_deeds(guest):
    return [line for line in guest.log if re.match("The dungeon (casts|uses|attacks)", line)]


def test_e31_a_master_who_takes_each_suggestion_plays_as_the_autopilot_would(game):
    alone, mastered = game("encounter", seed=3), game("encounter", ANN, CAL, seed=3)
    for evening in (alone, mastered):
        evening.play_until(lambda guest=evening["ann"]: guest.view.turn >= 7)
    assert len(dungeons_deeds(alone["ann"])) > 4
    assert dungeons_deeds(mastered["ann"]) == dungeons_deeds(alone["ann"])


def test_e31_a_master_orders_spells_looks_ahead_narrates_and_hands_over(game):
    evening = game("encounter", ANN, CAL, seed=3)
    ann, cal = evening["ann"], evening["cal"]
    evening.play_until(lambda: isinstance(cal.prompt, p.OrderPrompt))
    assert (len(cal.view.ahead), ann.view.ahead) == (cal.view.board.cards_left, ())
    assert cal.prompt.suggestion.picks == tuple(range(len(cal.prompt.options)))
    assert cal.names(0, "hand") == []
    last = cal.view.cards[cal.prompt.options[-1]].name
    cal.respond(*reversed(cal.prompt.suggestion.picks))
    cal.send(m.Say("A cold wind blows.", narration=True))
    cal.send(m.HandOver(2, to_bot=True))
    assert last in next(line for line in ann.log if line.startswith("The dungeon casts"))
    assert ann.chat == ["A cold wind blows.", "The autopilot now plays for Cal."]
    cal.send(m.HandOver(2, to_bot=False))
    evening.play_until(lambda: isinstance(cal.prompt, p.PriorityPrompt))
    cal.use("token", 2, amount=1, word="4/4 red Ogre creature")
    assert "Ogre" in ann.names(2, "battlefield")[-1]
