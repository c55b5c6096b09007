import pytest

from manaquest.server import limits
from manaquest.server.table import Refused
from tests.support.remote import new_table


@pytest.fixture
def table(server):
    """Hana's duel, which waits for a friend."""
    return new_table(server.host, "you", "friend", format="duel", name="Hana", seed=1)


def start(server, table):
    return server.host.post(f"/api/tables/{table}/start").json()


def test_a_friend_joins_with_a_name_and_a_deck_and_sees_only_their_own_hand(server, table):
    with pytest.raises(Refused, match="has not begun"):
        server.sit(table)
    key = server.join(table, " Ann\n", 1, deck={"deck_list": "20 Island"}).json()["key"]
    assert start(server, table)["players"] == ["Hana", "Ann"]
    ann, hana = server.sit(table, key), server.sit(table)
    assert ann.names(1, "hand") == ["Island"] * 7
    assert (ann.names(0, "hand"), hana.names(1, "hand")) == ([], [])
    assert len(hana.names(0, "hand")) == 7


@pytest.mark.parametrize(
    ("name", "seat", "more", "message"),
    [
        ("\u202e ", 1, {}, "Give a name"),
        ("HANA", 1, {}, 'already called "HANA"'),
        ("Ann", 0, {}, "has just taken that seat"),
        ("Ann", -1, {}, "no such seat"),
        ("Ann", 1, {"deck": {"deck_list": "4 Islnd"}}, 'Did you mean "Island"?'),
        ("Ann", 1, {"deck": {"deck": "../host.key"}}, "../host.key"),
    ],
)
def test_a_join_that_is_refused_changes_nothing(server, table, name, seat, more, message):
    before = server.people(table)
    assert message in server.join(table, name, seat, **more).json()["error"]
    assert server.people(table) == before


def test_a_seat_is_taken_once_and_the_table_has_a_limit(server, table, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE_AT_A_TABLE", 3)
    comers = [("Ann", 1), ("Bo", 1), ("Bo", None), ("Cy", None)]
    assert [server.join(table, *each).status_code for each in comers] == [200, 409, 200, 429]


def test_only_a_seats_person_changes_its_deck_and_only_before_the_game(server, table):
    ann = server.client(server.join(table, "Ann", 1).json()["key"])

    def change(client, seat):
        return client.put(f"/api/tables/{table}/seats/{seat}/deck", json={"deck": "ranger"})

    assert [change(ann, 0).status_code, change(server.host, 1).status_code] == [403, 403]
    assert change(ann, 1).is_success
    assert server.people(table)["seats"][1]["deck"] == "Ranger"
    start(server, table)
    assert change(ann, 1).status_code == 409


def test_a_latecomer_takes_over_from_the_bot_and_a_spectator_sees_no_hand(server, table):
    start(server, table)
    ann = server.sit(table, server.join(table, "Ann", 1).json()["key"])
    watcher = server.sit(table, server.join(table, "Bo").json()["key"])
    assert len(ann.names(1, "hand")) == 7
    assert watcher.names(0, "hand") == watcher.names(1, "hand") == []
    assert [each.name for each in watcher.company.people] == ["Hana", "Ann", "Bo"]


def test_a_friend_may_be_the_game_master_of_a_game_that_began_without_one(server):
    table = new_table(server.host, "you")
    assert server.join(table, "Gil", 1).status_code == 409
    server.host.put(f"/api/tables/{table}/seats/1/offer", json={"free": True})
    gil = server.sit(table, server.join(table, "Gil", 1).json()["key"])
    assert [each.master for each in gil.company.people] == [False, True]


def test_one_who_is_removed_loses_their_socket_their_key_and_the_invitation(server, table):
    invitation = server.people(table)["invitation"]
    joined = server.join(table, "Ann", 1).json()
    start(server, table)
    ann = server.sit(table, joined["key"])
    server.host.delete(f"/api/tables/{table}/people/{joined['you']}")
    with pytest.raises(Refused, match="no seat at this table"):
        ann.listen()
    with pytest.raises(Refused, match="no seat at this table"):
        server.sit(table, joined["key"])
    assert server.client(invitation).get("/api/invitation").status_code == 404
    assert server.join(table, "Bo", 1).is_success


def test_one_who_has_lost_their_link_comes_back_to_the_same_hand(server, table):
    lost = server.join(table, "Ann", 1).json()["key"]
    start(server, table)
    hand = server.sit(table, lost).names(1, "hand")
    server.host.put(f"/api/tables/{table}/seats/1/offer", json={"free": True})
    assert server.sit(table, server.join(table, "Ann", 1).json()["key"]).names(1, "hand") == hand
    with pytest.raises(Refused):
        server.sit(table, lost)


def test_a_guest_of_a_series_may_choose_a_deck_but_has_no_seat(server, table):
    server.site.guest_lists.append({"member"}.__contains__)
    member = server.client("member")
    assert member.get("/api/decks").is_success
    assert member.get(f"/api/tables/{table}/people").status_code == 403


def test_a_guest_lists_only_the_tables_that_their_keys_open(server, stranger, table):
    new_table(server.host, "you")
    keys = [server.join(table, "Ann", 1).json()["key"], "guess"]
    listed = stranger.post("/api/tables/joined", json={"keys": keys}).json()["tables"]
    assert [(each["id"], each["waiting"]) for each in listed] == [(table, True)]
