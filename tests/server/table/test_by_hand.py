import json
import re
from pathlib import Path

import pytest

from manaquest.cards.card import Card, Face
from manaquest.engine import loops, manual, saving, stack
from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.table import Refused
from tests.server.table.party import ANN, BOB
from tests.support.story import Side, card, creature

ODD = "Whoever hums best gains 3 life."
BALLAD = Card.of(Face("Ballad", "Sorcery", "{0}", f"Draw a card.\n{ODD}"))
UPKEEP = f"At the beginning of your upkeep, {ODD.lower()}"
BARD = Card.of(
    Face(
        "Bard",
        "Creature - Bard",
        "{0}",
        UPKEEP,
        "1",
        "1",
    )
)
BEAR = creature("Bear", "2/2")


def test_unread_text_is_marked_and_its_controller_is_reminded(scene):
    ann, bob = scene(Side(hand=[BALLAD]), Side(), members=(ANN, BOB)).guests.values()
    assert ann.view.cards[ann.id_of("Ballad")].unread == (ODD,)
    ann.play("Ballad")
    assert (ann.prompt.unread, ann.names(0, "hand")) == (ODD, ["Mountain"])
    ann.use("life", 0, amount=3)
    ann.respond()
    assert bob.log[-2:] == ["By hand, A changes the life of A by +3.", "A gains 3 life."]
    assert isinstance(ann.prompt, p.PriorityPrompt)


def test_the_host_is_asked_about_a_bots_card_until_they_turn_that_off(scene):
    ann = scene(Side(), Side([BARD], [creature("Secret", "1/1", cost="{9}")]))["ann"]
    ann.respond()
    assert (ann.prompt.for_bot, ann.names(1, "hand")) == (True, [])
    (secret,) = ann.evening.table._session.game.players[1].hand
    with pytest.raises(Refused, match="Choose what"):
        ann.use("move", secret, word="graveyard")
    ann.use("life", 1, amount=3)
    ann.send(m.AskHost(wanted=False))
    ann.evening.play_until(lambda: ann.view.turn == 5)
    assert (ann.seat(1).life, ann.log.count("Bard triggers.")) == (23, 2)


def test_a_tool_leaves_its_user_with_priority_and_a_bad_use_says_why(scene):
    ann = scene(Side([BEAR]), Side())["ann"]
    with pytest.raises(Refused, match="no token"):
        ann.use("token", 0, word="purple monkey")
    ann.use("look", 0, amount=2)
    ann.evening.play_until(lambda: isinstance(ann.prompt, p.PriorityPrompt))
    assert (ann.names(0, "library"), ann.view.step) == (["Mountain"] * 2, "main1")


def test_an_engine_error_goes_back_to_the_last_decision_with_a_report(scene, monkeypatch):
    evening = scene(Side(hand=[BEAR]), Side(), members=(ANN, BOB))
    ann, before = evening["ann"], evening["ann"].view
    with monkeypatch.context() as patch:
        patch.setattr(stack, "_enter", lambda *_: 1 / 0)
        ann.play("Bear")
    assert (ann.view, ann.log) == (before, [])
    assert "ran into an error" in evening["bob"].chat[0]
    assert "Zero" not in evening["bob"].chat[0]
    assert (ann.company.has_report, evening["bob"].company.has_report) == (True, False)
    evening.restart_server()
    report = json.loads(evening.table.bug_report())
    assert "ZeroDivisionError" in report["error"]
    assert saving.load(json.dumps(report["game"]).encode())[0].zones["stack"]
    ann.use("move", ann.id_of("Bear"), word="battlefield")
    assert ann.names(0, "battlefield") == ["Bear"]


def test_an_endless_loop_is_stopped_and_can_be_broken_by_hand(scene, monkeypatch):
    monkeypatch.setattr(loops, "MOST_RESOLUTIONS", 30)
    fountain = card("Fountain", "Enchantment", "Whenever you gain life, you gain 1 life.")
    ann = scene(Side([fountain], [card("Sip", "Sorcery", "You gain 1 life.")]), Side())["ann"]
    ann.play("Sip")
    assert "An endless loop was stopped" in ann.chat[0]
    assert (ann.seat(0).life, ann.log) == (20, [])
    ann.use("destroy", ann.id_of("Fountain"))
    ann.play("Sip")
    assert ann.seat(0).life == 21


def test_a_bot_that_fails_passes(scene, monkeypatch):
    monkeypatch.setattr("manaquest.server.table.flow.make_bot", lambda *_: None)
    ann = scene(Side(), Side(hand=[BEAR]))["ann"]
    ann.respond()
    assert (ann.view.turn, ann.names(1, "battlefield")) == (3, [])


def test_the_browser_offers_every_tool_of_the_engines():
    catalogue = Path(__file__).parents[3] / "web/src/table/tools/catalogue.ts"
    offered = re.findall(r'\btool\(\s*"(\w+)"', catalogue.read_text(encoding="utf-8"))
    assert sorted(offered) == sorted(manual._KINDS)


def test_a_player_is_asked_about_a_bots_card_while_the_host_is_away(scene):
    evening = scene(Side(), Side(), Side([BARD]), members=(ANN, BOB))
    ann, bob = evening.guests.values()
    evening.play_until(lambda: isinstance(ann.prompt, p.ReminderPrompt))
    assert bob.prompt is None
    ann.feed.close()
    evening.serve()
    assert bob.prompt.for_bot
    bob.use("life", 2, amount=3)
    assert bob.seat(2).life == 23
