import bz2
import gzip
import io
import json
import lzma
import sqlite3
import tracemalloc
import zipfile

import pytest

from manaquest.cards.errors import InputError
from manaquest.library.card_data.importing import import_cards
from manaquest.library.library import Library
from tests.support.card_data import (
    atomic_cards,
    import_bytes,
    json_lines,
    mtgjson_face,
    scryfall_card,
    scryfall_faces,
)

CARDS = [scryfall_card("Jötun Hail", mana_cost="{R}"), scryfall_card("Zap", mana_cost="{R}")]
FACES = [mtgjson_face("Jötun Hail", manaCost="{R}"), mtgjson_face("Zap", manaCost="{R}")]
A_SET = {"cards": FACES, "code": "ZAP", "sealedProduct": [{"name": "Box"}], "translations": {}}
SHAPES = {
    "lines": json_lines(CARDS),
    "array": json.dumps(CARDS, indent=2).encode(),
    "search reply": json.dumps({"object": "list", "data": CARDS}).encode(),
    "atomic": atomic_cards(*FACES),
    "set": json.dumps({"data": A_SET, "meta": {}}).encode(),
    "all sets": json.dumps({"meta": {}, "data": {"ZAP": A_SET}}).encode(),
    "mtgjson lines": json_lines(FACES),
}


