"""The game master's guide, followed from its first line to its last, with fewer games."""

import re
import shlex
from pathlib import Path

GUIDE = (Path(__file__).parents[1] / "docs/game-master.md").read_text("utf-8")
GAMES = {"sim": 1, "compare": 1, "tune": 20}


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def test_the_guide_ends_in_a_printed_encounter(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, changes = blocks("toml")
    Path("cove.toml").write_text(first, "utf-8")
    second = re.sub("room_size = .*\n", changes, first).replace("Trample", "Trample, haste")
    Path("cove-2.toml").write_text(second, "utf-8")

    for line in "".join(blocks("sh")).splitlines():
        _, command, *args = shlex.split(line)
        fewer = ["--games", GAMES[command], "--jobs", 1] if command in GAMES else []
        code, _, err = cli(command, *args, *fewer)
        assert code == 0, (line, err)

    page = Path("cove.html").read_text("utf-8")
    assert "7 real cards" in page
    assert page.count("<h2>Deckhand</h2>") == 6
    assert "Put in Captain Brine, face up, with 6 cards beneath it." in page


def test_the_guides_warning_is_the_one_that_is_given(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cove.toml").write_text(blocks("toml")[0].replace("it deals", "it blows up for"), "utf-8")
    warning = cli("check", "cove.toml").out.splitlines()[0]
    assert warning.startswith("Warning")
    assert warning in GUIDE
