"""The engine runs every type of node, reads each of its fields, and knows each Literal's values.

Only code that plays the game counts. That a bot or the grammar reads a field does not.
"""

import ast
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
from msgspec.structs import fields

import manaquest
from manaquest.cards import tree as t
from manaquest.engine import dispatch
from manaquest.engine.events import Event
from manaquest.engine.modifications import modifies
from manaquest.engine.replacement import replaces
from manaquest.formats.catalogue import format_names, offering
from tests.support.field_reads import field_reads, name_in

ROOT = Path(manaquest.__file__).resolve().parent
ONLOOKERS = {"perspective", "saving", "intent", "autopilot", "hints", "checking"}
TABLES = {
    t.Selector: dispatch.selects,
    t.Filter: dispatch.tests,
    t.Quantity: dispatch.counts,
    t.Condition: dispatch.decides,
    t.Effect: dispatch.performs,
    t.Replacement: replaces,
}
OTHERWISE = {
    "AddMana.by": "could produce",
    "ChooseWord.kind": "card type",
    "Measures.stat": "library",
    "Modal.fresh": "this turn",
    "StatOf.combine": "least",
    "StatOf.stat": "library",
    "Variety.quality": "basic land type",
}
"""The one value of a field that is what happens when it is none of the others."""
HANDED_ON = {"AddMana.until", "Apply.until", "SetDaylight.word", "Toll.deed"}
"""Fields whose values are read in one place and told apart in another."""

CARELESS = """
from typing import Literal
from manaquest.cards import tree as t
from manaquest.engine.dispatch import performs

class Sulk(t.Effect, frozen=True): ...
class Loom(t.Rule, frozen=True): ...
class Juggle(t.Effect, frozen=True):
    count: int
    zone: str
    style: Literal["high", "low"]

@performs(Juggle)
def juggle(game: object, effect: Juggle, other: t.Each) -> None:
    print(effect.count, other.zone, effect.style == "high")
"""


def playing_modules():
    paths = (path for part in ("engine", "formats") for path in (ROOT / part).rglob("*.py"))
    parts = {path.relative_to(ROOT.parent).with_suffix("").parts: path for path in paths}
    return {
        ".".join(words).removesuffix(".__init__"): path
        for words, path in parts.items()
        if ONLOOKERS.isdisjoint(words)
    }


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    """Those of every node type, with a careless format's among them. Mypy is run only once."""
    for name in format_names():
        offering(name)
    path = tmp_path_factory.mktemp("format").resolve() / "careless.py"
    path.write_text(CARELESS)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(path.parent)
        careless = import_module("careless")
    try:
        return faults_in(playing_modules() | {"careless": path})
    finally:
        del sys.modules["careless"], dispatch.performs[careless.Juggle]
        for name in ("Sulk", "Loom", "Juggle"):
            del t.NODE_TYPES[name]


def faults_in(modules):
    reads, paths = field_reads(modules), set(modules.values())
    named = {name_in(each) for path in paths for each in code_of(path)}
    found = []
    for name, kind in t.NODE_TYPES.items():
        if kind.__subclasses__() and kind.__module__.startswith("manaquest.cards.tree"):
            continue
        if not is_handled(kind, named):
            found.append(f"{name} has no handler")
        for field in fields(kind):
            readers = paths & {p for base in kind.__mro__ for p in reads[base.__name__, field.name]}
            if not readers and not (issubclass(kind, t.Rule) and field.name == "deed"):
                found.append(f"{name}.{field.name} is never read")
            known = known_values(kind, field.name, readers, modules)
            unknown = [value for value in values_of(field.type) if value not in known]
            found += [
                f"{name}.{field.name} may be {value!r}, which is ignored" for value in unknown
            ]
    return found


def is_handled(kind, named):
    """A rule, a cost or an ability has no table: the code that it bears on asks for it by name."""
    for base, table in TABLES.items():
        if issubclass(kind, base):
            return kind in table
    return kind.__base__ is t.Node or kind in modifies or kind.__name__ in named


def values_of(hint):
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    return [value for part in get_args(hint) for value in values_of(part)]


def known_values(kind, field, readers, modules):
    """The words in the modules that read a field, and in those that they import."""
    name = kind.__name__
    if name in ("Cant", "Can", "Must"):
        return {word for path in modules.values() for word in deeds(name.lower(), path)}
    imports = (getattr(each, "module", None) for path in readers for each in code_of(path))
    near = readers | {modules[module] for module in imports if module in modules}
    near = modules.values() if f"{name}.{field}" in HANDED_ON else near
    words = {each.value for path in near for each in code_of(path) if type(each) is ast.Constant}
    roles = Event.__struct_fields__ if field == "role" else ()
    return words | {*roles, OTHERWISE.get(f"{name}.{field}")}


def deeds(verb, path):
    """What a module asks about: `cant(game, "block", ...)`, or the topic "cant block"."""
    for each in code_of(path):
        if isinstance(each, ast.Call) and name_in(each.func) == verb:
            yield from (
                n.value for arg in each.args[1:2] for n in ast.walk(arg) if type(n) is ast.Constant
            )
        elif isinstance(each, ast.Constant) and str(each.value).startswith(f"{verb} "):
            yield each.value.removeprefix(f"{verb} ")


@cache
def code_of(path):
    """The syntax nodes of a module, but for the declarations of node types themselves."""
    statements = ast.parse(path.read_text()).body
    kept = (e for e in statements if not (isinstance(e, ast.ClassDef) and e.name in t.NODE_TYPES))
    return [each for statement in kept for each in ast.walk(statement)]


CARELESS_FAULTS = [
    "Sulk has no handler",
    "Loom has no handler",
    "Juggle.zone is never read",
    "Juggle.style may be 'low', which is ignored",
]


def test_nothing_in_the_tree_is_ignored(faults):
    ignored = [each for each in faults if each not in CARELESS_FAULTS]
    assert not ignored, "\n".join(ignored)


def test_a_careless_format_is_caught(faults):
    assert [each for each in faults if each in CARELESS_FAULTS] == CARELESS_FAULTS
