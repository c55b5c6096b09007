import json
import sys
from pathlib import Path

import pytest

from manaquest.cards.card import Card, Face
from manaquest.library.entries import Entry
from manaquest.library.library import Library
from manaquest.studio.keeping import Attic

SAMPLE = Path(__file__).with_name("samples") / "version-1.manaquest-pack.json"
FILES = {each["name"]: each["text"] for each in json.loads(SAMPLE.read_text("utf-8"))["files"]}
TRAPS = 'kind = "traps"\ntraps = []\n'


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


@pytest.fixture
def content(home):
    (home / "content").mkdir()
    return home / "content"


@pytest.fixture
def packed(tmp_path):
    def pack(files, **label):
        listed = [{"name": name, "text": text} for name, text in files.items()]
        path = tmp_path / "pack.json"
        path.write_text(json.dumps({"format": "manaquest-pack", "files": listed} | label))
        return path

    return pack


def test_the_sample_of_version_1_imports_and_plays(cli, content):
    run = cli("pack", "import", SAMPLE)
    assert (run.code, "Warning" in run.out) == (0, False)
    assert files_in(content) == FILES
    assert cli("check", "well-road").code == 0
    played = cli("sim", "encounter", "old-well", "--games", 1, "--jobs", 1, "--json")
    assert json.loads(played.out)["errors"] == 0


def test_an_export_takes_all_that_a_file_needs_and_nothing_else(cli, content, tmp_path):
    cli("pack", "import", SAMPLE)
    (content / "well.toml").write_text(TRAPS)
    assert cli("pack", "export", "well-road", "-o", out := tmp_path / "out.json").code == 0
    assert {each["name"]: each["text"] for each in json.loads(out.read_text())["files"]} == FILES
    assert "--force" in cli("pack", "export", "well-road", "-o", out).err
    assert "built in" in cli("pack", "export", "hydra", "-o", tmp_path / "other.json").err


def test_nothing_is_overwritten_without_asking_and_the_old_text_is_kept(cli, content, packed):
    (content / "mine").mkdir()
    (content / "mine/pits.toml").write_text(mine := f"{TRAPS}# Mine.")
    pack = packed({"pits.toml": TRAPS, "new.toml": TRAPS})
    assert "would replace mine/pits.toml" in cli("pack", "import", pack).err
    assert files_in(content) == {"mine/pits.toml": mine}
    cli("pack", "import", pack, "--keep")
    assert files_in(content) == {"mine/pits.toml": mine, "new.toml": TRAPS}
    run = cli("pack", "import", pack, "--overwrite", "--json")
    assert json.loads(run.out)["written"] == ["mine/pits.toml"]
    assert files_in(content) == {"mine/pits.toml": TRAPS, "new.toml": TRAPS}
    assert [each.text for each in Attic(content.parent).texts("mine/pits.toml")] == [mine]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "../out.toml",
            "a/../../out.toml",
            "/out.toml",
            "..\\out.toml",
            "C:out.toml",
            "a//b.toml",
        ),
        *(".hidden.toml", "nul.toml", "a\0.toml", "a./b.toml", "a/b/c/d/e.toml", "run.py", ""),
    ],
)
def test_a_name_that_is_no_plain_path_of_content_is_refused(cli, home, packed, name):
    run = cli("pack", "import", packed({"good.toml": TRAPS, name: TRAPS}))
    assert (run.code, "has a file called" in run.err) == (2, True)
    assert files_in(home) == {}


@pytest.mark.parametrize(
    "text",
    [
        'kind = "encounter"\ndeck = "../notes.txt"',
        'kind = "encounter"\ndeck = ["notes.txt"]',
        'kind = "campaign"\nstages = [{ encounter = "../notes" }]',
        'kind = "campaign"\nstages = [{ encounter = "x" }]\nclasses = ["/notes"]',
        'kind = "campaign"\nstages = [{ encounter = "x" }]\npacks.a.cards = ["sub/notes"]',
    ],
)
def test_content_may_name_no_file_outside_its_pack(cli, content, packed, text):
    (content / "notes.txt").write_text("4 Shock")
    assert "which is not in the pack" in cli("pack", "import", packed({"a.toml": text})).err
    assert list(files_in(content)) == ["notes.txt"]


