import re
import shutil
import time
from pathlib import Path
from typing import Annotated

import pytest
from msgspec import Meta

from manaquest.formats.catalogue import ContentKind, offering
from manaquest.library.content.reader import Content


class Window:
    """One browser window on one file."""

    def __init__(self, host, name):
        self.host, self.name = host, name
        self.open = self.ask("GET", "file").json()

    def ask(self, method, path, body=None):
        return self.host.request(
            method, f"/api/studio/{path}", params={"name": self.name}, json=body
        )

    def change(self, text=None, **values):
        body = {key: self.open[key] for key in ("text", "base", "seen")}
        edits = [{"path": [key], "value": value} for key, value in values.items()]
        self.open = self.ask(
            "PUT", "draft", body | {"text": text or body["text"], "edits": edits}
        ).json()
        return self.open["file"]["standing"]

    def save(self, **more):
        response = self.ask("PUT", "file", {"seen": self.open["seen"], **more})
        self.open = response.json() if response.is_success else self.open
        return response

    def earlier(self):
        return [each["text"] for each in self.ask("GET", "earlier").json()]

    def trial(self, **order):
        assert self.ask("POST", "trial", {"players": 1, **order}).is_success
        deadline = time.monotonic() + 240
        while time.monotonic() < deadline:
            trial = self.ask("GET", "trial").json()
            if trial["report"] or trial["balancing"] or trial["error"]:
                return trial
            time.sleep(0.2)
        pytest.fail("the trial never ended")


def new(host, kind, title="Crypt", **more):
    return Window(
        host, host.post("/api/studio/files", json={"kind": kind, "title": title, **more}).json()
    )


@pytest.fixture
def crypt(host):
    return new(host, "encounter")


@pytest.fixture
def path(home, crypt):
    return home / "content/crypt.toml"


def test_a_draft_outlives_the_server_and_reaches_the_file_only_when_saved(server, crypt, path):
    before = path.read_text()
    assert crypt.change(life=33) == "draft"
    assert path.read_text() == before
    server.start()
    again = Window(server.host, "crypt.toml")
    assert again.open["document"]["life"] == 33
    assert again.save().json()["file"]["standing"] == "saved"
    assert path.read_text() == re.sub("life = .*", "life = 33", before)
    assert again.earlier() == [before]


def test_an_outside_edit_is_taken_up_or_else_never_overwritten_in_silence(crypt, path):
    path.write_text(path.read_text() + "# One.\n")
    assert crypt.change() == "saved"
    assert crypt.open["text"].endswith("# One.\n")
    crypt.change(life=33)
    path.write_text(outside := path.read_text() + "# Two.\n")
    assert crypt.save().status_code == 409
    assert (crypt.change(), crypt.open["outside"]) == ("outdated", outside)
    assert crypt.save(over="an older text").status_code == 409
    assert path.read_text() == outside
    assert crypt.save(over=outside).is_success
    assert "life = 33" in path.read_text()
    assert crypt.earlier() == [outside]


def test_two_windows_lose_nothing_to_each_other(host, crypt):
    other = Window(host, "crypt.toml")
    crypt.change(life=33)
    other.change(life=44)
    assert crypt.earlier() == [crypt.open["text"]]
    assert crypt.save().status_code == 409


def test_a_deleted_file_can_be_brought_back_and_so_can_one_deleted_outside(host, crypt, path):
    text = path.read_text()
    crypt.ask("DELETE", "file")
    assert not path.exists()
    assert [e["standing"] for e in host.get("/api/studio/files").json()["own"]] == ["deleted"]
    crypt.save()
    assert path.read_text() == text
    path.unlink()
    assert crypt.change(life=33) == "deleted"
    assert crypt.save().is_success
    assert "life = 33" in path.read_text()


def test_a_broken_text_is_kept_as_a_draft_with_its_fault_in_place(crypt, path):
    sound = path.read_text()
    crypt.change(sound.replace("toughness = 8", 'toughness = "lots"'))
    (remark,) = crypt.open["remarks"]
    assert (remark["fault"], remark["path"]) == (True, ["cards", 0, "toughness"])
    assert crypt.change("kind = ") == "draft"
    assert crypt.open["document"] is None
    assert "not valid TOML" in crypt.save().json()["error"]
    assert path.read_text() == sound


def test_the_sample_draft_of_version_1_opens(host, home):
    shutil.copytree(Path(__file__).with_name("samples") / "version-1", home / "studio/drafts")
    assert Window(host, "pits.toml").open["document"]["title"] == "Pits"


def test_a_draft_of_a_newer_release_is_refused_untouched(crypt, home):
    crypt.change(life=33)
    (draft,) = (home / "studio/drafts").iterdir()
    draft.write_text(newer := '{"version": 2, "pages": []}')
    change = {"text": 'kind = "cards"', "base": "", "seen": ""}
    for reply in (crypt.ask("PUT", "draft", change), crypt.save(), crypt.ask("DELETE", "draft")):
        assert "newer Manaquest" in reply.json()["error"]
    assert draft.read_text() == newer


def test_a_new_file_does_not_take_the_name_of_a_deleted_one(host, crypt):
    crypt.ask("DELETE", "file")
    fresh = new(host, "raid").open["file"]
    assert (fresh["name"], fresh["standing"]) == ("crypt-2.toml", "saved")
    assert Window(host, "crypt.toml").open["file"]["standing"] == "deleted"


