"""Exporting, importing, damage and deleting."""

import json
import shutil
from pathlib import Path

import pytest

from manaquest.server.table import Refused

SAMPLE = Path(__file__).parent / "samples/version-1.json"


def bring_in(member, data):
    return member.server.host.post("/api/campaigns/import", content=data)


def test_an_export_has_no_secrets_and_is_played_on_without_its_files(server, ada):
    bo = ada.invite("Bo", "cook")
    ada.play_out(ada.set_out())
    ada.set_out("drain")
    data = ada.ask("GET", "/export").text
    assert not any(key in data for key in (ada.key, bo.key, ada.view["invitation"]))
    shutil.rmtree(server.home / "content")
    server.start()
    copy = ada.other(id=bring_in(ada, data).json()["id"])
    assert copy.view["characters"] == ada.view["characters"]
    assert (copy.results, ada.results) == (["won", "abandoned"], ["won", "playing"])
    assert bo.other(id=copy.id).refusal("GET")[0] == 403
    copy.invite(fellow=bo.person).do("POST", "/characters/1/loot/0")
    copy.play_out(copy.set_out("drain"))
    assert copy.results[-1] == "won"


def test_version_1_still_opens_and_plays(ada):
    old = ada.other(id=bring_in(ada, SAMPLE.read_bytes()).json()["id"])
    view = old.view
    assert [(each["name"], each["awaited"]) for each in view["fellows"]] == [
        ("Host", False),
        ("Bo", True),
    ]
    assert view["characters"][0]["fresh"] == ["Left Boot", "Mop of Ages"]
    assert "Keg Dragon" in old.do("POST", "/characters/0/loot/1")["characters"][0]["fresh"]
    old.play_out(old.set_out("vault"))
    assert old.results == ["won", "won"]


def spoilt(spoil):
    document = json.loads(SAMPLE.read_bytes())
    spoil(document)
    return json.dumps(document)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.update(kind="manaquest-table"), "no saved campaign"),
        (lambda file: file.update(version=99), "newer Manaquest"),
        (lambda file: file.update(fellowship=3), "damaged"),
        (lambda file: file["fellowship"].update(fellows=[]), "people do not fit"),
        (lambda file: file["campaign"]["story"]["cards"].pop("Yard Dog"), "lacks the card"),
        (lambda file: file["campaign"]["story"]["cards"].pop("Cellar Slime"), "lacks the card"),
        (lambda file: file["campaign"]["story"]["stages"][1].update(next=["cellar"]), "circle"),
    ],
)
def test_a_spoilt_file_is_refused_with_the_reason(host, spoil, words):
    assert words in host.post("/api/campaigns/import", content=spoilt(spoil)).json()["error"]
    assert host.get("/api/campaigns").json() == {"campaigns": []}


def test_a_damaged_campaign_is_reported_and_kept_and_stops_no_other(site, host, ada, start):
    sound = start()
    site.store.rows(
        "UPDATE campaigns SET body = substr(body, 1, 99), label = 7 WHERE id = ?", ada.id
    )
    listed = host.get("/api/campaigns").json()["campaigns"]
    assert [each["status"] for each in listed] == ["Next: The Cellar", "Perhaps damaged"]
    assert "damaged" in ada.refusal("GET")[1]
    assert sound.results == []
    ada.do("DELETE")


def test_deleting_a_campaign_ends_its_tables_and_its_keys(site, ada):
    bo = ada.invite("Bo", "cook")
    seat = bo.sit(ada.set_out("cellar", "owner", "owner"))
    ada.do("DELETE")
    with pytest.raises(Refused, match="deleted this campaign"):
        list(iter(seat.listen, True))
    assert (site.tables.count(), bo.refusal("GET")[0], ada.refusal("GET")[0]) == (0, 403, 404)
