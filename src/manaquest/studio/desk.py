"""The user's content files, and the unsaved draft of each.

A file is known by its `name`, its path within the content folder. No name leads out of that folder,
so one may come from a browser.
"""

import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal

import msgspec
from msgspec import Struct

from manaquest.cards.errors import InputError
from manaquest.formats.checking import parse_any
from manaquest.library.library import Library
from manaquest.library.text_files import LARGEST_FILE, read_text, tidy_text
from manaquest.studio.keeping import Attic, digest, plain_errors, write_whole

DRAFT_VERSION: Final = 1
Standing = Literal["saved", "draft", "outdated", "deleted"]
"""An `outdated` draft was begun on another text than the file now has."""


class ChangedOutside(InputError):
    pass


class Draft(Struct, frozen=True):
    """`base` is the digest of the file's text when the draft was begun."""

    name: str
    text: str
    base: str
    version: int = DRAFT_VERSION


class _Versioned(Struct):
    version: int


class Desk:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._drafts = library.folder / "studio" / "drafts"
        self._lock = threading.RLock()
        self.attic = Attic(library.folder)

    def names(self) -> list[str]:
        return sorted({*self._files(), *(draft.name for draft in self._all_drafts())})

    def path(self, name: str) -> Path:
        if name not in self._files() and self._draft(name) is None:
            raise InputError(f'No file of yours is called "{name[:200]}".')
        return self._library.shelf.own_folder / name

    def open(self, name: str) -> tuple[Draft, Standing]:
        with self._lock:
            saved, draft = self.saved_text(name), self._draft(name)
        if saved is None:
            assert draft
            return draft, "deleted"
        if draft is None or draft.text == saved:
            return Draft(name, saved, digest(saved)), "saved"
        return draft, "draft" if draft.base == digest(saved) else "outdated"

    def saved_text(self, name: str) -> str | None:
        path = self.path(name)
        return read_text(path) if path.exists() else None

    def write(self, name: str, text: str, base: str, seen: str) -> None:
        """`seen` is the digest of the text that was changed. Another window's draft is kept too."""
        if len(text.encode()) > LARGEST_FILE:
            raise InputError("The text is over 5 MB, which is too large for a content file.")
        with self._lock:
            if digest(text) == seen:
                return
            if name not in self._files():
                _check_name(name)
            if (other := self._draft(name)) and seen != digest(other.text) != digest(text):
                self.attic.keep(name, other.text.encode())
            if name not in self._files() or text != self.saved_text(name):
                self._store(Draft(name, text, base))
            else:
                self._forget(name)

    def save(self, name: str, seen: str, over: str | None = None) -> None:
        """An outdated draft is saved only `over` the very text that the file now has.

        Only what can be read as content is saved, since a broken file of cards stops all play.
        """
        with self._lock:
            draft, standing = self.open(name)
            if digest(draft.text) != seen or (
                standing == "outdated" and over != self.saved_text(name)
            ):
                raise ChangedOutside(
                    f"{name} was changed outside the studio. Choose which to keep."
                )
            if standing != "saved":
                parse_any(text := tidy_text(draft.text), Path(name))
                path = self.path(name).resolve()
                old = path.read_bytes() if path.exists() else b""
                if old:
                    self.attic.keep(name, old)
                write_whole(path, text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode())
            self._forget(name)
        self._library.refresh()

    def discard(self, name: str) -> None:
        with self._lock:
            if draft := self._draft(name):
                self.attic.keep(name, draft.text.encode())
            self._forget(name)

    def delete(self, name: str) -> None:
        """Its text stays as a draft, until that is discarded."""
        with self._lock, plain_errors(name):
            draft, standing = self.open(name)
            self._store(draft)
            if standing != "deleted":
                self.attic.keep(name, self.path(name).read_bytes())
                self.path(name).unlink()
        self._library.refresh()

    def _files(self) -> list[str]:
        shelf = self._library.shelf
        return [e.path.relative_to(shelf.own_folder).as_posix() for e in shelf if not e.built_in]

    def _all_drafts(self) -> Iterator[Draft]:
        for path in self._drafts.glob("*.json"):
            with suppress(InputError):
                yield _read(path)

    def _draft(self, name: str) -> Draft | None:
        path = self._draft_path(name)
        return _read(path) if path.exists() else None

    def _store(self, draft: Draft) -> None:
        write_whole(self._draft_path(draft.name), msgspec.json.encode(draft))

    def _forget(self, name: str) -> None:
        self._draft_path(name).unlink(missing_ok=True)

    def _draft_path(self, name: str) -> Path:
        return self._drafts / f"{digest(name)}.json"


def _check_name(name: str) -> None:
    """A draft may be begun of a file that has just been deleted outside."""
    parts = name.split("/")
    plain = name.isprintable() and name.endswith(".toml") and not {*name} & {*"\\:"}
    if not plain or len(name.encode()) > 255 or any(part[:1] in ("", ".") for part in parts):
        raise InputError(f'No file of yours is called "{name[:200]}".')


def _read(path: Path) -> Draft:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > DRAFT_VERSION:
            raise InputError(f"The draft {path} is from a newer Manaquest. Upgrade it.")
        return msgspec.json.decode(data, type=Draft)
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"The draft {path} cannot be read: {error}. Mend or remove it.") from error
