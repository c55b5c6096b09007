"""A content file as plain tables and lists, which may not fit its type yet."""

import tomllib
from collections.abc import Iterator, Mapping
from typing import Any, Final, NamedTuple

from msgspec import inspect

from manaquest.cards.card import Face
from manaquest.library.content.cards import FaceSpec
from manaquest.library.content.lines import KeyPath
from manaquest.library.content.marks import Mark, mark_of
from manaquest.library.content.reader import Content

Document = dict[str, Any]
DEEPEST: Final = 50
"""No form goes so deep, and far deeper could not be sent as JSON."""


class Words(NamedTuple):
    """One string of a document, and the table that it is in."""

    path: KeyPath
    mark: Mark
    text: str
    table: Mapping[str, Any]


def document_of(text: str) -> Document | None:
    try:
        document = tomllib.loads(text)
        return document if _depth(document) <= DEEPEST else None
    except (ValueError, RecursionError):
        return None


def words_in(kind: type[Content], document: Document) -> Iterator[Words]:
    return _words(inspect.type_info(kind), document, (), Mark(), document)


def faces_in(kind: type[Content], document: Document) -> Iterator[tuple[KeyPath, Face]]:
    """All that is written in Magic English: cards, traps, rooms and so on."""
    for words in words_in(kind, document):
        if words.mark.holds == "rules":
            yield words.path, face_of(words.table, words.text, words.mark.type_line)


def face_of(table: Mapping[str, Any], text: str, type_line: str = "") -> Face:
    """As much of a face as has been written so far."""
    facts = {key: str(table.get(key) or "") for key in ("name", "type", "cost", "color")}
    sizes = {key: str(table[key]) for key in ("power", "toughness", "loyalty") if key in table}
    return FaceSpec(**facts | sizes | {"text": text, "type": type_line or facts["type"]}).face()


def lent_names(kind: str, document: Document) -> list[str]:
    """What other files may name: a file of traps lends its `traps`, and so on."""
    lent = document.get(kind)
    tables = (each for each in lent if isinstance(each, dict)) if isinstance(lent, list) else ()
    return [str(table["name"]) for table in tables if "name" in table]


def _depth(value: object) -> int:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, parts), default=0)


def _words(
    shape: inspect.Type, value: object, path: KeyPath, mark: Mark, table: Mapping[str, Any]
) -> Iterator[Words]:
    if isinstance(shape, inspect.Metadata):
        yield from _words(shape.type, value, path, mark_of(shape) or mark, table)
    elif isinstance(shape, inspect.UnionType):
        for member in shape.types:
            yield from _words(member, value, path, mark, table)
    elif isinstance(shape, inspect.StructType) and isinstance(value, dict):
        for field in shape.fields:
            key = field.encode_name
            yield from _words(field.type, value.get(key), (*path, key), Mark(), value)
    elif isinstance(shape, inspect.DictType) and isinstance(value, dict):
        for key, item in value.items():
            yield from _words(shape.value_type, item, (*path, key), mark, table)
    elif isinstance(shape, inspect.CollectionType) and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _words(shape.item_type, item, (*path, index), mark, table)
    elif isinstance(shape, inspect.StrType) and isinstance(value, str):
        yield Words(path, mark, value, table)
