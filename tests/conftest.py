"""Fixtures that every test may use."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from manaquest.cards.card import Card
from manaquest.cli.main import main
from manaquest.formats.catalogue import load_phrases
from manaquest.library.card_data.importing import import_cards
from manaquest.library.card_data.services import Service
from manaquest.library.library import Library

SHARED = Path(__file__).resolve().parents[2] / "shared"
LIBRARY_SOURCE = Path(__file__).resolve().parents[1] / "src/manaquest/library"

load_phrases()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test sees or harms the user's."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MANAQUEST_HOME", str(folder))
    for service in Service:  # An address with no host, so that no test can reach the real ones.
        monkeypatch.setenv(f"MANAQUEST_{service.name}_URL", "offline")
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder of public data that lies beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("NOT TESTED: this needs the public card data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def real_library(shared, pytestconfig, tmp_path_factory) -> Library:
    """A library with every real card. Read it only: it is kept until its inputs change."""
    corpus = shared / "data/oracle-cards.jsonl.gz"
    inputs = [corpus, *sorted(LIBRARY_SOURCE.rglob("*.py")), *LIBRARY_SOURCE.glob("../cards/*.py")]
    key = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()[:16]
    cache = getattr(pytestconfig, "cache", None)
    kept = cache.mkdir("real-cards") if cache else tmp_path_factory.mktemp("real-cards")
    if not (kept / key).exists():
        for stale in kept.iterdir():
            if time.time() - stale.stat().st_mtime > 600:  # A newer one may be in use.
                shutil.rmtree(stale, ignore_errors=True)
        fresh = Path(tempfile.mkdtemp(dir=kept))
        import_cards(Library(fresh).database, corpus)
        with suppress(OSError):  # Another run got there first.
            fresh.rename(kept / key)
    return Library(kept / key)


@pytest.fixture(scope="session")
def real_cards(real_library) -> Mapping[str, Card]:
    """Every real card, by its full name."""
    return {entry.card.name: entry.card for entry in real_library.database.entries()}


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
