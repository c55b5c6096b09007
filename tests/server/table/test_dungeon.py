"""Dungeon Deck, as its players, its game master and a spectator are shown it."""

import gzip
import re
from pathlib import Path

import msgspec
import pytest

from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol import story as shown
from manaquest.server.protocol.boards.dungeon import DoorView, Lure
from manaquest.server.table import Member, Table
from tests.server.table.party import ANN, BOB, EVE, Evening
from tests.support import tiny_scenario
from tests.support.crawl import BRUTES, act, crawl, go, into_the_nest
from tests.support.story import card, creature

GIL = Member("gil", "Gil", (2,))
SAMPLES = Path(__file__).parents[1] / "hosting/samples"


def events_of(guest):
    updates = (msgspec.json.decode(each, type=m.Update) for each in guest.received)
    return [event for update in updates for frame in update.frames for event in frame.events]


def chamber(guest, square):
    return next(each for each in guest.view.board.rooms if each.square == square)


def fielded(guest, name):
    ids = (id for side in guest.view.sides for each in side.players for id in each.battlefield)
    return next(id for id in ids if guest.view.cards[id].name == name)


def forecast(guest):
    return {
        guest.view.cards[e.target].name: (e.amount, e.fatal) for e in guest.update.forecast.losses
    }


def test_every_action_on_the_board_is_a_play_and_the_others_say_why_not(home):
    ann = crawl(home)["ann"]
    venture = ann.view.board.venture
    assert [(each.label, each.moves) for each in venture.deeds] == [
        (f"Move {side}", 4) for side in ("north", "east", "south", "west")
    ]
    buttons = [each.label for each in ann.prompt.plays if each.card is None]
    assert buttons == [each.label for each in venture.deeds]
    assert venture.why_not["combat"] == "No enemy is in this room."
    act(ann, "Move north")
    assert (ann.view.board.explorers[0].progress, ann.view.board.venture.actions_left) == (1, 1)


def test_a_drawn_room_is_shown_in_each_turning_to_all_and_laid_as_picked(home):
    evening = crawl(home, ANN, EVE)
    ann = evening["ann"]
    for _ in range(4):
        act(ann, "Move north")
    turnings = ann.view.board.turnings
    assert [[door.side for door in each.doors] for each in turnings] == [[1, 2], [2, 3]]
    assert (evening["eve"].view.board.turnings, ann.prompt.cancellable) == (turnings, False)
    evening.restart_server()
    ann.respond(1)
    assert chamber(ann, (0, -1)).doors == (DoorView(side=2, open=True), DoorView(side=3))
    assert (ann.view.board.turnings, ann.view.board.explorers[0].sees) == ((), ((0, -1), (0, 0)))
    assert shown.Banner("Bend", tone="place") in events_of(ann)


def test_routes_lead_to_every_other_room_and_unopened_door(home):
    ann = into_the_nest(crawl(home))
    act(ann, "Combat", take=False)
    routes = {each.path[-1]: each for each in ann.view.board.venture.routes}
    moves = {(1, -1): 1, (0, 0): 1, (1, 0): 5, (0, 1): 5, (-1, 0): 5}
    assert {to: each.moves for to, each in routes.items()} == moves
    assert (routes[-1, 0].path, routes[-1, 0].side) == (((0, -1), (0, 0), (-1, 0)), 2)


def test_the_main_button_explores_fights_loots_and_then_heads_for_the_goal(home):
    there_and_back = 'goal = [{ reach = "Nest" }, { reach = "start" }]'
    ann = crawl(home, text=re.sub("goal = .*", there_and_back, tiny_scenario.TEXT))["ann"]

    def offered(action):
        act(ann, action, take=False)
        return ann.view.board.venture.obvious, ann.view.board.venture.lure

    assert offered("Move north") == ("", Lure("Explore", (0, -1)))
    into_the_nest(ann.evening)
    assert offered("Combat") == ("", None), "a token with no power has no fight to offer"
    ann.play("Brute")
    assert offered("Combat") == ("Combat", None)
    act(ann, "Combat")
    ann.answer_plainly()
    assert offered("Loot") == ("Loot", Lure("To the goal", (0, 0)))


def test_a_player_who_cannot_reach_flyers_is_told_so_and_led_on(home):
    text = tiny_scenario.TEXT.replace("toughness = 2 }", 'toughness = 2, text = "Flying" }')
    ann = into_the_nest(crawl(home, text=text), "Brute")
    act(ann, "Move east", take=False)
    venture = ann.view.board.venture
    assert (venture.obvious, venture.lure.label) == ("", "Explore")
    assert venture.why_not["combat"] == "Only flying or reach can attack a flyer."
    assert ann.prompt.text.startswith("Nothing of yours can reach these flyers")


