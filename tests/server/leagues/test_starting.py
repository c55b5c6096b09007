import csv
import io
import json

import pytest

from tests.browser.player import RUNNER, own_deck
from tests.support.entrants import Entrant

ODD = RUNNER | {"name": "Oddity", "text": "Whenever it rains, frobnicate."}
SMALL = own_deck("150 Runner\n20 Oddity\n9 Mountain", RUNNER, ODD)
PAIR = [{"played_by": "you"}, {"played_by": "friend"}]


def test_the_forecast_counts_assisted_and_missing_cards_and_the_games(host):
    def forecast(**rules):
        wanted = {"seats": PAIR, "source": {"deck_list": SMALL}, "house_rules": rules}
        return host.post("/api/leagues/forecast", json=wanted).json()

    whole, automated = forecast(), forecast(assisted=False, max_rounds=5)
    assert [whole[key] for key in ("size", "assisted", "needed", "missing")] == [170, 20, 168, 0]
    assert automated["missing"] == 18
    assert (whole["evening"]["games_each"], automated["length"]["games_each"]) == (3, 5)
    assert whole["length"] == whole["whole"]


def test_a_cube_without_its_assisted_cards_can_be_repeated(start):
    seats, source = {"Ann": "paper", "Bo": "paper"}, {"deck_list": SMALL}
    host = start(seats, source=source, assisted=False, repeat=True)
    assert host.pool(0) == ["Runner"] * 25


def test_a_cubes_own_file_brings_its_house_rules(start):
    text = SMALL.replace('"deck"', '"cube"').replace("\n[[", "\n[rules]\nbuild_first = true\n[[", 1)
    assert start({"Ann": "you", "Bo": "paper"}, source={"deck_list": text}).tasks == ["build"] * 2


def test_a_stored_deck_serves_as_a_cube(host, start):
    cube = {"title": "Sparks", "main": [{"name": "Spark of Temper", "count": 168}]}
    deck = host.post("/api/decks", json=cube).json()["id"]
    view = start({"Ann": "you", "Bo": "paper"}, source={"deck": deck}).view
    assert (view["title"], view["shop"]["stack"]) == ("Sparks", 118)


@pytest.mark.parametrize(
    ("wanted", "error"),
    [
        ({"seats": PAIR[:1]}, "for 2 to 16 players, not 1"),
        ({"seats": PAIR * 9}, "for 2 to 16 players, not 18"),
        ({"seats": [{"played_by": "paper", "name": n} for n in ("Bo", "bo")]}, "Two players"),
        ({"source": {"deck_list": SMALL}, "house_rules": {"assisted": False}}, "18 are missing"),
        ({"source": {"deck_list": "200 Sprak of Temper"}}, 'Did you mean "Spark of Temper"'),
        ({"source": {"cube": "../store.sqlite3"}}, "No cube"),
        ({"source": {"sets": ["zzz"]}}, 'No card of the set "zzz"'),
        ({"house_rules": {"max_rounds": 0}}, "from 1 to 99"),
    ],
)
def test_a_league_that_cannot_be_is_refused_with_the_reason(host, wanted, error):
    response = host.post("/api/leagues", json={"seats": PAIR} | wanted)
    assert response.status_code == 400
    assert error.lower() in response.json()["error"].lower()
    assert host.get("/api/leagues").json() == {"leagues": []}


def test_seats_with_no_name_get_one_that_is_free(host):
    seats = [{"played_by": "friend"}, {"played_by": "paper", "name": "player 1"}]
    players = host.post("/api/leagues", json={"seats": seats}).json()["players"]
    assert [each["name"] for each in players] == ["Player 2", "player 1"]


def test_an_export_has_no_key_and_its_friends_come_back_to_their_seats(server, friends, invite):
    hana, ann, *_ = friends
    ann.call(1, 0, pays=True)
    hana.call(0, 1)
    file = hana.ask("GET", "/export").content
    assert not any(key.encode() in file for key in (ann.key, hana.view["invitation"]))
    copy = Entrant(server.host, server.host.post("/api/leagues/import", content=file).json()["id"])
    assert copy.bout(0, 1)["status"] == "waiting"
    assert copy.column("gold") == [3] * 4
    back = invite(copy, fellow=ann.view["you"])
    assert sorted(back.pool(1)) == sorted([*ann.pool(1), ann.bout(0, 1)["antes"][1]])


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda file: file.update(version=99), "newer Manaquest"),
        (lambda file: file.update(kind="manaquest campaign"), "no saved league"),
        (lambda file: file["league"]["stack"].pop(), "is in no place"),
        (lambda file: file["league"]["players"][0].update(bot="hal"), 'No bot is called "hal"'),
        (lambda file: file["people"].update(paper=[7]), "do not fit its seats"),
        (lambda file: file["people"].update(fellowship=3), "damaged"),
    ],
)
def test_a_spoilt_file_is_refused(host, kitchen, spoil, error):
    file = kitchen.do("GET", "/export")
    spoil(file)
    assert error in host.post("/api/leagues/import", content=json.dumps(file)).json()["error"]
    assert len(host.get("/api/leagues").json()["leagues"]) == 1


def test_the_standings_keep_a_name_as_text_in_a_spreadsheet(start):
    host = start({"=1+1": "paper", 'Zoë, "Z"': "paper"})
    host.record(1, 0)
    text = host.ask("GET", "/standings").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["Place", "Player", "Wins", "Losses", "Draws", "Gold", "Cards"],
        ["1", 'Zoë, "Z"', "1", "0", "0", "5", "26"],
        ["2", "'=1+1", "0", "1", "0", "4", "24"],
    ]


def test_deleting_a_league_deletes_its_tables(host, friends):
    hana, ann, *_ = friends
    ann.call(1, 0)
    hana.call(0, 1)
    hana.do("DELETE")
    assert host.get("/api/tables").json() == {"tables": []}
    assert (hana.refusal("GET")[0], ann.refusal("GET")[0]) == (404, 403)
