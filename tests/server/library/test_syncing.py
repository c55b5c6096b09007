import time

import pytest

from tests.support.card_data import mtgjson_face
from tests.support.decklists import ok, refusal
from tests.support.mirror import mirror_of


@pytest.fixture
def mirror(monkeypatch):
    with mirror_of(mtgjson_face("Zap"), mtgjson_face("Zing")) as mirror:
        monkeypatch.setenv("MANAQUEST_MTGJSON_URL", mirror.url)
        yield mirror


def sync(client):
    return client.post("/api/cards/sync", json={})


def ended(client):
    deadline = time.monotonic() + 60
    while (state := ok(client.get("/api/cards/library")))["progress"]:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return state


def test_a_sync_runs_in_the_background_and_only_once(host, mirror):
    assert ok(sync(host))["progress"]["stage"] == "starting"
    state = ok(sync(host))
    assert state["progress"]
    assert not state["has_real_cards"]
    mirror.released.set()
    state = ended(host)
    assert (state["has_real_cards"], state["cards"], state["error"]) == (True, 2, "")
    assert state["outcome"] == "Done: 2 cards were fetched."
    sync(host)
    assert "up to date" in ended(host)["outcome"]
    assert mirror.downloads == 1


def test_a_failed_sync_says_why_and_can_be_tried_again(host, mirror):
    mirror.released.set()
    checksum, mirror.checksum = mirror.checksum, "0" * 64
    sync(host)
    state = ended(host)
    assert state["error"].endswith("does not match its checksum. No card was changed.")
    assert not state["has_real_cards"]
    mirror.checksum = checksum
    sync(host)
    state = ended(host)
    assert (state["has_real_cards"], state["error"]) == (True, "")


def test_only_the_host_syncs(stranger, host, mirror):
    refusal(sync(stranger), 403)
    assert ok(host.get("/api/cards/library"))["progress"] is None
