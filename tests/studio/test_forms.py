from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from manaquest.formats.checking import check_text, content_kinds
from manaquest.library.content.marks import rules_text
from manaquest.library.content.reader import Content
from manaquest.library.library import Library
from manaquest.studio.documents import faces_in
from manaquest.studio.forms import form_of
from manaquest.studio.starting import borrowing, starter


class Tower(Struct, frozen=True):
    name: str
    spell: Annotated[str, rules_text("Sorcery")] = ""
    annexes: tuple["Tower", ...] = ()


class Siege(Content, frozen=True, kw_only=True, tag="siege"):
    towers: tuple[Tower, ...]
    walls: Annotated[int, Meta(ge=1, le=9, title="High walls", description="How many.")] = 3
    season: Literal["summer", "winter"] | None = None


def fields(form):
    return [form, *(each for part in form.parts for each in fields(part))]


def test_a_type_that_the_studio_has_never_seen_gets_a_form():
    found = {field.key: field for field in fields(form_of(Siege))}
    walls = found["walls"]
    assert (walls.control, walls.label, walls.low, walls.high) == ("number", "High walls", 1, 9)
    assert (walls.help, walls.default, walls.house_rule) == ("How many.", 3, True)
    assert found["season"].choices == ("summer", "winter")
    assert found["towers"].required
    assert found["towers"].parts[0].blank == {"name": ""}
    assert (found["spell"].control, found["spell"].type_line) == ("rules", "Sorcery")
    assert found["annexes"].parts[0].control == "other"


def test_its_marked_text_is_read_as_magic_english():
    ((path, face),) = faces_in(Siege, {"towers": [{"name": "Keep", "spell": "Scry 1."}]})
    assert (path, face.name, face.type_line) == (("towers", 0, "spell"), "Keep", "Sorcery")


@pytest.mark.parametrize("kind", content_kinds())
def test_every_kind_has_a_whole_form_and_a_sound_starter(kind, home):
    assert "other" not in {field.control for field in fields(form_of(content_kinds()[kind].type))}
    library = Library()
    assert check_text(library, starter(library.shelf, kind), home / "new.toml") == []


@pytest.mark.parametrize(("kind", "name"), [("traps", "Low Beam"), ("rooms", "Dripping Vault")])
def test_a_file_can_be_made_around_what_another_lends(kind, name, home):
    library = Library()
    (home / "content").mkdir()
    (home / "content/lent.toml").write_text(lent := starter(library.shelf, kind))
    _, text = borrowing(library.shelf, kind, lent)
    assert name in text
    assert check_text(library, text, home / "new.toml") == []
