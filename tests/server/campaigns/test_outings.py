"""A stage at a table, and its loot: once, whatever happens to the table or the server."""

import pytest

from manaquest.server.protocol.play import Concede, Undo
from manaquest.server.table import Refused
from manaquest.storage.series import SeriesStore
from manaquest.storage.store import StoreError

WON = ["equipment", "pack", "choice"]


def states(member):
    return {stage["id"]: stage["state"] for stage in member.view["story"]["stages"]}


def test_a_campaign_is_played_to_its_epilogue(ada):
    assert states(ada) == {"cellar": "open", "drain": "later", "vault": "later"}
    ada.play_out(ada.set_out())
    assert (ada.loot(), ada.view["story"]["epilogue"]) == (WON, "")
    assert states(ada) == {"cellar": "cleared", "drain": "open", "vault": "open"}
    ada.play_out(ada.set_out("vault"))
    assert states(ada) == {"cellar": "cleared", "drain": "missed", "vault": "cleared"}
    assert ada.view["story"]["epilogue"] == "The beer is back."
    assert [
        each["status"] for each in ada.server.host.get("/api/campaigns").json()["campaigns"]
    ] == ["Won"]


def test_loot_is_given_once_though_the_server_stops_after_every_answer(server, ada):
    table = ada.set_out()
    while True:
        server.start()
        seat = ada.sit(table)
        if not seat.wait_for_turn():
            break
        assert ada.loot() == []
        ada.move(seat)
    server.start()
    assert ada.sit(table).update.table.finished
    assert (ada.results, ada.loot()) == (["won"], WON)


@pytest.fixture
def failing(monkeypatch):
    """Makes the next write of a campaign fail, before it is made or just after."""

    def fail_next(*, written):
        write = SeriesStore.write

        def failed(*arguments):
            monkeypatch.setattr(SeriesStore, "write", write)
            if written:
                write(*arguments)
            raise StoreError("the disk is full")

        monkeypatch.setattr(SeriesStore, "write", failed)

    return fail_next


@pytest.mark.parametrize("written", [False, True])
def test_the_last_answer_and_the_loot_are_stored_together(server, ada, failing, written):
    table = ada.set_out()
    failing(written=written)
    with pytest.raises(Refused, match="the disk is full"):
        ada.play_out(table)
    server.start()
    assert (ada.results, ada.loot()) == (["playing"], [])
    ada.play_out(table)
    assert (ada.results, ada.loot()) == (["won"], WON)


@pytest.mark.parametrize("written", [False, True])
def test_an_attempt_and_its_table_are_stored_together(site, ada, failing, written):
    failing(written=written)
    assert ada.refusal("POST", "/attempts", stage="cellar", party=[{"character": 0}])[0] == 507
    assert (ada.results, site.tables.count()) == ([], 0)


def test_a_won_table_cannot_be_won_again(host, ada):
    table = ada.set_out()
    copy = host.post("/api/tables/import", content=host.get(f"/api/tables/{table}/export").content)
    seat = ada.play_out(table)
    assert "counted" in seat.refusal_of(Undo(seat.company.undo or 0))
    assert host.post(f"/api/tables/{table}/restart").status_code == 409
    assert "Won" in ada.play_out(copy.json()["id"]).update.table.status.title()
    assert host.post(f"/api/tables/{copy.json()['id']}/restart").json()["title"] == "The Cellar"
    host.delete(f"/api/tables/{table}")
    assert (ada.results, ada.loot()) == (["won"], WON)


def test_a_lost_or_deleted_table_gives_nothing_and_frees_the_way(host, ada):
    ada.sit(ada.set_out()).send(Concede())
    table, seen = ada.set_out(), ada.view["stamp"]
    assert "under way" in ada.refusal("POST", "/attempts", stage="cellar", party=[])[1]
    assert ada.ask("GET", f"?seen={seen}").status_code == 204
    host.delete(f"/api/tables/{table}")
    assert ada.ask("GET", f"?seen={seen}").status_code == 200
    assert (ada.results, ada.loot()) == (["lost", "abandoned"], [])
    ada.play_out(ada.set_out())
    assert (ada.results, ada.loot()) == (["lost", "abandoned", "won"], WON)


@pytest.mark.parametrize(
    ("stage", "party", "words"),
    [
        ("vault", [0], "The way to The Vault is not open"),
        ("attic", [0], 'no stage called "attic"'),
        ("cellar", [], "1 to 6 different"),
        ("cellar", [0, 0], "1 to 6 different"),
        ("cellar", [7], "no such character"),
        ("cellar", [1], "Old Tom has retired"),
    ],
)
def test_a_party_that_cannot_set_out_is_told_why(ada, stage, party, words):
    ada.do("POST", "/characters", name="Old Tom", class_id="cook")
    ada.do("PUT", "/characters/1", retired=True)
    companions = [{"character": id} for id in party]
    assert words in ada.refusal("POST", "/attempts", stage=stage, party=companions)[1]
    assert ada.results == []


def test_the_level_shifts_each_stage(start):
    ada = start(level="easy")
    assert ada.sit(ada.set_out()).seat(0).life == 40


def test_a_bots_character_opens_its_loot_but_an_absent_friends_is_left_alone(ada):
    ada.do("POST", "/characters", name="Tin", class_id="cook", played_by="bot")
    bo = ada.invite("Bo", "cook")
    ada.play_out(ada.set_out())
    deck = [{"name": "Oven Cat", "count": 8}, {"name": "Mountain", "count": 8}]
    bo.do("PUT", "/characters/2/deck", main=deck)
    ada.set_out("drain", "owner", "owner", "bot")
    _, tin, absent = ada.view["characters"]
    assert "Keg Dragon" in [line["name"] for line in tin["deck"]]
    assert [reward["opened"] for reward in absent["rewards"]] == [False]
