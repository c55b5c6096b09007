"""The manual's sixth format is installed as a package of its own, and played."""

import ast
import json
import os
import subprocess
import sys

import pytest

from manaquest import seams
from tests.support.manual import bounty_files, install_bounty, members
from tests.support.remote import Remote, new_table
from tests.support.served import Served

BROKEN = """[manaquest.formats]
gone = no_such_module:OFFERING
misnamed = bounty:OFFERING
number = bounty:TO_WIN
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Bounty, and a package of three formats that do not work."""
    site = install_bounty(tmp_path_factory.mktemp("bounty"))
    (site / "broken-1.dist-info").mkdir()
    (site / "broken-1.dist-info/METADATA").write_text("Name: broken\nVersion: 1\n")
    (site / "broken-1.dist-info/entry_points.txt").write_text(BROKEN)
    return {"PYTHONPATH": str(site)}


def test_it_uses_only_what_is_declared_public():
    nodes = list(ast.walk(ast.parse(bounty_files()["bounty/__init__.py"])))
    imports = {e.module: {n.name for n in e.names} for e in nodes if isinstance(e, ast.ImportFrom)}
    assert imports.keys() == {"pathlib", "manaquest.seams"}
    assert imports["manaquest.seams"] <= set(seams.__all__)
    used = {each.attr for each in nodes if isinstance(each, ast.Attribute)}
    for each in (line for e in nodes if isinstance(e, ast.ClassDef) for line in e.body):
        used |= {each.name} if isinstance(each, ast.FunctionDef) else set()
        used |= {each.targets[0].id} if isinstance(each, ast.Assign) else set()
    declared = (*members("new-format.md").values(), *members("python.md").values())
    assert used.difference(*declared) == {"bounties", "with_name"}


def test_the_simulator_plays_it(installed):
    def sim(*args):
        command = [sys.executable, "-m", "manaquest", "sim", "bounty", *args]
        return subprocess.check_output(command, env=os.environ | installed, text=True)

    data = json.loads(sim("--games", "12", "--jobs", "2", "--json"))
    assert (sum(data["wins"].values()), data["errors"]) == (12, 0)
    assert "bounties are claimed." in sim("--replay", "0")


def test_a_table_plays_it_and_keeps_its_bounties_over_a_restart(installed, home):
    with Served(home, environment=installed) as served, served.client() as client:
        catalog = client.get("/api/catalog").json()
        assert catalog["formats"][-1]["blurb"] == "A quick duel: three dead creatures win it."
        causes = ("No module named 'no_such_module'", "must be the same", "not an instance")
        assert all(e in text for e, text in zip(causes, catalog["problems"], strict=True))
        assert client.get("/api/rules/bounty").json()["sections"][0]["rules"][2]["id"] == "B3"

        table = new_table(client, "you", "bot", format="bounty", seed=1)
        with Remote(served.url, table, served.key) as player:
            while player.wait_for_turn() and not claims(player):
                play_eagerly(player)
            assert not player.update.table.finished
        served.kill()
        served.start()
        with Remote(served.url, table, served.key) as player:
            while player.wait_for_turn():
                play_eagerly(player)
            assert len(set(claims(player))) == len(claims(player)) >= 3


def claims(player):
    return [line for line in player.log if "claims bounty" in line]


def play_eagerly(player):
    """Every land and spell, and every block."""
    plays = enumerate(getattr(player.prompt, "plays", ()))
    if found := [n for n, play in plays if play.kind in ("land", "cast")]:
        player.respond(found[0])
    else:
        player.answer_plainly()
