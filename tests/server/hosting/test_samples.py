"""What each version stored still opens. `scripts/write_store_samples.py` adds a new version's."""

import gzip
from contextlib import closing
from pathlib import Path

import pytest

from manaquest.formats.cube_quest.league import saving
from manaquest.server.hosting import files
from manaquest.server.protocol.play import Concede
from manaquest.storage.versions import FILE_NAME, MIGRATIONS, open_store
from tests.support.entrants import Entrant

SCHEMA = "SELECT type, name FROM sqlite_master ORDER BY name"


def sample(name):
    return gzip.decompress((Path(__file__).parent / "samples" / f"{name}.gz").read_bytes())


def finish_the_spell(server, table):
    player = server.sit(table)
    assert "damaged" not in "".join(player.chat)
    assert "Mountain" in player.names(0, "battlefield")
    if not player.prompt.cancellable:  # A half-made play is dropped if its questions have changed.
        player.play("Spark of Temper")
    while player.wait_for_turn() and player.prompt.cancellable:
        player.answer_plainly()
    assert "casts Spark of Temper" in "".join(player.log)
    assert server.host.post(f"/api/tables/{table}/restart").is_success


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_store_of_each_version_opens_and_plays_on(server, home, tmp_path, version):
    server.stop()
    (home / FILE_NAME).write_bytes(sample(f"store-{version}.sqlite3"))
    server.start()
    with closing(open_store(tmp_path)) as fresh:
        assert server.site.store.rows(SCHEMA) == fresh.rows(SCHEMA), "a change needs a migration"
    assert [deck["title"] for deck in server.host.get("/api/decks").json()["stored"]] == ["Hills"]
    tables = server.host.get("/api/tables").json()["tables"]
    playing, waiting = (table for table in tables if not table["series"])
    assert server.host.post(f"/api/tables/{waiting['id']}/start").json()["players"] == [
        "Hana",
        "Ann",
    ]
    finish_the_spell(server, playing["id"])


@pytest.mark.parametrize("version", range(1, files.VERSION + 1))
def test_an_exported_table_of_each_version_plays_on(server, version):
    imported = server.host.post("/api/tables/import", content=sample(f"table-{version}.json"))
    finish_the_spell(server, imported.json()["id"])


@pytest.mark.parametrize("version", range(2, len(MIGRATIONS) + 1))
def test_a_stored_league_of_each_version_counts_the_game_that_was_under_way(server, home, version):
    server.stop()
    (home / FILE_NAME).write_bytes(sample(f"store-{version}.sqlite3"))
    server.start()
    (listed,) = server.host.get("/api/leagues").json()["leagues"]
    hana = Entrant(server.host, listed["id"])
    server.sit(hana.bout(0, 1)["table"]).send(Concede())
    assert hana.column("wins") == [0, 1, 1, 0]
    assert hana.column("pool_size") == [24, 26, 26, 24]


@pytest.mark.parametrize("version", range(1, saving.VERSION + 1))
def test_an_exported_league_of_each_version_plays_on(server, version):
    imported = server.host.post("/api/leagues/import", content=sample(f"league-{version}.json"))
    hana = Entrant(server.host, imported.json()["id"])
    assert hana.column("name") == ["Hana", "Ann", "Bo", "Cy"]
    hana.record(0, 2)
    assert hana.column("wins") == [1, 0, 1, 0]


@pytest.mark.parametrize("version", range(1, files.VERSION + 1))
def test_an_exported_raid_of_each_version_plays_on_with_its_competition(server, version):
    content = sample(f"raid-competition-{version}.json")
    table = server.host.post("/api/tables/import", content=content).json()["id"]
    player = server.sit(table)
    turn, (boss,) = player.view.turn, player.view.board.bosses
    assert ("damaged" in "".join(player.chat), boss.most) == (False, 2 * boss.share)
    while player.wait_for_turn() and player.view.turn == turn:
        player.answer_plainly()
    player.send(Concede())
    assert server.host.post(f"/api/tables/{table}/next").json()["competition"]["game"] == 3
