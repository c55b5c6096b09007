from typing import Literal

import pytest
from msgspec import Struct, inspect

from manaquest.server import typescript


def test_the_clients_types_are_current():
    written = typescript.TARGET.read_text(encoding="utf-8")
    assert written == typescript.source(), "run `python -m manaquest.server.typescript`"


def test_a_tagged_struct_becomes_an_interface():
    class Roll(Struct, tag_field="kind", tag="roll"):
        faces: tuple[int | None, ...]
        seats: dict[int, tuple[str, bool]]
        die: Literal["d6", "planar"]

    assert typescript.interface(inspect.type_info(Roll)).splitlines() == [
        "export interface Roll {",
        '  readonly kind: "roll";',
        "  readonly faces: ReadonlyArray<number | null>;",
        "  readonly seats: Readonly<Record<number, readonly [string, boolean]>>;",
        '  readonly die: "d6" | "planar";',
        "}",
    ]


def test_a_type_that_the_client_cannot_read_is_refused():
    with pytest.raises(TypeError, match="cannot hold"):
        typescript.expression(inspect.type_info(bytes))
