"""Reads one paragraph of a face as abilities."""

import re
from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Face
from manaquest.cards.compiled import Line
from manaquest.cards.types import parse_type_line
from manaquest.oracle.building import rewrite
from manaquest.oracle.faces.fitness import fits_face
from manaquest.oracle.faces.variants import powered_up
from manaquest.oracle.grammar import GRAMMAR
from manaquest.oracle.reading import read
from manaquest.oracle.wording import normalise, printed_name

Abilities = tuple[t.Ability, ...]
LONGEST_LINE: Final = 2000
_MARKS = re.compile("[~«¶]")
_KEYWORD_LIST = re.compile(r"[^.:—\"]{1,200}")


LineReader = Callable[[str], t.Ability | None]
_LINE_READERS: Final[dict[str, LineReader]] = {}


def register_line_reader(card_type: str, reader: LineReader) -> None:
    """For keywords that only cards of one type have. It is given what the grammar leaves unread."""
    _LINE_READERS[card_type] = reader
    GRAMMAR.changed()


def read_line(text: str, face: Face) -> Line:
    """In a list of keywords, those that are known work without the others."""
    if abilities := abilities_in(text, face):
        return Line(text, abilities)
    words = re.split("[,;] ", text) if _KEYWORD_LIST.fullmatch(text) else []
    known: list[t.Ability] = []
    while len(words) > 1 and (abilities := abilities_in(words[0], face)):
        known += abilities
        del words[0]
    rest = ", ".join(words) if known else text
    for card_type in parse_type_line(face.type_line).types:
        if card_type in _LINE_READERS and (own := _LINE_READERS[card_type](rest)):
            return Line(text, (*known, own))
    return Line(text, tuple(known), (rest,))


def abilities_in(text: str, face: Face, category: str = "line") -> Abilities:
    """Nothing, unless all of it is understood and can work on this face."""
    abilities = read(normalise(text, face), category) if len(text) <= LONGEST_LINE else None
    fitting = abilities and all(fits_face(ability, face) for ability in abilities)
    if not abilities or not fitting:
        return ()
    return named(tuple(powered_up(ability, face) for ability in abilities), face)


def named(abilities: Abilities, face: Face) -> Abilities:
    """Puts the card's name back into what players are shown."""

    def restore(node: Any) -> Any:
        text = getattr(node, "text", "")
        if not _MARKS.search(text):
            return node
        return replace(node, text=re.sub("[«»]| ¶", "", text).replace("~", printed_name(face)))

    return tuple(
        rewrite(ability, restore, granted=True) if _MARKS.search(ability.text) else ability
        for ability in abilities
    )