@pytest.mark.parametrize(
    "name",
    [
        "../out.toml",
        "/out.toml",
        "host.key",
        "..\\out.toml",
        "",
        "./crypt.toml",
        f"{'x' * 300}.toml",
    ],
)
def test_no_name_leads_out_of_the_content_folder(host, crypt, name):
    crypt.name = name
    change = {"text": 'kind = "cards"', "base": "", "seen": ""}
    for response in (crypt.ask("PUT", "draft", change), crypt.save(), crypt.ask("GET", "file")):
        assert "No file of yours" in response.json()["error"]


def test_a_copy_whose_title_gives_no_id_stays_in_the_content_folder(host, home, crypt):
    assert new(host, "../out", "竜", name="crypt.toml").name == "out.toml"
    assert list(home.glob("*.toml")) == []


def test_a_draft_that_is_nested_too_deeply_still_opens_as_text(crypt):
    assert crypt.change(f'kind = "encounter"\na{".a" * 1200} = 1') == "draft"
    assert crypt.open["document"] is None


def test_saved_cards_are_known_at_once_and_tried_in_a_duel(host):
    def found():
        cards = host.post("/api/cards/search", json={"query": "Lantern Imp"}).json()["cards"]
        return "Lantern Imp" in [each["name"] for each in cards]

    assert not found()
    cards = new(host, "cards")
    assert found()
    assert cards.ask("POST", "tables", {"players": 1}).json()["format"] == "duel"


@pytest.mark.parametrize(
    ("kind", "format"),
    [("scenario", "dungeon"), ("raid", "raid"), ("challenge", "challenge"), ("map", "territory")],
)
def test_a_starter_opens_a_table_of_its_format(host, kind, format):
    table = new(host, kind).ask("POST", "tables", {"players": 2}).json()
    assert (table["format"], "Crypt" in table["title"]) == (format, True)


class SiegeFile(Content, frozen=True, kw_only=True, tag="siege"):
    walls: Annotated[int, Meta(ge=1)]
    garrison: str = ""


def test_a_new_formats_kind_is_made_edited_checked_and_packed(host, monkeypatch):
    def check(_, source):
        return [str(source.error("too high.", "walls"))] * (source.value.walls > 5)

    monkeypatch.setattr(type(offering("duel")), "content_kinds", (ContentKind(SiegeFile, check),))
    assert "siege" in [each["kind"] for each in host.get("/api/studio/kinds").json()]
    siege = new(host, "siege")
    assert (siege.open["document"]["walls"], siege.open["remarks"]) == (1, [])
    new(host, "cards", "Guards")
    siege.change(walls=9, garrison="2 Lantern Imp")
    assert [(e["text"], e["path"]) for e in siege.open["remarks"]] == [("Too high.", ["walls"])]
    siege.save()
    pack = host.post("/api/studio/packs/export", json={"names": [siege.name]}).json()
    assert [each["name"] for each in pack["files"]] == ["crypt.toml", "guards.toml"]


def test_a_half_written_card_is_drawn_and_its_words_are_marked(host):
    sketch = {
        "table": {"type": "Instant", "cost": "{R"},
        "text": "Scry 1. Draw a crad.",
        "advise": True,
    }
    reading = host.post("/api/studio/reading", json=sketch).json()
    assert [(each["text"], each["reading"]) for each in reading["lines"][0]] == [
        *(("Scry 1. ", "read"), ("Draw a ", "followed"), ("crad", "stumble"), (".", "unread")),
    ]
    assert reading["doubts"] == ["Mana cost: {R"]
    assert reading["advice"][0]["wordings"][0]["text"] == "Scry 1. Draw a card."


def test_a_simulated_game_is_watched_as_it_was_played_even_after_the_file_has_changed(crypt):
    report = crypt.trial(games=2)["report"]
    assert report["heading"] == "Crypt: 2 games, seed 0"
    crypt.change(title="Other")
    crypt.save()
    seed = report["games"][0]["seed"]
    assert crypt.ask("POST", f"trial/games/{seed}").json()["title"] == f"Crypt, game {seed}"
    assert crypt.ask("POST", "trial/games/77").status_code == 409


def test_balancing_proposes_edits_and_writes_nothing(crypt, path):
    crypt.change(life=3, deck="3 Sack-Gnawer", room_size=4)
    crypt.save()
    before = path.read_text()
    balancing = crypt.trial(games=20, win_rate=0.9)["balancing"]
    life = {each["path"][0]: each["value"] for each in balancing["edits"]}["life"]
    assert life > 3
    assert f"life = {life}" in balancing["verdict"]
    assert path.read_text() == before


def test_one_run_at_a_time_and_cancelling_ends_its_process(host, site, crypt):
    other, order = new(host, "raid", "Keep"), {"players": 2, "games": 10_000}
    for wrong in ({"players": 9}, {"games": 0}, {"seed": -1}, {"win_rate": 2}):
        assert crypt.ask("POST", "trial", order | wrong).status_code == 400
    crypt.ask("POST", "trial", order)
    process = site.trials.of["crypt.toml"].process
    assert other.ask("POST", "trial", order).status_code == 409
    crypt.ask("DELETE", "trial")
    process.wait(60)
    assert crypt.ask("GET", "trial").json() is None
