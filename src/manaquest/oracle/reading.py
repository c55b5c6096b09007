"""From one normalised paragraph to the abilities that it means."""

from functools import lru_cache

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle.grammar import GRAMMAR
from manaquest.oracle.parsing.parser import Parser
from manaquest.oracle.references.abilities import resolve
from manaquest.oracle.references.discourse import Unsure


@lru_cache(maxsize=1 << 14)
def read(text: str, category: str = "line") -> tuple[t.Ability, ...] | None:
    """Its abilities, or None unless it has exactly one meaning.

    `category` is `line` for abilities, and `spell` for instructions.
    """
    try:
        return _meaning(Parser(GRAMMAR, text), category)
    except (Unsure, RecursionError):
        return None


def why_unread(text: str, category: str = "line") -> str:
    """Where reading stopped or why, for those who extend the grammar. Empty if it is read."""
    parser = Parser(GRAMMAR, text)
    try:
        if _meaning(parser, category) is not None:
            return ""
    except Unsure as doubt:
        return f"unsure: {doubt}"
    return "stopped at: " + " ".join(parser.words[parser.furthest : parser.furthest + 4])


def _meaning(parser: Parser, category: str) -> tuple[t.Ability, ...] | None:
    meanings = set()
    doubt = None
    for reading in parser.readings(category):
        try:
            meanings.add(tuple(map(resolve, reading)))
        except Unsure as unsure:
            doubt = unsure
    if len(meanings) > 1:
        raise Unsure("it can be read in two ways")
    if doubt is not None and not meanings:
        raise doubt
    if not meanings:
        return None
    return tuple(a if a.text else replace(a, text=parser.text) for a in meanings.pop())


GRAMMAR.on_change.append(read.cache_clear)
