"""The form of a kind of file, worked out from its type, so that a new field needs no new form."""

import inspect as python
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from manaquest.library.content.marks import Mark, mark_of
from manaquest.library.content.reader import Content

Control = Literal[
    "text", "prose", "rules", "card", "cards", "names", "number", "flag", "choice", "loose",
    "list", "table", "map", "either", "other",
]  # fmt: skip

_SCALARS: Final = (inspect.IntType, inspect.FloatType, inspect.BoolType, inspect.StrType)
_OF_THE_FILE: Final = ("format_version",)


class FormField(Struct, frozen=True, kw_only=True):
    """One key, and how it is edited.

    `parts` are a table's fields, the one item of a list or a map, or the ways of an `either`.
    A `loose` value is a number if it reads as one, and else text. An `other` is edited as TOML.
    `default` is what a missing key comes to, and `blank` is a new value to start from.
    `kinds` and `type_line` are as in `Mark`.
    """

    control: Control
    key: str = ""
    label: str = ""
    help: str = ""
    required: bool = False
    house_rule: bool = False
    default: Any = None
    blank: Any = ""
    low: float | None = None
    high: float | None = None
    choices: tuple[str | int, ...] = ()
    kinds: tuple[str, ...] = ()
    type_line: str = ""
    parts: tuple["FormField", ...] = ()


def form_of(kind: type[Content]) -> FormField:
    """Its `cards` come last, since most files are about something else."""
    form = _field(inspect.type_info(kind), Mark(), ())
    parts = (part for part in form.parts if part.key not in _OF_THE_FILE)
    return replace(form, parts=tuple(sorted(parts, key=lambda part: part.key == "cards")))


def _field(shape: inspect.Type, mark: Mark, within: tuple[type, ...]) -> FormField:
    match shape:
        case inspect.Metadata():
            field = _field(shape.type, mark_of(shape) or mark, within)
            said = shape.extra_json_schema or {}
            title, help = said.get("title", ""), said.get("description", field.help)
            return replace(field, label=title, help=help, house_rule=bool(title))
        case _ if mark.holds == "cards":
            return FormField(control="cards")
        case inspect.StrType():
            return FormField(control=mark.holds, kinds=mark.kinds, type_line=mark.type_line)
        case inspect.IntType() | inspect.FloatType():
            return FormField(control="number", low=shape.ge, high=shape.le, blank=shape.ge or 0)
        case inspect.BoolType():
            return FormField(control="flag", blank=False)
        case inspect.LiteralType():
            return _choice(shape.values)
        case inspect.EnumType():
            return _choice(tuple(each.value for each in shape.cls))
        case inspect.CollectionType():
            return FormField(
                control="list", parts=(_field(shape.item_type, mark, within),), blank=[]
            )
        case inspect.DictType():
            return FormField(
                control="map", parts=(_field(shape.value_type, mark, within),), blank={}
            )
        case inspect.StructType() if shape.cls not in within:
            return _table(shape, (*within, shape.cls))
        case inspect.UnionType():
            ways = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
            parts = tuple(_field(each, mark, within) for each in ways)
            if len(parts) == 1:
                return parts[0]
            if sum(isinstance(each, _SCALARS) for each in ways) > 1:
                return FormField(control="loose")
            return FormField(control="either", parts=parts, blank=parts[0].blank)
    return FormField(control="other")


def _choice(values: tuple[Any, ...]) -> FormField:
    return FormField(control="choice", choices=values, blank=values[0])


def _table(shape: inspect.StructType, within: tuple[type, ...]) -> FormField:
    parts = []
    for each in shape.fields:
        field = _field(each.type, Mark(), within)
        made = each.default_factory
        default = each.default if made is msgspec.NODEFAULT else made()
        parts.append(
            replace(
                field,
                key=each.encode_name,
                label=field.label or each.encode_name.replace("_", " ").capitalize(),
                required=each.required,
                default=None if each.required else _plain(default),
            )
        )
    parts.sort(key=lambda part: part.key != "name")
    blank = {part.key: part.blank for part in parts if part.required}
    if shape.tag_field:
        blank = {shape.tag_field: shape.tag} | blank
    help = python.cleandoc(shape.cls.__doc__ or "").partition("\n\n")[0].replace("\n", " ")
    return FormField(control="table", help=help, parts=tuple(parts), blank=blank)


def _plain(default: object) -> object:
    """A table's own defaults are those of its fields."""
    return {} if isinstance(default, Struct) else msgspec.to_builtins(default)
