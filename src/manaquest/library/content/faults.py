"""Puts what is wrong with a content file in its writer's words."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

import msgspec
from msgspec import inspect

from manaquest.library.content.lines import KeyPath
from manaquest.library.names import did_you_mean, nearest, one_of

_TYPE_WORDS: Final = {
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list in [brackets]",
    "object": "a table of keys",
}
_LIMIT_WORDS: Final = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
_SYNTAX_FIXES: Final = {
    "Invalid value": 'Put text in straight "quotes", and write true and false in small letters.',
    "Expected '='": 'Write each line as key = "value", and start a comment with #.',
    "Cannot overwrite": "This key is given twice; keep one.",
    "Cannot declare": "This table is given twice; a list of tables takes [[double brackets]].",
    "Illegal character": 'Close the quotes, or use """three quotes""" for text of several lines.',
    "Unclosed array": "Put a comma between the items, and close the list with ].",
    "Unterminated string": "Close the quotes.",
    "Unescaped": "Write a backslash twice, or use 'single quotes'.",
    "Expected newline": "For text with \"quotes\" in it, put 'single quotes' around the whole.",
}


class Fault(NamedTuple):
    path: KeyPath
    message: str


def syntax_fault(error: tomllib.TOMLDecodeError, text: str) -> tuple[int, str]:
    """The line, and the message."""
    cause, _, place = str(error).rpartition(" (at ")
    line = re.match(r"line (\d+)", place)
    fix = "".join(f" {fix}" for start, fix in _SYNTAX_FIXES.items() if cause.startswith(start))
    number = int(line[1]) if line else text.rstrip().count("\n") + 1
    return number, f"this is not valid TOML ({cause[:1].lower()}{cause[1:]}).{fix}"


def unknown_words(shape: inspect.Type, value: object, path: KeyPath = ()) -> Iterator[Fault]:
    """Keys and choices that `shape` does not have, each with the nearest that it does."""
    match shape, value:
        case inspect.Metadata(), _:
            yield from unknown_words(shape.type, value, path)
        case inspect.UnionType(), _:
            for member in _possible_members(shape, value):
                yield from unknown_words(member, value, path)
        case inspect.StructType(), dict():
            assert isinstance(value, dict)
            fields = {field.encode_name: field.type for field in shape.fields}
            for key, item in value.items():
                if key in fields:
                    yield from unknown_words(fields[key], item, (*path, key))
                elif key != shape.tag_field:
                    yield Fault((*path, key), _unknown_key(key, list(fields), path))
        case inspect.CollectionType(), list():
            assert isinstance(value, list)
            for index, item in enumerate(value):
                yield from unknown_words(shape.item_type, item, (*path, index))
        case inspect.DictType(), dict():
            assert isinstance(value, dict)
            for key, item in value.items():
                yield from unknown_words(shape.value_type, item, (*path, key))
        case inspect.LiteralType(), _ if value not in shape.values:
            yield Fault(path, f"{_name(path)} must be {one_of(shape.values)}, not {_shown(value)}.")


def value_fault(error: msgspec.ValidationError, document: dict[str, Any]) -> Fault:
    cause, _, place = str(error).partition(" - at `$")
    path: KeyPath = ()
    value: Any = document
    for key, index in re.findall(r"\.([^.[`]+)|\[(\d+|\.\.\.)\]", place):
        if index == "...":  # msgspec does not say which key of a free table is at fault.
            return Fault(path, f"{_name(path)} holds a wrong value: {cause}.")
        path = (*path, key or int(index))
        value = value[path[-1]]
    if missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return Fault(path, f'"{missing[1]}" is missing. Add a line: {missing[1]} = ...')
    if expected := re.fullmatch(r"Expected `(.*)`, got `.*`", cause):
        words = [_TYPE_WORDS.get(word, word) for word in expected[1].split(" | ") if word != "null"]
        return Fault(path, f"{_name(path)} must be {' or '.join(words)}, not {_shown(value)}.")
    if limit := re.fullmatch(r"Expected `\w+`( of length)? ([<>]=?) (.*)", cause):
        bound = f"{_LIMIT_WORDS[limit[2]]} {limit[3]}"
        demand = f"have a length of {bound}" if limit[1] else f"be {bound}, not {_shown(value)}"
        return Fault(path, f"{_name(path)} must {demand}.")
    return Fault(path, f"{_name(path)}: {cause.rstrip('.')}." if path else cause)


def _possible_members(union: inspect.UnionType, value: object) -> Iterator[inspect.Type]:
    for member in union.types:
        if isinstance(member, inspect.LiteralType):
            if any(type(choice) is type(value) for choice in member.values):
                yield member
        elif isinstance(member, inspect.StructType) and member.tag_field:
            if isinstance(value, dict) and value.get(member.tag_field) == member.tag:
                yield member
        else:
            yield member


def _unknown_key(key: str, known: list[str], table: KeyPath) -> str:
    hint = did_you_mean(nearest(key, known)) or f" The keys here are {', '.join(known)}."
    where = f" in {_name(table)}" if table else ""
    return f'there is no key "{key}"{where}.{hint}'


def _name(path: KeyPath) -> str:
    key = next(key for key in reversed(path) if isinstance(key, str))
    return f'item {path[-1] + 1} of "{key}"' if isinstance(path[-1], int) else f'"{key}"'


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return msgspec.json.encode(value).decode()[:60]
