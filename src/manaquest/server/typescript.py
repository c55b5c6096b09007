"""Write the client's message types: `python -m manaquest.server.typescript`."""

import json
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from types import UnionType
from typing import Final

from msgspec import Struct, inspect

from manaquest.server import protocol

TARGET: Final = Path(__file__).parents[3] / "web" / "src" / "protocol.ts"
HEADER: Final = (
    "// Written by `python -m manaquest.server.typescript`. Do not edit.\n"
    "// The types are documented in src/manaquest/server/protocol/."
)


def expression(info: inspect.Type) -> str:
    """The TypeScript type of the JSON that msgspec writes for `info`."""
    match info:
        case inspect.StructType(cls=cls):
            return cls.__name__
        case inspect.UnionType(types=members):
            return " | ".join(map(expression, members))
        case inspect.LiteralType(values=values):
            return " | ".join(map(json.dumps, values))
        case inspect.VarTupleType(item_type=item):
            return f"ReadonlyArray<{expression(item)}>"
        case inspect.TupleType(item_types=items):
            return f"readonly [{', '.join(map(expression, items))}]"
        case inspect.DictType(key_type=key, value_type=value):
            return f"Readonly<Record<{expression(key)}, {expression(value)}>>"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.StrType():
            return "string"
        case inspect.BoolType():
            return "boolean"
        case inspect.NoneType():
            return "null"
        case inspect.AnyType():
            return "unknown"
    raise TypeError(f"a message cannot hold {info}")


def interface(info: inspect.StructType) -> str:
    tag = [] if info.tag is None else [(info.tag_field, json.dumps(info.tag))]
    fields = [*tag, *((field.encode_name, expression(field.type)) for field in info.fields)]
    body = "".join(f"  readonly {name}: {written};\n" for name, written in fields)
    return f"export interface {info.cls.__name__} {{\n{body}}}"


def is_message(value: object) -> bool:
    """A struct with subclasses only lends them its fields, and is never sent."""
    return isinstance(value, type) and issubclass(value, Struct) and not value.__subclasses__()


def source() -> str:
    """The whole of protocol.ts: an interface for each struct, and an alias for each union."""
    declarations: dict[str, str] = {}
    named: dict[str, object] = {}
    for module in walk_packages(protocol.__path__, f"{protocol.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if not (is_message(value) or isinstance(value, UnionType)):
                continue
            if named.setdefault(name, value) is not value:
                raise TypeError(f"two messages are called {name}")
            info = inspect.type_info(value)
            if isinstance(info, inspect.StructType):
                declarations[name] = interface(info)
            else:
                declarations[name] = f"export type {name} = {expression(info)};"
    return "\n\n".join([HEADER, *(declarations[name] for name in sorted(declarations))]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
