"""Write a sample of the store, an exported table and a league, for each version that has none yet.

Run it as `python -m scripts.write_store_samples`. A released version's sample is never replaced.
"""

import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from manaquest.formats.cube_quest.league import saving
from manaquest.server.hosting import files
from manaquest.server.protocol.play import Concede
from manaquest.server.table import records
from manaquest.storage.versions import FILE_NAME, MIGRATIONS
from tests.support.crawl import in_mid_game
from tests.support.entrants import Entrant, start_league
from tests.support.remote import Remote, new_table
from tests.support.served import Served, client_of
from tests.support.war_table import in_mid_exchange

SAMPLES = Path(__file__).parents[1] / "tests/server/hosting/samples"
BURN = {"played_by": "you", "deck_list": "12 Spark of Temper\n12 Mountain"}


def fill(server: Served) -> bytes:
    """A deck, a table where Ann waits, and a game in mid-spell. Returns the game's export."""
    with server.client() as host:
        deck = {"title": "Hills", "main": [{"name": "Mountain", "count": 20}]}
        host.post("/api/decks", json=deck).raise_for_status()
        waiting = new_table(host, "you", "friend", name="Hana", seed=1)
        invitation = host.get(f"/api/tables/{waiting}/people").json()["invitation"]
        with client_of(server.url, invitation) as invited:
            invited.post("/api/invitation", json={"name": "Ann", "seat": 1}).raise_for_status()
        table = new_table(host, seats=[BURN], seed=1)
        with Remote(server.url, table, server.key) as player:
            while player.wait_for_turn() and (player.view.step != "main1" or player.view.stack):
                player.answer_plainly()
            player.play("Mountain")
            player.wait_for_turn()
            player.play("Spark of Temper")
        return host.get(f"/api/tables/{table}/export").content


def add_league(server: Served) -> bytes:
    """Bo has beaten Cy on paper, and Hana is playing her friend Ann. Returns the export."""
    with server.client() as client:
        seats = {"Hana": "you", "": "friend", "Bo": "paper", "Cy": "paper"}
        hana = start_league(client, seats, max_rounds=1, heroes=True, quests=True)
        with client_of(server.url, hana.view["invitation"]) as invited:
            key = invited.post(f"{hana.path}/fellows", json={"name": "Ann", "seat": 1}).json()[
                "key"
            ]
        hana.record(2, 3)
        with client_of(server.url, key) as guest:
            Entrant(guest, hana.id).call(1, 0, pays=True)
        hana.call(0, 1)
        return client.get(f"{hana.path}/export").content


def competition(server: Served) -> bytes:
    """The export of a competition of three, in the first fight of its second raid."""
    with server.client() as host:
        table = new_table(host, format="raid", seats=[BURN] * 3, master="in_turn", seed=1)
        with Remote(server.url, table, server.key) as player:
            player.send(Concede())
        host.post(f"/api/tables/{table}/next").raise_for_status()
        with Remote(server.url, table, server.key) as player:
            while player.wait_for_turn() and getattr(player.view.board, "pre_raid", None):
                player.answer_plainly()
        return host.get(f"/api/tables/{table}/export").content


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Served(home) as server:
        league, exported = add_league(server), fill(server)
        with closing(sqlite3.connect(Path(home, FILE_NAME))) as store:
            store.execute("VACUUM INTO ?", [str(Path(home, "copy"))])
        samples = {
            f"store-{len(MIGRATIONS)}.sqlite3.gz": Path(home, "copy").read_bytes(),
            f"table-{files.VERSION}.json.gz": exported,
            f"raid-competition-{files.VERSION}.json.gz": competition(server),
            f"dungeon-{records.VERSION}.json.gz": in_mid_game(Path(home)).dump(),
            f"territory-{records.VERSION}.json.gz": in_mid_exchange().dump(),
            f"league-{saving.VERSION}.json.gz": league,
        }
    SAMPLES.mkdir(exist_ok=True)
    for name, content in samples.items():
        if not (SAMPLES / name).exists():
            (SAMPLES / name).write_bytes(gzip.compress(content, mtime=0))
            print("Wrote", name)


if __name__ == "__main__":
    main()
