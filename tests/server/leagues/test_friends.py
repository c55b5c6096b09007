import json

import pytest

from manaquest.server.protocol.play import Concede
from manaquest.storage.series import SeriesStore
from manaquest.storage.store import StoreError
from tests.support.entrants import Entrant, start_league
from tests.support.remote import Remote
from tests.support.served import Served, client_of


def meet(friends, one, other, pays=False):
    friends[one].call(one, other, pays=pays)
    return friends[other].call(other, one)


def test_a_bid_is_secret_until_the_game_begins(friends):
    hana, ann, bo, _ = friends
    assert ann.call(1, 0, pays=True)["bids"] == [None, True]
    for other in (hana, bo):
        seen = other.bout(0, 1)
        assert (seen["bids"], seen["called"], seen["table"]) == ([None, None], [1], "")
        assert other.column("gold") == [3] * 4
    begun = hana.call(0, 1)
    assert (begun["status"], begun["bids"], begun["chooser"]) == ("playing", [False, True], 1)
    assert bo.column("gold") == [3, 1, 3, 3]


def test_one_who_stops_waiting_is_not_pulled_into_the_game(friends):
    hana, ann, *_ = friends
    bout = ann.call(1, 0, pays=True)
    assert ann.do("DELETE", f"/bouts/{bout['id']}/calls/1")["holdings"][0]["spare_gold"] == 3
    assert hana.call(0, 1)["status"] == "waiting"


def test_games_run_side_by_side_and_a_player_is_in_one_at_a_time(server, friends):
    hana, ann, bo, cy = friends
    ann.call(1, 2)
    first, second = meet(friends, 0, 1), meet(friends, 2, 3)
    assert hana.column("doing") == ["Playing Ann", "Playing Hana", "Playing Cy", "Playing Bo"]
    assert bo.bout(1, 2)["called"] == []
    assert bo.refusal("POST", f"/bouts/{bo.bout(1, 2)['id']}/calls", seat=2)[0] == 409
    server.sit(second["table"], cy.key).send(Concede())
    server.sit(first["table"]).send(Concede())
    assert ann.column("wins") == [0, 1, 1, 0]


def test_the_ante_is_in_view_and_then_changes_hands(server, friends):
    hana, ann, *_ = friends
    bout = meet(friends, 1, 0, pays=True)
    loser, winner = server.sit(bout["table"]), server.sit(bout["table"], ann.key)
    assert [each.card.name for each in winner.view.board.cards] == bout["antes"]
    assert (winner.view.board.gold, winner.view.board.taker) == (2, "")
    loser.socket.send('{"kind": "concede"}')
    while not winner.update.table.finished:
        winner.listen()
    lost = bout["antes"][0]
    assert winner.view.board.taker == "Ann"
    assert [card.name for card in winner.update.summary.loot] == [lost]
    bench = hana.do("GET", "/seats/0/deck")
    assert lost not in [line["name"] for line in bench["deck"]["main"] + bench["collection"]]
    assert ann.do("GET", "/seats/1/deck")["fresh"] == [lost]
    assert hana.tasks[0] == "fill"
    assert hana.refusal("POST", f"/bouts/{hana.bout(0, 2)['id']}/calls", seat=0)[0] == 409
    hana.do("POST", "/seats/0/deck/filling", cards=[])
    assert hana.tasks == ["play", "play"]


def test_friends_sideboard_and_play_the_showdown_with_no_ante(server, start, invite):
    hana = start({"Hana": "you", "A": "friend"}, max_rounds=1)
    pair = [hana, ann := invite(hana, "Ann", 1)]
    server.sit(meet(pair, 0, 1)["table"]).send(Concede())
    for friend in (ann, hana):
        friend.shop()
    for seat, friend in enumerate(pair):
        friend.do("POST", f"/seats/{seat}/ready")
    hana.do("PUT", "/seats/0/deck", main=[{"name": "Island", "count": 41}])
    for _ in range(2):
        bout = meet(pair, 0, 1)
        assert ann.refusal("PUT", "/seats/1/deck", main=[{"name": "Swamp", "count": 40}])[0] == 400
        seat = server.sit(bout["table"], ann.key)
        hers = seat.seat(bout["players"].index(0))
        assert (seat.view.board.cards, hers.library_size + hers.hand_size) == ((), 41)
        seat.send(Concede())
    assert (hana.view["status"], hana.column("pool_size")) == ("Won by Hana", [24, 26])


def test_nobody_is_sent_the_stack_or_anothers_cards(server, start, invite):
    hana = start({"Hana": "you", "A": "friend"})
    ann, eve = invite(hana, "Ann", 1), invite(hana, "Eve")
    invited = Entrant(server.client(hana.view["invitation"]), hana.id)
    server.sit(meet([hana, ann], 0, 1)["table"]).send(Concede())
    bought = ann.shop({"kind": "bundle", "price": 4, "size": 5})["ledger"][-1]["cards"]
    truth = hana.do("GET", "/export")["league"]
    pools = [{*each["pool"]} for each in truth["players"]]
    public = {*truth["shop"], *hana.bout(0, 1)["antes"]}
    assert len(bought) == 5
    for viewer, own in ((hana, pools[0]), (ann, pools[1]), (eve, set()), (invited, set())):
        sent = viewer.ask("GET").text
        named = {name for name in truth["counted"] if json.dumps(name, ensure_ascii=False) in sent}
        assert named == own | public
        assert (ann.key in sent, invited.client.headers["authorization"][7:] in sent) == (
            viewer is ann,
            viewer is hana,
        )


