"""Writing the user's files so that nothing is lost: whole or not at all, and the old text kept."""

import hashlib
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from msgspec import Struct

from manaquest.library.text_files import decode_text
from manaquest.storage.store import StoreError

MOST_EARLIER: Final = 30


class EarlierText(Struct, frozen=True):
    """`replaced` is in seconds since 1970."""

    replaced: float
    text: str


class WriteError(StoreError):
    """Of one file. Others may have been written before it."""

    def __str__(self) -> str:
        return f"{self.cause}."


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


@contextmanager
def plain_errors(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(f"{name} could not be written: {error.strerror or error}") from error


def write_whole(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the old file."""
    with plain_errors(path.name):
        path.parent.mkdir(parents=True, exist_ok=True)
        fresh = path.with_name(f".{secrets.token_hex(8)}.part")
        try:
            with fresh.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            fresh.replace(path)
        finally:
            fresh.unlink(missing_ok=True)


class Attic:
    """The last texts of each file that were saved over, thrown away or deleted."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "studio" / "earlier"

    def keep(self, name: str, data: bytes) -> None:
        kept = self._kept(name)
        if not kept or kept[0].read_bytes() != data:
            later = int(kept[0].stem) + 1 if kept else 0  # Some clocks are coarse.
            write_whole(self._of(name) / f"{max(time.time_ns(), later)}.txt", data)
            for old in kept[MOST_EARLIER - 1 :]:
                old.unlink()

    def texts(self, name: str) -> list[EarlierText]:
        """The latest first."""
        return [
            EarlierText(int(path.stem) / 1e9, decode_text(path.read_bytes(), path.name))
            for path in self._kept(name)
        ]

    def _of(self, name: str) -> Path:
        return self._folder / f"{Path(name).stem[:60]}-{digest(name)[:8]}"

    def _kept(self, name: str) -> list[Path]:
        paths = (path for path in self._of(name).glob("*.txt") if path.stem.isdecimal())
        return sorted(paths, key=lambda path: -int(path.stem))
