"""The card database of each released version still opens. Never edit the samples."""

import gzip
from pathlib import Path

import pytest

from manaquest.library.database import SCHEMA_VERSION
from manaquest.library.library import Library


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
def test_a_card_database_of_each_version_opens(home, version):
    sample = Path(__file__).with_name("samples") / f"cards-{version}.sqlite3.gz"
    home.mkdir(exist_ok=True)
    (home / "cards.sqlite3").write_bytes(gzip.decompress(sample.read_bytes()))
    entry = Library().entry("old ebb")
    assert (entry.card.name, entry.card.faces[1].text) == ("Old Ebb // Old Flow", "Draw a card.")
    assert (entry.mana_value, entry.set_code, entry.legalities) == (3, "old", {"vintage": "legal"})
