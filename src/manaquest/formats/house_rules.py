"""House rules: the fields of a content file that a table may change. Each has a `title`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct, inspect
from msgspec.structs import fields, replace

from manaquest.cards.errors import InputError
from manaquest.library.names import did_you_mean, nearest, one_of

C = TypeVar("C", bound=Struct)


class HouseRule(Struct, frozen=True):
    """One field of a form. `value` is the content's own, or None where `help` gives the default."""

    key: str
    label: str
    help: str
    kind: Literal["number", "switch", "choice", "text"]
    value: bool | int | str | None = None
    low: int | None = None
    high: int | None = None
    choices: tuple[str, ...] = ()

    @property
    def wanted(self) -> str:
        if self.kind == "number":
            return f"a whole number from {self.low} to {self.high}"
        words = {"switch": "true or false", "text": "a number or text"}
        return words.get(self.kind) or one_of(self.choices)


def titled(title: str, description: str) -> Meta:
    """What marks a field as a house rule."""
    return Meta(title=title, description=description)


def house_rules_of(content: Struct) -> list[HouseRule]:
    values = ((rule, getattr(content, key)) for key, rule in _declared(type(content)).items())
    return [
        replace(rule, value=", ".join(value) if isinstance(value, tuple) else value)
        for rule, value in values
    ]


def with_house_rules(content: C, changes: Mapping[str, object]) -> C:
    """Values may be text, as a form or a command line gives them."""
    declared = _declared(type(content))
    types = {field.name: field.type for field in fields(content)}
    changed = {}
    for key, value in changes.items():
        if key not in declared:
            hint = did_you_mean(nearest(key, declared)) or f" There are: {', '.join(declared)}."
            raise InputError(f'No house rule is called "{key}".{hint}')
        if isinstance(value, str) and isinstance(getattr(content, key), tuple):
            value = [word.strip() for word in value.split(",") if word.strip()]
        try:
            changed[key] = msgspec.convert(value, types[key], strict=False)
        except msgspec.ValidationError:
            wanted = declared[key].wanted
            raise InputError(f'The house rule "{key}" must be {wanted}, not "{value}".') from None
    return replace(content, **changed)


@cache
def _declared(kind: type[Struct]) -> dict[str, HouseRule]:
    shape: Any = inspect.type_info(kind)
    hints = get_type_hints(kind)
    return {
        field.name: _rule(field.name, words, field.type.type, hints[field.name])
        for field in shape.fields
        if "title" in (words := getattr(field.type, "extra_json_schema", None) or {})
    }


def _rule(key: str, words: dict[str, str], shape: inspect.Type, hint: object) -> HouseRule:
    rule = HouseRule(key, words["title"], words["description"], "text")
    members = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    match [member for member in members if not isinstance(member, inspect.NoneType)]:
        case [inspect.BoolType()]:
            return replace(rule, kind="switch")
        case [inspect.IntType(ge=low, le=high)]:
            return replace(rule, kind="number", low=low, high=high)
        case [inspect.LiteralType()]:  # Its own values are sorted.
            return replace(rule, kind="choice", choices=get_args(hint))
    return rule
