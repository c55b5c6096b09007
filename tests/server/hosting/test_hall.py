import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from manaquest.server import limits
from manaquest.server.hosting.workers import AT_ONCE
from manaquest.server.protocol.play import Concede, Say
from manaquest.server.table import Refused, Table
from tests.support.remote import new_table


def in_memory(server):
    return server.host.get("/api/status").json()["tables_in_memory"]


def test_tables_that_are_stuck_hold_up_no_other(server, monkeypatch):
    stuck = [server.sit(new_table(server.host, "you")) for _ in range(AT_ONCE + 1)]
    arrived, released, receive = threading.Semaphore(0), threading.Event(), Table.receive

    def stall(table, member, message, *more):
        if isinstance(message, Concede):
            arrived.release()
            released.wait(60)
        receive(table, member, message, *more)

    monkeypatch.setattr(Table, "receive", stall)
    with ThreadPoolExecutor(len(stuck)) as threads:
        waiting = [threads.submit(each.send, Concede()) for each in stuck]
        assert all(arrived.acquire(timeout=30) for _ in stuck)
        server.sit(new_table(server.host, "you")).answer_plainly()
        assert not any(each.done() for each in waiting)
        released.set()
    assert all(each.update.table.finished for each in stuck)


def test_a_table_that_breaks_is_set_back_to_its_save_and_plays_on(server, monkeypatch):
    player = server.sit(new_table(server.host, "you"))
    with monkeypatch.context() as patch:
        patch.setattr(Table, "unsaved", lambda _: 1 / 0)
        assert "the game is as last saved" in player.refusal_of(Concede())
    player.listen()
    assert not player.update.table.finished
    player.answer_plainly()


def test_idle_tables_leave_memory_and_come_back_when_wanted(server):
    watched, unwatched = (new_table(server.host, "you", seed=1) for _ in range(2))
    player = server.sit(watched)
    player.answer_plainly()
    player.wait_for_turn()
    server.people(unwatched)
    server.loop.call(server.site.hall.sweep)
    assert in_memory(server) == 2
    server.loop.call(server.site.hall.sweep, 0)
    assert in_memory(server) == 1
    server.loop.call(server.site.hall.sweep, 0, 0)
    assert in_memory(server) == 0
    asked = player.prompt.id
    player.answer_plainly()
    assert player.prompt is None or player.prompt.id > asked


@pytest.mark.parametrize("limit", ["OPEN_TABLES", "SOCKETS"])
def test_a_full_server_says_so(server, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    player = server.sit(new_table(server.host, "you"))
    with pytest.raises(Refused, match="This server is full"):
        server.sit(new_table(server.host, "you"))
    player.answer_plainly()


def test_a_window_too_many_takes_the_place_of_the_oldest(server, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_OF_A_PERSON", 1)
    table = new_table(server.host, "you")
    oldest, newest = server.sit(table), server.sit(table)
    with pytest.raises(Refused, match="too many of your windows"):
        oldest.listen()
    newest.answer_plainly()


@pytest.mark.parametrize("frame", ["", "{", '{"kind": "cheat"}', "[" * 9000, b"\xff"], ids=len)
def test_a_malformed_message_is_refused_and_the_socket_stays(server, frame):
    player = server.sit(new_table(server.host, "you"))
    player.socket.send(frame)
    with pytest.raises(Refused, match="The message is malformed"):
        player.listen()
    player.answer_plainly()


def test_a_message_that_is_too_long_closes_the_socket(server):
    player = server.sit(new_table(server.host, "you"))
    with pytest.raises(ConnectionClosed, match="message too big"):
        player.send(Say("a" * limits.MESSAGE_BYTES))


def test_messages_have_a_rate(server):
    player = server.sit(new_table(server.host, "you"))
    server.site.messages = limits.Allowance(a_second=0, at_once=1)
    player.send(Say("one"))
    assert "too many messages" in player.refusal_of(Say("two"))
    assert player.chat == ["one"]