@pytest.mark.parametrize("key", ['classes = ["../notes.txt"]', 'packs.a.cards = ["../notes.txt"]'])
def test_a_campaign_reads_nothing_above_its_folder(cli, content, key):
    (content.parent / "notes.txt").write_text("20 Shock")
    path = content / "way.toml"
    path.write_text(f'kind = "campaign"\n{key}\nstages = [{{ encounter = "the-toll-road" }}]')
    assert "must be in the folder of this file" in cli("check", path).err


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_a_link_does_not_lead_a_pack_out_of_the_folder(cli, content, packed, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (content / "link").symlink_to(elsewhere)
    assert "outside the content folder" in cli("pack", "import", packed({"link/a.toml": TRAPS})).err
    assert files_in(elsewhere) == {}


@pytest.mark.parametrize(
    ("files", "label", "cause"),
    [
        ({f"t{n}.toml": TRAPS for n in range(201)}, {}, "201 files"),
        ({"a.toml": TRAPS + "#" * 500_000}, {}, "500 KB"),
        ({f"t{n}.txt": "#" * 400_000 for n in range(13)}, {}, "over 5 MB"),
        ({"a.toml": TRAPS, "A.toml": TRAPS}, {}, "two files"),
        ({"a.txt": "", "a.txt/b.toml": TRAPS}, {}, "both a file and a folder"),
        ({"a.toml": TRAPS}, {"version": 2, "files": 7}, "Upgrade it"),
        ({"a.toml": TRAPS}, {"version": 0}, "damaged"),
        ({"a.toml": TRAPS}, {"format": "manaquest-table"}, "no pack"),
        ({"b.toml": TRAPS, "a.toml": 'kind = "cards"\ncards = 3'}, {}, "a.toml, line 2"),
    ],
)
def test_a_bad_pack_is_refused_whole_with_its_cause(cli, home, packed, files, label, cause):
    path = packed(files)
    path.write_text(json.dumps(json.loads(path.read_text()) | label))
    run = cli("pack", "import", path)
    assert (run.code, cause in run.err) == (2, True), run.err
    assert files_in(home) == {}


def test_a_trap_whose_name_is_taken_is_reported_but_not_a_plain_copy(cli, content):
    text = cli("content", "show", "traps", "standard").out
    (path := content / "mine.toml").write_text(text.replace("deals 2 damage", "deals 9 damage"))
    (warning,) = json.loads(cli("check", path, "--json").out)[0]["warnings"]
    assert 'the traps of "standard" have a "Wall Darts" too' in warning


def test_clashing_names_and_missing_cards_are_reported(cli, packed, content):
    with Library().database.updating() as update:
        update.add(Entry.of(Card.of(Face("Real Bolt", "Instant", "{R}", "Scry 1."))))
        update.add(Entry.of(Card.of(Face("Real Rock", "Artifact"))))
    names = ("real bolt", "Real Rock", "Shock")
    cards = "".join(f'[[cards]]\nname = "{name}"\ntype = "Artifact"\n' for name in names)
    deck = 'kind = "deck"\nmain = "Real Bolt\\nLost Card"'
    pack = packed({"mine.toml": f'kind = "cards"\n{cards}', "paladin.toml": deck})
    found = json.loads(cli("pack", "show", pack, "--json").out)
    real, built_in, hidden = found["clashes"]
    assert real.startswith('mine.toml, line 3: "real bolt" has the name of a real card')
    assert '"Shock" has the name of a built-in card' in built_in
    assert 'a built-in deck is called "paladin"' in hidden
    assert [each[:45] for each in found["faults"]] == [
        'paladin.toml, line 2: No card is called "Lost'
    ]
    assert files_in(content) == {}
    cli("pack", "import", pack)
    assert "has the name of a real card" in cli("check", content / "mine.toml").out


def test_an_export_is_never_written_over_content_or_a_folder(cli, content):
    (path := content / "pits.toml").write_text(TRAPS)
    for output in (path, "."):
        assert cli("pack", "export", "pits", "--force", "-o", output).code == 2
    assert path.read_text() == TRAPS
    assert cli("pack", "export", "pits", "-o", path / "a.json").err.startswith("a.json could not")


def test_a_file_that_replaces_yours_in_another_folder_still_finds_its_list(cli, content, packed):
    (content / "mine").mkdir()
    (content / "mine/den.toml").write_text(mine := 'kind = "encounter"\ndeck = "9 Shock"')
    files = {"den.toml": 'kind = "encounter"\ndeck = "den.txt"', "den.txt": "9 Goblin Piker"}
    cli("pack", "import", packed(files), "--overwrite")
    assert (files_in(content), cli("check", "den").code) == (files, 0)
    assert [each.text for each in Attic(content.parent).texts("den.toml")] == [mine]


def test_two_files_of_one_id_are_reported_and_neither_replaces_the_other(cli, content, packed):
    cli("pack", "import", packed({"a/pits.toml": TRAPS}))
    files = {"a/pits.toml": TRAPS, "b/pits.toml": f"{TRAPS}# Deeper."}
    assert "have one id" in cli("pack", "import", packed(files), "--overwrite").out
    assert files_in(content) == files


def test_a_pack_sends_no_control_code_to_the_terminal(cli, packed):
    run = cli("pack", "show", packed({"a.toml": 'kind = "cards"\n"\\u001b[2J" = 1'}))
    assert ("[2J" in run.err, "\x1b" in run.err) == (True, False)
