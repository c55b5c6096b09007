"""What `manaquest check` says of a text, with the place of each remark in its form."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from manaquest.cards.errors import InputError
from manaquest.formats.checking import check_text, content_kinds
from manaquest.library.content.lines import KeyPath, key_lines
from manaquest.library.content.shelf import stated_kind
from manaquest.library.library import Library
from manaquest.library.names import one_of
from manaquest.studio.documents import document_of, faces_in
from manaquest.studio.wordings import advice_for


class ContentRemark(Struct, frozen=True):
    """A `fault` keeps the file from being played. `line` is 0 for a remark on another file."""

    text: str
    fault: bool = False
    line: int = 0
    path: tuple[str | int, ...] = ()


def remarks_on(library: Library, text: str, file: Path) -> list[ContentRemark]:
    """`file` is where the text is to be kept."""
    try:
        said, fault = check_text(library, text, file), False
    except InputError as error:
        said, fault = [str(error)], True
    lines = key_lines(text) if said and document_of(text) is not None else {}
    remarks = []
    for message in said:
        found = re.match(rf"{re.escape(str(file))}(?:, line (\d+))?: ", message)
        line = int(found[1] or 1) if found else 0
        words = message[found.end() :] if found else message
        words = words[:1].upper() + words[1:] if found else words
        words = words.replace(f"{library.shelf.own_folder}{os.sep}", "")
        remarks.append(ContentRemark(words, fault, line, _path_at(lines, line)))
    return remarks


def hints_for(text: str, name: str) -> Iterator[str]:
    """Wordings that work, for the unread phrases that the text itself has written."""
    kind, document = content_kinds().get(stated_kind(text)), document_of(text)
    if kind is None or document is None:
        return
    lines = key_lines(text)
    for path, face in faces_in(kind.type, document):
        for advice in advice_for(face):
            if phrases := [each.phrase for each in advice.wordings]:
                yield f'{name}, line {lines[path]}: for "{advice.unread}", try {one_of(phrases)}'


def _path_at(lines: dict[KeyPath, int], line: int) -> KeyPath:
    """The value that a line is of. Where it holds several, what holds those."""
    start = max((each for each in lines.values() if each <= line), default=0)
    here = [path for path, each in lines.items() if each == start]
    leaves = [e for e in here if not any(other[:-1] == e for other in here)]
    shared: list[str | int] = []
    for keys in zip(*leaves, strict=False):
        if len(set(keys)) > 1:
            break
        shared.append(keys[0])
    return tuple(shared)