def test_a_key_opens_only_its_own_seat_of_its_own_league(server, friends, kitchen, stranger):
    hana, ann, bo, _ = friends
    bout = f"/bouts/{hana.bout(0, 2)['id']}"
    refused = [
        ann.refusal("GET", "/seats/2/deck"),
        hana.refusal("GET", "/seats/2/deck"),
        ann.refusal("POST", f"{bout}/calls", seat=2),
        ann.refusal("POST", f"{bout}/calls", seat=1),
        bo.refusal("POST", f"{bout}/result", winner=2),
        hana.refusal("POST", f"{bout}/result", winner=0),
        hana.refusal("POST", "/seats/0/gold", amount=9),
        ann.refusal("PUT", "/seats/2", played_by="bot"),
        ann.refusal("DELETE", f"/fellows/{bo.view['you']}"),
        ann.refusal("GET", "/export"),
        ann.refusal("DELETE"),
        Entrant(ann.client, kitchen.id).refusal("GET"),
        Entrant(stranger, hana.id).refusal("GET", "/standings"),
    ]
    assert [status for status, _ in refused] == [403] * len(refused)
    listed = stranger.post("/api/leagues/joined", json={"keys": [ann.key, "x"]}).json()["leagues"]
    assert [(each["id"], each["status"]) for each in listed] == [(hana.id, "Round 1: Battle")]


def test_a_well_formed_order_for_a_seat_is_refused_to_all_but_its_holder(
    friends, start, invite, stranger
):
    hana, ann, *_ = friends
    outsider = invite(start({"Hana": "you", "A": "friend"}), "Zed", 1)
    orders = [
        ("POST", f"/bouts/{hana.bout(0, 2)['id']}/calls", {"seat": 2}),
        ("PUT", "/seats/2", {"played_by": "bot"}),
        ("PUT", "/seats/2/deck", {"main": [{"name": "Swamp", "count": 40}]}),
        ("POST", "/seats/2/deck/filling", {"cards": []}),
        ("POST", "/seats/2/purchases", {"turn": 0}),
        ("POST", "/seats/2/quest", {}),
    ]
    strangers = [Entrant(client, hana.id) for client in (outsider.client, stranger)]
    for asker in (ann, invite(hana, "Eve"), *strangers):
        assert [asker.refusal(verb, path, **body)[0] for verb, path, body in orders] == [403] * 6
    assert [each.refusal("POST", "/fellows", name="Mal")[0] for each in strangers] == [403] * 2


def test_an_onlooker_watches_a_game_and_sees_no_hand(server, friends, invite):
    eve, bout = invite(friends[0], "Eve"), meet(friends, 1, 2)
    assert eve.refusal("PUT", "/seats/1", played_by="you")[0] == 409
    eve.do("POST", f"/bouts/{bout['id']}/seat")
    chooser = server.sit(bout["table"], friends[bout["chooser"]].key)
    chooser.answer_plainly()
    for watcher in (server.sit(bout["table"], eve.key), server.sit(bout["table"])):
        assert [(watcher.seat(n).hand_size, watcher.seat(n).hand) for n in (0, 1)] == [(7, ())] * 2


def test_a_friend_who_lost_their_link_takes_their_game_up_again(server, friends, invite):
    hana, ann, *_ = friends
    bout, id = meet(friends, 0, 1), ann.view["you"]
    hana.do("DELETE", f"/fellows/{id}/key")
    assert ann.refusal("GET")[0] == 403
    back = invite(hana, fellow=id)
    back.do("POST", f"/bouts/{bout['id']}/seat")
    server.sit(bout["table"], back.key).send(Concede())
    assert back.column("wins") == [1, 0, 0, 0]


def test_a_deleted_table_gives_back_the_stakes_and_has_the_same_ante_next_time(host, friends):
    bout = meet(friends, 0, 1, pays=True)
    host.delete(f"/api/tables/{bout['table']}")
    assert (friends[1].column("gold"), len(friends[1].pool(1))) == ([3] * 4, 25)
    assert meet(friends, 0, 1)["antes"] == bout["antes"]


def test_a_result_that_cannot_be_stored_leaves_the_game_unfinished(server, friends, monkeypatch):
    def fail(*_):
        raise StoreError("the disk is full")

    table = meet(friends, 0, 1)["table"]
    with monkeypatch.context() as full_disk:
        full_disk.setattr(SeriesStore, "write", fail)
        assert "taken back" in server.sit(table).refusal_of(Concede())
    assert friends[0].tasks == ["resume"]
    server.sit(table).send(Concede())
    assert friends[0].column("wins") == [0, 1, 0, 0]


@pytest.mark.parametrize("acknowledged", [False, True])
def test_a_result_counts_once_when_the_server_is_killed(home, acknowledged):
    with Served(home) as served, served.client() as client:
        hana = start_league(client, {"Hana": "you", "A": "friend"})
        with client_of(served.url, hana.view["invitation"]) as invited:
            key = Entrant(invited, hana.id).do("POST", "/fellows", name="Ann", seat=1)["key"]
        with client_of(served.url, key) as guest:
            table = meet([hana, Entrant(guest, hana.id)], 0, 1, pays=True)["table"]
        with Remote(served.url, table, served.key) as seat:
            seat.send(Concede()) if acknowledged else seat.socket.send('{"kind": "concede"}')
            served.kill()
        served.start()
        with Remote(served.url, table, served.key) as seat:
            finished = seat.update.table.finished
            assert finished == (hana.bout(0, 1)["status"] == "over")
            assert finished or not acknowledged
            if not finished:
                seat.send(Concede())
        assert (hana.column("pool_size"), hana.column("gold")) == ([24, 26], [2, 7])
