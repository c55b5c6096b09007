"""The examples of the reference of Magic English."""

import re
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from manaquest.cards.card import Face
from manaquest.formats.catalogue import BUILT_IN, offering

REFERENCE: Final = Path(__file__).with_name("magic-english.md")


class Example(NamedTuple):
    """`format` is empty for plain Magic."""

    face: Face
    format: str


@cache
def examples() -> list[Example]:
    """Each row of a table is a purpose, a type line, and lines of text as code."""
    formats = {offering(name).title: name for name in BUILT_IN}
    found = []
    for section in re.split(r"^## ", REFERENCE.read_text("utf-8"), flags=re.MULTILINE):
        format = formats.get(section.partition("\n")[0], "")
        for type_line, text in re.findall(r"\| ([^|\n]+) \| `(.+)` \|$", section, re.MULTILINE):
            found.append(Example(_face(type_line, text.replace("`<br>`", "\n")), format))
    return found


def _face(type_line: str, text: str) -> Face:
    if {"Creature", "Boss"}.isdisjoint(type_line.split()):
        return Face("Example", type_line, text=text)
    power = "*" if "'s power is equal to" in text else "2"
    return Face("Example", type_line, text=text, power=power, toughness="2")
