"""Setting a table with paper seats, and taking it elsewhere."""

import pytest

from manaquest.server.protocol.paper import Tell

PAPER = {"played_by": "you", "paper": True}


def create(host, *seats, format="encounter", **more):
    return host.post("/api/tables", json={"format": format, "seats": seats, **more})


def on_paper(seat):
    return [player.on_paper for side in seat.view.sides for player in side.players]


@pytest.mark.parametrize(
    "format", ["encounter", "raid", "dungeon", "territory", "duel", "challenge"]
)
def test_a_paper_seat_needs_no_list(host, format):
    made = create(host, PAPER | {"name": " Ann "}, PAPER, format=format).json()
    assert made["players"][:2] == ["Ann", "Player 2"]


@pytest.mark.parametrize("who", ["bot", "friend"])
def test_only_the_hosts_own_seats_are_put_on_paper(host, who):
    refusal = create(host, PAPER, {"played_by": who, "paper": True})
    assert "Only your own seats" in refusal.json()["error"]


def test_a_friend_joins_on_paper_beside_a_host_on_the_screen(server, host):
    table = create(host, {"played_by": "you"}, {"played_by": "friend"}).json()["id"]
    key = server.join(table, "Ann", 1, paper=True).json()["key"]
    host.post(f"/api/tables/{table}/start")
    ann = server.sit(table, key)
    assert on_paper(ann) == [False, True, False]
    assert [each.seat for each in ann.update.paper.seats] == [1]
    assert server.sit(table).update.paper is None


def test_a_paper_table_is_exported_imported_and_started_again(server, host):
    table = create(host, PAPER | {"deck": "paladin"}, seed=1).json()["id"]
    seat = server.sit(table)
    seat.send(Tell(prompt=seat.prompt.id, seat=0, names=("Goblin Piker",)))
    seat.wait_for_turn()
    file = host.get(f"/api/tables/{table}/export").content
    copy = host.post("/api/tables/import", content=file).json()["id"]
    moved = server.sit(copy)
    assert (moved.view, moved.update.paper) == (seat.view, seat.update.paper)
    assert "Goblin Piker" in moved.names(0, "battlefield")
    host.post(f"/api/tables/{copy}/restart")
    assert on_paper(server.sit(copy)) == [True, False]
