import json

import pytest

from manaquest.server.table import Refused
from tests.server.conftest import Server
from tests.support.remote import new_table


@pytest.fixture
def elsewhere(tmp_path):
    other = Server(tmp_path)
    other.start()
    yield other
    other.stop()


def export(server, table):
    return server.host.get(f"/api/tables/{table}/export")


def test_a_game_with_a_friend_goes_on_elsewhere_under_new_keys(server, elsewhere):
    table = new_table(server.host, "you", "friend", format="duel", seed=1)
    key = server.join(table, "Ann", 1, deck={"deck": "ranger"}).json()["key"]
    server.join(table, "Bo")
    server.host.post(f"/api/tables/{table}/start")
    server.sit(table).answer_plainly()
    before, file, keys = server.sit(table, key), export(server, table), server.people(table)
    assert file.headers["content-disposition"].endswith("UTF-8''Duel.manaquest.json")
    assert [each for each in (key, keys["key"], keys["invitation"]) if each in file.text] == []

    moved = elsewhere.host.post("/api/tables/import", content=file.content).json()["id"]
    with pytest.raises(Refused):
        elsewhere.sit(moved, key)
    elsewhere.start()
    after = elsewhere.sit(moved, elsewhere.join(moved, "Ann", 1).json()["key"])
    assert (after.view, after.log) == (before.view, before.log)
    assert [each.name for each in after.company.people] == ["Fire Mage", "Ann"]
    after.answer_plainly()


def test_a_table_that_still_waits_can_be_moved_too(server):
    file = export(server, new_table(server.host, "you", "friend")).content
    copy = server.host.post("/api/tables/import", content=file).json()
    assert copy["waiting"]
    assert not server.host.post(f"/api/tables/{copy['id']}/start").json()["waiting"]


def test_a_file_that_is_foreign_newer_or_damaged_is_refused_and_adds_nothing(server):
    text = export(server, new_table(server.host, "you")).text
    file = json.loads(text)
    gathering = file["gathering"]
    for bad, message in [
        (text[:-9], "cut short"),
        ({"kind": "deck", "version": 1}, "no game exported by Manaquest"),
        (file | {"version": 2}, "newer Manaquest"),
        (file | {"gathering": gathering | {"version": 2}}, "newer Manaquest"),
        (file | {"gathering": gathering | {"people": []}}, "damaged"),
        (file | {"gathering": gathering | {"plan": gathering["plan"] | {"format": "x"}}}, '"x"'),
        (file | {"game": file["game"] | {"pages": []}}, "damaged"),
        (file | {"game": 7}, "damaged"),
    ]:
        content = bad if isinstance(bad, str) else json.dumps(bad)
        response = server.host.post("/api/tables/import", content=content)
        assert (response.status_code, message in response.json()["error"]) == (400, True)
    assert server.site.tables.count() == 1
