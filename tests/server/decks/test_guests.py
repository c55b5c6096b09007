import pytest

from tests.support.decklists import decklist, ok, refusal

DECK = decklist("4 Candlelit Squire")
LOOKING = {
    "GET decks": None,
    "GET decks/paladin": None,
    "GET decks/formats": None,
    "GET cards/library": None,
    "POST cards/search": {"query": "squire"},
    "POST decks/read": "4 Candlelit Squire",
    "POST decks/review": {"deck": DECK},
    "POST decks/build": {"deck": DECK, "size": 20},
    "POST decks/cut": decklist("1 Wren Farstride, Pathfinder"),
    "POST decks/export": {"deck": DECK, "kind": "csv"},
}


@pytest.fixture
def invitation(host):
    seats = [{"played_by": who, "deck": "paladin"} for who in ("you", "friend")]
    table = ok(host.post("/api/tables", json={"format": "duel", "seats": seats}))
    key = ok(host.get(f"/api/tables/{table['id']}/people"))["invitation"]
    return {"Authorization": f"Bearer {key}"}


def ask(client, route, body, headers=None):
    method, path = route.split()
    sent = {"content" if isinstance(body, str) else "json": body}
    return client.request(method, f"/api/{path}", headers=headers, **sent)


def test_a_guest_can_use_the_builder_and_a_stranger_cannot(stranger, invitation):
    for route, body in LOOKING.items():
        assert ask(stranger, route, body, invitation).status_code == 200, route
        assert ask(stranger, route, body).status_code == 403, route


def test_a_guest_borrows_stored_decks_but_changes_nothing(host, stranger, invitation):
    saved = ok(host.post("/api/decks", json=DECK))
    path = f"decks/{saved['id']}"
    changes = {
        "POST decks": DECK,
        f"PUT {path}": {"revision": 1, "deck": decklist("1 Plains")},
        f"DELETE {path}": None,
        "POST cards/sync": {},
    }
    for route, body in changes.items():
        refusal(ask(stranger, route, body, invitation), 403)
    assert ok(ask(stranger, f"GET {path}", None, invitation)) == saved
    shelf = ok(ask(stranger, "GET decks", None, invitation))
    assert (len(shelf["stored"]), shelf["may_change"]) == (1, False)
    assert not ok(ask(stranger, "GET cards/library", None, invitation))["may_sync"]
