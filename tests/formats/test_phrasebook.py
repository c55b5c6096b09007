"""Every example of docs/magic-english.md is understood."""

import pytest

from manaquest.formats.phrasebook import REFERENCE, examples
from manaquest.oracle import compile_face


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.face.text[:50])
def test_an_example_is_read_whole(example):
    compiled = compile_face(example.face)
    assert compiled.unread == ()
    assert compiled.abilities


def test_no_row_is_passed_over_and_each_format_has_some():
    lines = REFERENCE.read_text("utf-8").splitlines()
    rows = sum(line.startswith("| ") for line in lines) - lines.count("|---|---|---|")
    assert len(examples()) == rows
    formats = {"", "encounter", "dungeon", "raid", "cube-quest", "territory"}
    assert {example.format for example in examples()} == formats
