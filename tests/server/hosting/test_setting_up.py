import pytest

from manaquest.server import limits
from manaquest.server.protocol.play import Concede
from manaquest.server.table import Refused
from tests.support.remote import new_table

YOU = {"played_by": "you"}
CELLAR = """kind = "encounter"
title = "The Cellar"
deck = ["10 Goblin Piker"]
"""


@pytest.fixture
def cellar(home):
    (home / "content").mkdir()
    (home / "content/cellar.toml").write_text(CELLAR)
    return home / "content/cellar.toml"


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ({"format": "chess"}, 'No format is called "chess"'),
        ({"adventure": "../../store"}, 'No encounter is called "../../store"'),
        ({"seats": []}, "is for 1 to 6 players, not 0"),
        ({"seats": [YOU | {"deck": "paladon"}]}, "paladon"),
        ({"seats": [YOU | {"deck_list": "20 Mountian"}]}, 'Did you mean "Mountain"?'),
        ({"seats": [YOU | {"deck_list": "2 Mountain"}]}, "15"),
        ({"seats": [YOU, {"played_by": "bot", "bot": "sly"}]}, 'No bot is called "sly"'),
        ({"format": "raid", "master_bot": "sly"}, 'No bot is called "sly"'),
        ({"house_rules": {"room_size": 0}}, '"room_size" must be from 1 to 50'),
        ({"format": "duel", "seats": [YOU, YOU], "master": "you"}, "Duel has no game master"),
        ({"name": "A" * 25}, "at most 24 letters"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_and_not_stored(host, wanted, message):
    response = host.post("/api/tables", json={"format": "encounter", "seats": [YOU], **wanted})
    assert response.is_client_error
    assert message in response.json()["error"]
    assert host.get("/api/tables").json() == {"tables": []}


def test_a_dungeon_master_has_the_chosen_skill(host):
    wanted = {"format": "raid", "seats": [YOU], "master_bot": "deep"}
    id = host.post("/api/tables", json=wanted).json()["id"]
    places = host.get(f"/api/tables/{id}/export").json()["gathering"]["plan"]["places"]
    assert [(each["role"], each["bot"]) for each in places] == [
        ("", ""),
        ("Dungeon Master", "deep"),
    ]


def test_seats_are_named_after_their_person_or_else_their_deck(host):
    seats = [{"played_by": who, "deck": "paladin"} for who in ("bot", "you", "you")]
    table = host.post("/api/tables", json={"format": "encounter", "seats": seats, "name": "Hana"})
    assert table.json()["players"] == ["Paladin", "Hana", "Paladin 2"]


def test_a_seat_with_an_untitled_list_is_named_by_its_number(host):
    seats = [{"played_by": who, "deck_list": "40 Mountain"} for who in ("you", "bot")]
    table = host.post("/api/tables", json={"format": "duel", "seats": seats})
    assert table.json()["players"] == ["Player 1", "Player 2"]


def test_the_catalogue_leaves_out_a_broken_file_and_says_why(host, cellar):
    cellar.with_name("broken.toml").write_text('kind = "encounter"\ndeck = [')
    catalog = host.get("/api/catalog").json()
    adventures = [each["id"] for each in catalog["formats"][0]["adventures"]]
    assert (adventures[0], adventures[-1]) == ("goblins-and-dragons", "cellar")
    assert ["broken.toml, line 2" in problem for problem in catalog["problems"]] == [True]


def test_the_catalogue_follows_a_file_that_is_edited(host, cellar):
    for title in ("The Cellar", "The Attic"):
        cellar.write_text(CELLAR.replace("The Cellar", title))
        assert host.get("/api/catalog").json()["formats"][0]["adventures"][-1]["title"] == title


def test_the_rulebook_has_every_rule(stranger):
    book = stranger.get("/api/rules/encounter").json()
    ids = [rule["id"] for section in book["sections"] for rule in section["rules"]]
    assert ids[:31] == [f"E{number}" for number in range(1, 32)]
    assert stranger.get("/api/rules/duel").status_code == 404


@pytest.mark.parametrize("format", ["encounter", "raid", "dungeon", "cube-quest", "territory"])
def test_each_rulebook_opens_with_five_plain_lines(stranger, format):
    brief = stranger.get(f"/api/rules/{format}").json()["brief"]
    assert len(brief) == 5
    assert not {"*", "`"} & set("".join(brief))


def test_a_restart_deals_anew_to_those_who_are_watching_even_with_the_file_gone(server, cellar):
    table = new_table(server.host, "you", adventure="cellar")
    player = server.sit(table)
    player.send(Concede())
    assert server.host.get("/api/tables").json()["tables"][0]["finished"]
    cellar.unlink()
    assert server.host.post(f"/api/tables/{table}/restart").json()["title"] == "The Cellar"
    player.listen()
    assert player.update.fresh
    assert player.wait_for_turn()


def test_deleting_a_table_sends_its_players_away_and_leaves_nothing(server):
    table = new_table(server.host, "you")
    player = server.sit(table)
    assert server.host.delete(f"/api/tables/{table}").status_code == 204
    with pytest.raises(Refused, match="The host has deleted this game"):
        player.listen()
    assert server.host.delete(f"/api/tables/{table}").status_code == 404
    for rows in ("tables", "parts", "pages", "keys"):
        assert server.site.store.rows(f"SELECT * FROM {rows}") == []


def test_the_number_of_stored_tables_is_limited(host, monkeypatch):
    monkeypatch.setattr(limits, "STORED_TABLES", 1)
    new_table(host, "you")
    response = host.post("/api/tables", json={"format": "encounter", "seats": [YOU]})
    assert response.status_code == 429
    assert "Delete some first" in response.json()["error"]
