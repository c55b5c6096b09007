import time
import tomllib

import pytest

from manaquest.library.content.shelf import Shelf
from manaquest.studio.shelving import shelve

QUICK = {"theme": "goblin", "players": 1, "games": 10}


def outcome(host):
    deadline = time.monotonic() + 240
    while time.monotonic() < deadline:
        commission = host.get("/api/generator").json()
        if commission["made"] or commission["error"]:
            return commission
        time.sleep(0.2)
    pytest.fail("the generator never finished")


def test_an_encounter_is_made_downloaded_saved_and_offered(host):
    assert host.get("/api/generator").json() is None
    id = host.post("/api/generator", json=QUICK).json()["id"]
    made = outcome(host)["made"]
    assert made["games"] == 10
    assert 1 + sum(each["copies"] for each in made["cards"]) == made["rooms"] * made["room_size"]
    assert tomllib.loads(host.get(f"/api/generator/{id}/file").text)["title"] == made["title"]

    saved = host.post(f"/api/generator/{id}/save").json()["adventure"]
    formats = {each["id"]: each for each in host.get("/api/catalog").json()["formats"]}
    titles = {each["id"]: each["title"] for each in formats["encounter"]["adventures"]}
    assert titles[saved] == made["title"]


def test_a_new_order_or_cancelling_ends_the_process(host, site):
    first = host.post("/api/generator", json={"theme": "red"}).json()["id"]
    replaced = site.workshop.bench.process
    assert host.post(f"/api/generator/{first}/save").status_code == 409
    second = host.post("/api/generator", json={"theme": "green"}).json()["id"]
    cancelled = site.workshop.bench.process
    replaced.wait(60)
    host.delete(f"/api/generator/{first}")
    assert host.get("/api/generator").json()["id"] == second
    host.delete(f"/api/generator/{second}")
    cancelled.wait(60)
    assert host.get("/api/generator").json() is None
    assert host.get(f"/api/generator/{second}/file").status_code == 409


def test_a_process_that_dies_is_reported(host, site):
    host.post("/api/generator", json={"theme": "red"})
    site.workshop.bench.process.kill()
    assert "stopped unexpectedly" in outcome(host)["error"]


def test_a_bad_order_starts_nothing(host, site):
    for wrong in ({"players": 9}, {"seed": -1}, {"difficulty": "mean"}, {"deck": {"deck": "x"}}):
        assert host.post("/api/generator", json=QUICK | wrong).status_code in (400, 404)
    assert site.workshop.bench is None


def test_only_the_host_may_use_it(stranger):
    for method, path in (
        *(("GET", ""), ("POST", ""), ("POST", "/deck")),
        *(("DELETE", "/1"), ("POST", "/1/save"), ("GET", "/1/file")),
    ):
        assert stranger.request(method, f"/api/generator{path}").status_code == 403


def test_saving_overwrites_nothing_and_hides_behind_nothing(tmp_path):
    shelf = Shelf(tmp_path / "content")
    assert shelve(shelf, "../Crypt", "one") == "crypt"
    assert shelve(shelf, "Crypt", "two") == "crypt-2"
    assert shelve(shelf, "Crypt", "two") == "crypt-2"
    assert shelve(shelf, "Goblins and Dragons", "three") == "goblins-and-dragons-2"
    assert (tmp_path / "content/crypt.toml").read_text() == "one"