def test_the_forecast_follows_the_plan_and_comes_true(home):
    ann = into_the_nest(crawl(home), "Brute")
    act(ann, "Combat")
    brute, rat, token = (fielded(ann, name) for name in ("Brute", "Cellar Rat", "A's token"))
    assert ann.prompt.default == ((brute, rat),)
    assert forecast(ann) == {"Brute": (1, False), "Cellar Rat": (2, True)}
    ann.send(m.Plan(ann.prompt.id, ((token, rat),)))
    assert forecast(ann) == {"A's token": (2, False)}
    ann.respond(pairs=[(brute, rat)])
    after = ann.view.cards[brute]
    assert (after.health, after.full_health, after.damage, ann.update.forecast) == (4, 5, 0, None)
    assert "Cellar Rat deals 2 damage to Brute, which loses 1 Health." in ann.log
    assert {shown.Damage(brute, 1), shown.Damage(rat, 2)} <= set(events_of(ann))


def test_blocks_are_forecast_too(home):
    ann = into_the_nest(crawl(home), "Brute")
    ann.evening.play_until(lambda: isinstance(ann.prompt, p.BlockPrompt))
    assert forecast(ann) == {"A's token": (2, False)}
    ann.send(m.Plan(ann.prompt.id, ((fielded(ann, "Brute"), ann.id_of("Cellar Rat")),)))
    assert forecast(ann) == {"Brute": (1, False), "Cellar Rat": (2, True)}


def test_the_first_attack_goes_for_the_goals_boss_before_an_easy_kill(home):
    text = tiny_scenario.TEXT.replace("earliest = 4, latest = 4", "latest = 1")
    ann = into_the_nest(crawl(home, text=text), "Brute")
    act(ann, "Combat")
    assert ann.prompt.default == ((fielded(ann, "Brute"), fielded(ann, "Cellar King")),)
    assert "Cellar King and 1 more go for A." in ann.log


def test_nobody_stops_for_a_fight_that_they_cannot_see(home):
    text = tiny_scenario.TEXT.replace('"Nest", latest = 1', '"Nest", earliest = 2, latest = 2')
    spell = card("Chant", "Instant", "You gain 1 life.", cost="{0}")
    evening = crawl(home, ANN, BOB, players=2, text=text, cards=[spell] * 7)
    ann, bob = into_the_nest(evening), evening["bob"]
    go(ann, "east", 0)
    while bob.view.board.followed == 0:
        assert not bob.is_waited_for
        ann.answer_plainly()
    assert "A loses 2 life." in ann.log


def test_the_first_attack_is_spread_so_that_no_blow_is_wasted(home):
    text = tiny_scenario.TEXT.replace('enemies = ["Cellar Rat"]', 'enemies = ["2 Cellar Rat"]')
    ann = into_the_nest(crawl(home, text=text), "Brute", "Brute", "Brute")
    act(ann, "Combat")
    assert len({enemy for _, enemy in ann.prompt.default}) == len(ann.prompt.default) == 2


@pytest.mark.parametrize(
    ("keyword", "losses"),
    [
        ("Vigilance", {"Brute": (1, False), "Cellar Rat": (1, False)}),
        ("Double strike", {"Brute": (1, False), "Cellar Rat": (2, True)}),
        ("Flying", {"Cellar Rat": (1, False)}),
        ("First strike, deathtouch", {"Cellar Rat": (2, True)}),
        ("Protection from creatures", {"Cellar Rat": (1, False)}),
        ("Attacking creatures get +2/+0.", {"Brute": (1, False), "Cellar Rat": (2, True)}),
    ],
)
def test_the_forecast_knows_keywords_protection_and_static_abilities(home, keyword, losses):
    evening = crawl(home, cards=[creature("Brute", "2/3", keyword, "{0}")] * 7)
    ann = into_the_nest(evening, "Brute")
    act(ann, "Combat")
    assert forecast(ann) == losses


