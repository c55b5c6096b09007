"""Fixtures that every test may use."""

import gzip
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec
import pytest

from manaquest.cards.card import Card, Face
from manaquest.cli.main import main

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test sees or harms the user's."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MANAQUEST_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder of public data that lies beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("NOT TESTED: this needs the public card data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def real_cards(shared) -> Mapping[str, Card]:
    """Every real card, by its full name."""
    cards = {}
    with gzip.open(shared / "data/oracle-cards.jsonl.gz") as lines:
        for row in map(msgspec.json.decode, lines):
            faces = [
                {"type_line": "", **face, "text": face.get("oracle_text", "")}
                | {"color_indicator": "".join(face.get("color_indicator") or ())}
                for face in row.get("card_faces") or [row]
            ]
            cards[row["name"]] = Card(
                row["name"], msgspec.convert(faces, tuple[Face, ...]), row["layout"]
            )
    return cards


class Run(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process: `cli("cards", "show", "Shock").out`."""

    def run(*args):
        code = main([str(arg) for arg in args])
        return Run(code, *capsys.readouterr())

    return run
