import os
import re

import pytest

from manaquest.formats.cube_quest.league import bouts, games, saving
from manaquest.server.leagues import chores
from manaquest.server.leagues.backroom import Backroom, Failed
from manaquest.server.protocol.play import Concede
from manaquest.sim.leagues import play_bout
from tests.browser.player import RUNNER, own_deck
from tests.support.entrants import Entrant

QUICK = {"deck_list": own_deck("400 Runner", RUNNER | {"cost": "{1}", "power": 7, "text": "Haste"})}


def is_over(view):
    return view["phase"] == "over"


def test_bots_play_a_league_out_and_a_restart_counts_no_game_twice(server, start):
    host = start(dict.fromkeys("ABC", "bot"), source=QUICK, max_rounds=1)
    host.wait_until(lambda view: any(each["wins"] for each in view["players"]))
    server.start()
    view = Entrant(server.host, host.id).wait_until(is_over)
    assert [each["wins"] + each["losses"] + each["draws"] for each in view["players"]] == [2] * 3
    assert [tie["wins"].count(2) for tie in view["ties"]] == [1, 0, 1]
    assert any(line["bought"] for line in view["ledger"])


def test_a_bot_takes_over_from_one_who_leaves_in_mid_game(server, start, invite):
    hana = start({"Hana": "you", "A": "friend", "Bot": "bot"}, source=QUICK)
    ann = invite(hana, "Ann", 1)
    assert ann.call(1, 2, pays=True)["status"] == "playing"
    ann.do("DELETE", f"/fellows/{ann.view['you']}")
    assert ann.refusal("GET")[0] == 403
    view = hana.wait_until(lambda view: any(each["status"] == "over" for each in view["bouts"]))
    assert [each["played_by"] for each in view["players"]] == ["you", "bot", "bot"]
    server.sit(hana.call(0, 1)["table"]).send(Concede())
    hana.wait_until(lambda view: view["players"][0]["losses"] == 1)


@pytest.fixture
def ready(site, start):
    """A league in which the first game can begin, and its two seats are bots'."""
    host = start(dict.fromkeys("ABC", "paper"), source=QUICK)
    league = saving.load(host.ask("GET", "/export").content)
    for seat in league.bouts[0].players:
        league = league.with_player(seat, bot="steady")
    return chores.make_moves(site.library, league)


def test_a_game_between_bots_is_the_one_that_the_engine_plays(site, ready):
    id = chores.next_game(ready)
    result, begun = chores.play(site.library, ready, id), bouts.begin(ready, id)
    counted = chores.counted(ready, ready, result)
    assert counted == games.conclude(begun, id, play_bout(begun, id))
    assert chores.counted(counted, ready, result) is counted


def test_a_person_who_sits_down_with_a_bot_comes_before_its_game_in_the_background(site, ready):
    result = chores.play(site.library, ready, chores.next_game(ready))
    other = ready.bouts[1]
    (person,) = (seat for seat in other.players if not ready.players[seat].bot)
    now = bouts.begin(bouts.bid(ready, other.id, person, False), other.id)
    assert chores.counted(now, ready, result) is now


def test_a_game_that_breaks_the_engine_is_a_draw(site, ready, monkeypatch, caplog):
    monkeypatch.setattr(chores, "play_bout", lambda *_: 1 / 0)
    counted = chores.counted(ready, ready, chores.play(site.library, ready, 1))
    assert (counted.bout(1).status, counted.bout(1).winner) == ("over", None)
    assert "ZeroDivisionError" in caplog.text


def test_the_backroom_yields_to_tables_and_outlives_a_failure_and_its_process(home):
    backroom = Backroom(home)
    try:
        with pytest.raises(Failed, match="AttributeError"):
            backroom.run(getattr, "nothing")
        own, its = (os.getpriority(os.PRIO_PROCESS, pid) for pid in (0, backroom._process.pid))
        assert its == min(19, own + 10)
        backroom.interrupt()
        with pytest.raises(Failed, match="has ended"):
            backroom.run(hasattr, "card")
        assert backroom.run(hasattr, "card")
    finally:
        backroom.close()


def test_bots_have_the_chosen_skill_and_a_seat_that_passes_to_one_gets_it_too(server):
    seats = [{"played_by": who} for who in ("you", "bot", "paper")]
    wanted = {"seats": seats, "source": QUICK, "bot": "sly"}
    assert 'No bot is called "sly"' in server.host.post("/api/leagues", json=wanted).json()["error"]
    id = server.host.post("/api/leagues", json=wanted | {"bot": "deep"}).json()["id"]
    host = Entrant(server.host, id)
    host.do("PUT", "/seats/2", played_by="bot")
    exported = server.host.get(f"/api/leagues/{id}/export").text
    assert re.findall(r'"bot":\s*"(\w+)"', exported) == ["deep", "deep"]
