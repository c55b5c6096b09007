"""Finds content by kind and id: what is built in, and what is in the user's data folder."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from manaquest.cards.errors import InputError
from manaquest.library.content.reader import C, Source, read_content
from manaquest.library.folders import BUILT_IN_CONTENT
from manaquest.library.names import did_you_mean, nearest, one_of
from manaquest.library.text_files import read_text

_KIND = re.compile(r"""^[ \t]*["']?kind["']?[ \t]*=[ \t]*["']([\w-]+)["']""", re.MULTILINE)


class Shelved(NamedTuple):
    """A content file. Its id is its name without `.toml`; `kind` is empty if it names none."""

    kind: str
    id: str
    path: Path
    built_in: bool


def stated_kind(text: str) -> str:
    """The kind that a file claims, found without parsing it, so that a broken file has one too."""
    match = _KIND.search(text)
    return match[1] if match else ""


def is_id(word: str) -> bool:
    """Whether it has the shape of one, and not that of a path."""
    return bool(re.fullmatch(r"[^./\\]{0,60}", word))


def beneath(folder: Path, name: str) -> Path:
    """Content is passed around, and must not be a way to read the rest of a player's disk."""
    file = folder / name.replace("\\", "/")
    if not name.isprintable() or not Path(os.path.realpath(file)).is_relative_to(folder.resolve()):
        raise InputError(f'"{name}" must be in the folder of this file, or beneath it.')
    return file


def _shelved_in(folder: Path) -> Iterator[Shelved]:
    for path in sorted(folder.rglob("[!.]*.toml")):
        try:
            kind = stated_kind(read_text(path))
        except InputError:
            kind = ""
        yield Shelved(kind, path.stem, path, folder is BUILT_IN_CONTENT)


@cache
def built_in() -> tuple[Shelved, ...]:
    return tuple(_shelved_in(BUILT_IN_CONTENT))


class Shelf:
    """A built-in id always means the built-in file."""

    def __init__(self, own_folder: Path) -> None:
        self.own_folder = own_folder

    def __iter__(self) -> Iterator[Shelved]:
        yield from built_in()
        yield from _shelved_in(self.own_folder)

    def of_kind(self, kind: str) -> dict[str, Shelved]:
        found: dict[str, Shelved] = {}
        for item in self:
            if item.kind == kind:
                found.setdefault(item.id, item)
        return found

    def find(self, kind: str, content_id: str) -> Path:
        """The file with this id. It is never taken as a path, so it may come from a browser."""
        known = self.of_kind(kind)
        if item := known.get(content_id) or known.get(content_id.lower()):
            return item.path
        for item in self:
            if item.id == content_id and not item.kind:
                return item.path  # Reading it will say what is wrong with it.
        hint = did_you_mean(nearest(content_id, known))
        hint = hint or (f" Choose {one_of(known)}." if known else "")
        noun = f"file of {kind}" if kind.endswith("s") else kind
        raise InputError(f'No {noun} is called "{content_id}".{hint}')

    def locate(self, kind: str, id_or_file: str | Path, folder: Path = Path()) -> Path:
        """The file with this id, or else at this path from `folder`."""
        word = str(id_or_file)
        is_bare = isinstance(id_or_file, str) and is_id(word)
        if is_bare and (word in self.of_kind(kind) or not (folder / word).is_file()):
            return self.find(kind, word)
        return folder / id_or_file

    def read(self, kind: type[C], id_or_file: str | Path) -> Source[C]:
        return read_content(self.locate(kind.kind_name(), id_or_file), kind)
