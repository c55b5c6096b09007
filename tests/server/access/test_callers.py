import re

import pytest

from manaquest.server import limits
from manaquest.server.app import SUBJECTS
from manaquest.server.table import Refused
from tests.support.remote import new_table

FOR_ANYONE = {
    "GET /api/visit",
    "GET /api/rules/{format}",
    "GET /api/printouts/{token}",
    "POST /api/tables/joined",
    "POST /api/campaigns/joined",
    "POST /api/leagues/joined",
}
FOR_GUESTS = {
    "GET /api/invitation",
    "POST /api/invitation",
    "GET /api/tables/{id}/people",
    "PUT /api/tables/{id}/name",
    "PUT /api/tables/{id}/seats/{seat:int}/deck",
    "GET /api/cards/library",
    "POST /api/cards/search",
    "POST /api/pictures",
    "GET /api/decks",
    "GET /api/decks/formats",
    "GET /api/decks/{id}",
    *(f"POST /api/decks/{verb}" for verb in ("read", "review", "build", "cut", "export")),
    # These read their body before they refuse the guest of another campaign.
    *(f"POST /api/campaigns/{{id}}/{part}" for part in ("attempts", "fellows", "characters")),
    "PUT /api/campaigns/{id}/characters/{character:int}",
    "PUT /api/campaigns/{id}/characters/{character:int}/deck",
    "POST /api/campaigns/{id}/characters/{character:int}/gifts",
    "POST /api/campaigns/{id}/characters/{character:int}/loot/{place:int}",
    # So do these, before they refuse the guest of another league.
    "POST /api/leagues/{id}/fellows",
    "POST /api/leagues/{id}/bouts/{bout:int}/calls",
    *(f"PUT /api/leagues/{{id}}/seats/{{seat:int}}{part}" for part in ("", "/deck")),
    *(
        f"POST /api/leagues/{{id}}/seats/{{seat:int}}/{part}"
        for part in ("purchases", "quest", "deck/filling")
    ),
}


def routes_open_to(client, table):
    """Those that do not answer 403. Whoever adds a route must decide here who may call it."""
    found = set()
    for route in (route for subject in SUBJECTS for route in subject.routes.all):
        for method in (getattr(route, "methods", None) or set()) - {"HEAD"}:
            path = re.sub(r"{.*?}", "0", route.path.replace("{id}", table))
            if path.startswith("/api/") and client.request(method, path).status_code != 403:
                found.add(f"{method} {route.path}")
    return found


def test_loopback_alone_gives_no_rights(server, stranger):
    table = new_table(server.host, "you")
    assert routes_open_to(stranger, table) == FOR_ANYONE | {"GET /api/invitation"}
    assert stranger.get("/api/visit").json()["host"] is False


def test_a_guest_changes_no_settings_cards_decks_or_stored_games(server):
    table = new_table(server.host, "you", "friend")
    guest = server.client(server.join(table, "Ann", 1).json()["key"])
    assert routes_open_to(guest, table) == FOR_ANYONE | FOR_GUESTS


def test_only_a_seats_key_opens_its_socket(server):
    table, other = (new_table(server.host, "you") for _ in range(2))
    strangers = server.join(other, "Ann").json()["key"]
    for key in ("guess", strangers, server.people(table)["invitation"]):
        with pytest.raises(Refused, match="You have no seat at this table"):
            server.sit(table, key)


def test_nobody_is_sent_anothers_key(server):
    table = new_table(server.host, "you", "friend")
    anns, hosts = server.join(table, "Ann", 1).json()["key"], server.people(table)
    to_ann = server.client(anns).get(f"/api/tables/{table}/people").text
    to_invited = server.client(hosts["invitation"]).get("/api/invitation").text
    for secret in (hosts["key"], hosts["invitation"], server.site.host_key):
        assert secret not in to_ann + to_invited
    assert anns not in to_invited + str(hosts)


def test_the_hosts_seat_on_a_phone_is_not_the_hosts_key(server):
    table = new_table(server.host, "you")
    phone = server.people(table)["key"]
    assert server.sit(table, phone).is_waited_for
    assert server.client(phone).delete(f"/api/tables/{table}").status_code == 403


def test_the_hosts_key_lasts_until_its_file_is_deleted(server, home):
    first = server.site.host_key
    assert (home / "host.key").stat().st_mode & 0o077 == 0
    server.start()
    assert server.site.host_key == first
    (home / "host.key").unlink()
    server.start()
    assert server.client(first).get("/api/tables").status_code == 403


def test_a_flood_from_strangers_leaves_guests_their_allowance(server, stranger):
    guest = server.client(server.join(new_table(server.host, "you"), "Ann").json()["key"])
    server.site.requests = limits.Allowance(a_second=0, at_once=3)
    assert [stranger.get("/api/visit").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert guest.get("/api/visit").is_success
    assert server.host.get("/api/visit").is_success


def test_an_allowance_fills_again_but_not_past_its_burst():
    now = 0
    allowance = limits.Allowance(a_second=2, at_once=3, clock=lambda: now)
    allowed = []
    for now in (0, 1, 100):  # noqa: B007 - the clock reads it
        allowed.append(sum(allowance.allows("ann") for _ in range(10)))
    assert allowed == [3, 2, 3]