@pytest.mark.parametrize(("size", "sent"), [("0/3", "A's token"), ("1/3", "Brute")])
def test_the_token_is_sent_into_recoil_only_if_nobody_else_can_strike(home, size, sent):
    text = tiny_scenario.TEXT.replace("toughness = 2", "toughness = 9")
    leader = creature("Brute", size, "Other creatures you control get +1/+0.", "{0}")
    ann = into_the_nest(crawl(home, text=text, cards=[leader] * 7), "Brute")
    act(ann, "Combat")
    assert [ann.view.cards[own].name for own, _ in ann.prompt.default] == [sent]


def test_the_cards_of_a_player_who_is_out_are_not_listed(home):
    evening = crawl(home, ANN, BOB, players=2, cards=BRUTES * 3)
    evening["ann"].send(m.Concede())
    assert [line for line in evening["bob"].log if "set aside" in line] == []
    assert evening["bob"].view.board.venture.seat == 1


def test_the_planar_die_is_rolled_in_view_of_all(home):
    evening = crawl(home, ANN, EVE)
    ann = into_the_nest(evening)
    act(ann, "Move south")
    (roll,) = (each for each in events_of(evening["eve"]) if isinstance(each, shown.DieRoll))
    said = {"blank": "nothing stirs"}.get(roll.face, f"rolls {roll.face}")
    assert any(said in line for line in ann.log)


def test_a_quiet_turn_has_no_banner_and_stops_nobody_else(home):
    spell = card("Chant", "Instant", "You gain 1 life.", cost="{0}")
    evening = crawl(home, ANN, BOB, players=2, cards=[spell] * 7)
    ann, bob = evening["ann"], evening["bob"]
    ann.respond()
    assert (bob.view.step, bob.view.board.venture.seat, bob.is_waited_for) == ("main1", 1, True)
    assert [each for each in events_of(ann) if isinstance(each, shown.Banner)] == []
    assert [line for line in ann.log if line.startswith("Turn")] == ["Turn 1: A", "Turn 1: B"]


def test_a_move_is_taken_back_freely_but_an_opened_door_only_by_consent(home):
    evening = crawl(home, ANN, BOB, players=2)
    ann = evening["ann"]
    act(ann, "Move north")
    ann.undo()
    assert ann.view.board.explorers[0].progress == 0
    for _ in range(4):
        act(ann, "Move north")
    ann.undo()
    assert "Hidden cards have been seen" in evening["bob"].company.request.text


def test_a_game_master_plays_the_enemies_and_alone_knows_the_room_deck(home):
    evening = crawl(home, ANN, BOB, GIL, players=2)
    gil = evening["gil"]
    assert (gil.view.board.undrawn, evening["ann"].view.board.undrawn) == (
        (*["Bend"] * 6, "Nest", "Throne"),
        (),
    )
    ann = into_the_nest(evening)
    evening.play_until(lambda: isinstance(gil.prompt, p.AttackPrompt))
    assert (gil.prompt.suggestion.label, gil.view.board.venture) == ("1 creature", None)
    gil.respond(pairs=[])
    evening.play_until(lambda: evening["bob"].is_waited_for)
    assert ann.seat(0).life == 20


def test_a_won_game_has_its_summary_hints_and_replay(home):
    evening = crawl(home)
    ann = into_the_nest(evening, "Brute")
    act(ann, "Combat")
    ann.answer_plainly()
    for side, turning in (("east", 0), ("north", 0), ("east", 0)):
        go(ann, side, turning)
    assert ann.view.board.bosses == (ann.id_of("Cellar King"),)
    while not evening.table.finished:
        act(ann, "Combat")
        ann.answer_plainly()
    figures = {each.label: each.value for each in ann.update.summary.figures}
    assert (figures["Goal"], figures["Rooms entered"], figures["Enemies slain"]) == (
        "1 of 1",
        "5",
        "2",
    )
    assert {"D1", "D6", "D12", "D15", "D16", "D19", "D20", "D21"} <= set(ann.hints)
    ann.send(m.LookBack(2))
    assert (len(ann.view.board.rooms), ann.view.board.goal[0].done) == (1, False)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("dungeon-*")), ids=lambda path: path.name)
def test_a_saved_delve_of_each_version_plays_on(sample):
    evening = Evening(Table.restore(gzip.decompress(sample.read_bytes())))
    ann = evening["ann"]
    assert (evening.table.damaged, len(ann.view.board.rooms)) == (False, 2)
    assert ann.view.cards[fielded(ann, "Brute")].health == 4
    assert ann.view.cards[ann.view.board.explorers[0].loot[0]].name.startswith("Old ")
    evening.play_at_random(1, 60)
    assert len(ann.view.board.rooms) > 2
    assert evening.table.bug_report() is None
