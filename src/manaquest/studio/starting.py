"""New files: a small sound one of each kind to start from, or a copy."""

from collections.abc import Collection
from pathlib import Path
from typing import Final

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import format_names, offering
from manaquest.formats.checking import content_kinds
from manaquest.library.content.reader import FORMAT_VERSION
from manaquest.library.content.shelf import Shelf
from manaquest.library.names import one_of
from manaquest.library.text_files import read_text
from manaquest.studio.documents import document_of, lent_names
from manaquest.studio.editing import FormEdit, edited
from manaquest.studio.forms import FormField, form_of
from manaquest.studio.shelving import shelve

STARTERS: Final = Path(__file__).with_name("starters")


def format_for(kind: str) -> str:
    """The format that plays files of this kind, if one does."""
    types = ((name, offering(name).content_type) for name in format_names())
    return next((name for name, played in types if played and played.kind_name() == kind), "")


def starter(shelf: Shelf, kind: str) -> str:
    """A kind of another package starts from its format's usual content, or from its bare keys."""
    kinds = content_kinds()
    if kind not in kinds:
        raise InputError(f'No kind of content is called "{kind}". Choose {one_of(kinds)}.')
    if (own := STARTERS / f"{kind}.toml").exists():
        return read_text(own)
    usual = (format := format_for(kind)) and offering(format).default_content
    if usual and usual in shelf.of_kind(kind):
        return read_text(shelf.find(kind, usual))
    keys = {"kind": kind, "format_version": FORMAT_VERSION} | form_of(kinds[kind].type).blank
    return edited("", (FormEdit((key,), value) for key, value in keys.items()))


def borrower_of(kind: str) -> tuple[str, FormField] | None:
    """The played kind, and its list, that may name what this kind lends: traps, for one."""
    for name, each in content_kinds().items():
        for field in form_of(each.type).parts if format_for(name) else ():
            ways = [way for item in field.parts for way in (item, *item.parts)]
            if field.control == "list" and any(kind in way.kinds for way in ways):
                return name, field
    return None


def borrowing(shelf: Shelf, kind: str, text: str) -> tuple[str, str]:
    """The kind and the text of a starter that also uses all that this text lends."""
    borrower = borrower_of(kind)
    if borrower is None:
        raise InputError(f"No other file can be made around one of {kind}.")
    name, field = borrower
    start = starter(shelf, name)
    listed = (document_of(start) or {}).get(field.key, []) if field.required else []
    lent = lent_names(kind, document_of(text) or {})
    return name, edited(start, [FormEdit((field.key,), [*listed, *lent])])


def begin(shelf: Shelf, kind: str, title: str, text: str, reserved: Collection[str] = ()) -> str:
    """The name of the new file, which has this text under this title."""
    if not (title := " ".join(title.split())):
        raise InputError("Give it a title.")
    if document_of(text) is not None:
        text = edited(text, [FormEdit(("title",), title)])
    return f"{shelve(shelf, title, text, kind, reserved)}.toml"