def zipped(data, name="cards.json"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", "Not cards.")
        archive.writestr(name, data)
    return buffer.getvalue()


PACKINGS = {
    "plain": bytes,
    "gz": gzip.compress,
    "xz": lzma.compress,
    "bz2": bz2.compress,
    "zip": zipped,
    "gz twice": lambda data: gzip.compress(gzip.compress(data)),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "bom in gz": lambda data: gzip.compress(b"\xef\xbb\xbf" + data),
    "utf-16 with crlf": lambda data: data.decode().replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_reads_the_same_however_it_is_packed(shape, tmp_path):
    for packing, pack in PACKINGS.items():
        (tmp_path / packing).mkdir()
        library = Library(tmp_path / packing)
        report = import_bytes(library, pack(SHAPES[shape]))
        assert (report.cards, report.unreadable) == (2, []), packing
        assert library.card("Jötun Hail").front.mana_cost == "{R}"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SHAPES["lines"][:-20], "cut off"),
        (SHAPES["atomic"][:-2], "cut off"),
        (gzip.compress(SHAPES["lines"])[:-6], "cut off"),
        (lzma.compress(SHAPES["array"])[:-30] + b"x" * 30, "cannot be unpacked"),
        (zipped(SHAPES["lines"])[:-10], "cannot be unpacked"),
        (zipped(b"", "notes.txt"), "holds no .json"),
        (SHAPES["lines"] + b"<html>", "not valid JSON"),
        (SHAPES["lines"].decode().encode("cp1252"), "save it as UTF-8"),
        (b'{"object": "error", "status": 404}', "no playable cards"),
        (b'{"data": {"ZAP": {"cards": 7}}}', "no playable cards"),
        (b"[1, null]", "no playable cards"),
        (b"", "is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_says_why_and_changes_nothing(library, data, cause):
    import_bytes(library, json_lines([scryfall_card("Zap", oracle_text="Old.")]))
    with pytest.raises(InputError, match=cause):
        import_bytes(library, data)
    assert [(e.card.name, e.card.front.text) for e in library.database.entries()] == [
        ("Zap", "Old.")
    ]


def test_text_that_an_editor_has_touched_is_stored_as_printed(library):
    card = scryfall_card("Jo\u0308tun\xa0Hail", oracle_text="It can’t block.\r\nHaste")
    import_bytes(library, json_lines([card]))
    hail = library.card("jotun hail")
    assert (hail.name, hail.front.text) == ("Jötun Hail", "It can't block.\nHaste")


def test_one_odd_card_is_reported_and_the_rest_are_read(library):
    report = import_bytes(library, json_lines([scryfall_card("Odd", power=[]), *CARDS]))
    assert report.cards == 2
    assert report.unreadable[0].startswith('object 1 ("Odd")')


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("apart", [False, True])
def test_tokens_art_and_playtest_cards_never_shadow_a_card(library, order, apart):
    real = scryfall_card("Zap", oracle_text="Real.", legalities={"vintage": "legal"})
    shadows = [
        scryfall_card("Zap", "Token Creature — Zap", layout="token"),
        scryfall_card("Zap", "Token Enchantment — Role", layout="flip"),
        scryfall_card("Zap", "Card", layout="front_card"),
        scryfall_faces("art_series", "Zap", "Zap"),
        scryfall_faces("reversible_card", "Zap", "Zap"),
        scryfall_card("Zap", oracle_text="Playtest.", legalities={"vintage": "not_legal"}),
    ]
    files = [[real], shadows][::order]
    for objects in files if apart else [files[0] + files[1]]:
        import_bytes(library, json_lines(objects))
    assert library.card("Zap").front.text == "Real."
    assert library.database.count() == 1


def test_a_later_import_renews_text_and_keeps_the_facts_it_lacks(library):
    old = scryfall_card("Zap", oracle_text="Old.", rarity="rare", set="zap", id="abc")
    import_bytes(library, json_lines([old, scryfall_card("Other")]))
    import_bytes(library, atomic_cards(mtgjson_face("Zap", text="New.")))
    zap = library.entry("Zap")
    assert (zap.card.front.text, zap.card.rarity, zap.scryfall_id) == ("New.", "rare", "abc")
    assert library.find("Other")


def test_mtgjson_meld_cards_stand_alone_and_a_half_card_is_reported(library):
    meld = mtgjson_face("Left // Whole", layout="meld", side="a", faceName="Left")
    half = mtgjson_face("Day // Night", layout="split", side="a", faceName="Day")
    report = import_bytes(library, atomic_cards(meld, half))
    assert library.database.names() == ["Left"]
    assert report.unreadable == ['"Day // Night": one of its faces is missing']


def test_a_large_file_is_streamed_with_progress(library):
    bulk = ["Eine lange Übersetzung. " * 800]
    data = atomic_cards(*(mtgjson_face(f"Card {n}", foreignData=bulk) for n in range(1000)))
    path = library.folder / "AtomicCards.json"
    path.write_bytes(data)
    steps = []
    tracemalloc.start()
    import_cards(library.database, path, steps.append)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(data) / 10
    assert [round(4 * step.done / step.total) for step in steps] == [0, 1, 2, 3, 4]


def test_readers_see_the_old_cards_until_an_import_ends(library):
    import_bytes(library, json_lines([scryfall_card("Old")]))
    seen = []
    import_bytes(library, SHAPES["lines"], lambda _: seen.append(library.database.count()))
    assert seen == [1, 3]


def test_a_damaged_or_newer_database_is_explained(library):
    library.database.path.write_bytes(b"not a database" * 100)
    with pytest.raises(InputError, match=r"is damaged.*Delete that file"):
        library.card("Zap")
    assert library.card("Shock").name == "Shock"
    library.database.path.unlink()
    sqlite3.connect(library.database.path).execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="newer Manaquest"):
        import_bytes(library, SHAPES["lines"])


@pytest.mark.parametrize(
    ("file", "cards", "not_cards"),
    [
        ("mtgjson-atomic-cards.json", 27, 0),
        ("mtgjson-set-akh.json", 14, 4),
        ("mtgjson-set-neo.json", 14, 4),
        ("scryfall-cards-layouts.json", 13, 2),
        ("scryfall-cards.jsonl", 34, 1),
        ("scryfall-default-cards.json", 9, 0),
        ("scryfall-search-list.json", 3, 0),
    ],
)
def test_real_samples(library, shared, file, cards, not_cards):
    report = import_cards(library.database, shared / "data/formats" / file)
    assert (report.cards, report.not_cards, report.unreadable) == (cards, not_cards, [])


def test_both_services_give_the_same_card(library, shared, real_library):
    for file in ("mtgjson-atomic-cards.json", "mtgjson-set-akh.json", "mtgjson-set-neo.json"):
        import_cards(library.database, shared / "data/formats" / file)
    for name in ("Lovestruck Beast", "Commit // Memory", "Liliana, Death's Majesty"):
        ours, theirs = library.entry(name), real_library.entry(name)
        assert (ours.card.faces, ours.card.layout) == (theirs.card.faces, theirs.card.layout)
        assert (ours.mana_value, ours.colors) == (theirs.mana_value, theirs.colors)
    moths = library.entry("Imperial Moth")
    assert (moths.card.faces[1].color_indicator, moths.set_code) == ("W", "neo")
    assert moths.pictures[1].endswith("/back/8/a/8ad44884-ae0d-40ae-87a9-bad043d4e9ad.jpg")


def test_scryfall_facts_are_kept(library, shared):
    import_cards(library.database, shared / "data/formats/scryfall-cards.jsonl")
    snake = library.entry("Anaconda")
    assert (snake.card.rarity, snake.set_code, snake.color_identity) == ("uncommon", "por", "G")
    assert (snake.legalities["modern"], snake.legalities.get("standard")) == ("legal", None)
    assert "Swampwalk" in snake.keywords
    assert snake.scryfall_id in snake.pictures[0]
    assert len(library.card("Zndrsplt, Eye of Wisdom").faces) == 1
