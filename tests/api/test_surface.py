"""The public names are kept for ever. Lines may be added to surface.txt, and none changed."""

import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

import manaquest
from manaquest import seams
from tests.support.manual import DOCS, members

MEMBERS = members("python.md") | members("new-format.md")
PUBLIC = {name: getattr(module, name) for module in (manaquest, seams) for name in module.__all__}
MADE_BY_USERS = ("Card", "Face", "Deck", "Seat", "Outcome")
SET_IN_INIT = {"state": "GameState", "players": "list[Player]", "permanents": "list[GameObject]"}
"""Of `Game`, where they have no annotation."""
OF_PYTHON = {"Callable", "ClassVar", "Iterable", "Literal", "Mapping", "None", "Path", "Self"}


def plain(text):
    """Without modules or quotes, which differ between versions of Python."""
    text = re.sub(r"<class '(.*?)'>", r"\1", str(text)).replace("'", "")
    return re.sub(r"\b(?:[a-z_]+\.)+", "", text)


def described(kind, name):
    if issubclass(kind, Struct) and name in kind.__struct_fields__:
        (field,) = (each for each in fields(kind) if each.name == name)
        shown = kind.__name__ in MADE_BY_USERS and field.default is not NODEFAULT
        return f": {plain(field.type)}" + f" = {field.default!r}" * shown
    for base in kind.__mro__:
        if hint := inspect.get_annotations(base).get(name):
            return f": {plain(hint)}"
    if kind is seams.Game and name in kind.__init__.__code__.co_names:
        return f": {SET_IN_INIT[name]}"
    member = getattr(kind, name)
    if isinstance(member, property):
        return f": {plain(inspect.signature(member.fget).return_annotation)}"
    return plain(inspect.signature(member))


def surface():
    for name, each in PUBLIC.items():
        if inspect.isfunction(each):
            yield name + plain(inspect.signature(each))
        elif name == "Bot":
            yield f"Bot = {plain(each)}"
        else:
            yield f"{name}({', '.join(each.__struct_fields__)})" if name in MADE_BY_USERS else name
            yield from (f"{name}.{e}{described(each, e)}" for e in MEMBERS.get(name, ()))


def test_the_names_and_signatures_are_pinned():
    pinned = Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines()
    assert list(surface()) == pinned


def test_no_signature_names_a_private_type():
    named = set(re.findall(r"\b[A-Z]\w+", "\n".join(surface())))
    assert named - OF_PYTHON - {"Sequence", "True", "False"} == set(PUBLIC) - _functions()


def _functions():
    return {name for name, each in PUBLIC.items() if inspect.isfunction(each)}


@pytest.mark.parametrize("name", members("python.md"))
def test_the_manual_lists_all_that_a_type_of_the_api_has(name):
    assert {each for each in dir(PUBLIC[name]) if not each.startswith("_")} == set(MEMBERS[name])


def test_the_manual_has_each_name():
    for module, page in ((manaquest, "python.md"), (seams, "new-format.md")):
        text = (DOCS / page).read_text("utf-8")
        assert [name for name in module.__all__ if not re.search(rf"`{name}[`(]", text)] == []


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "python.md"), False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_importing_the_package_loads_nothing_else():
    code = "import sys, manaquest; print([m for m in sys.modules if m.startswith('manaquest')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "['manaquest']\n"
    assert not hasattr(manaquest, "Library")
