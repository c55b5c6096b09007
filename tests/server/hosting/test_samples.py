"""What each version stored still opens. `scripts/write_store_samples.py` adds a new version's."""

import gzip
from contextlib import closing
from pathlib import Path

import pytest

from manaquest.server.hosting import files
from manaquest.storage.versions import FILE_NAME, MIGRATIONS, open_store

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
    playing, waiting = server.host.get("/api/tables").json()["tables"]
    assert server.host.post(f"/api/tables/{waiting['id']}/start").json()["players"] == [
        "Hana",
        "Ann",
    ]
    finish_the_spell(server, playing["id"])


@pytest.mark.parametrize("version", range(1, files.VERSION + 1))
def test_an_exported_table_of_each_version_plays_on(server, version):
    imported = server.host.post("/api/tables/import", content=sample(f"table-{version}.json"))
    finish_the_spell(server, imported.json()["id"])
