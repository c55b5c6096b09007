"""Putting a new file on the shelf, under an id made of its title."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

from manaquest.library.content.shelf import Shelf
from manaquest.studio.keeping import plain_errors

LONGEST_STEM: Final = 40
WINDOWS_DEVICE: Final = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def shelve(
    shelf: Shelf, title: str, text: str, kind: str = "encounter", reserved: Collection[str] = ()
) -> str:
    """Its new id. Nothing is overwritten, and the same text is not shelved twice.

    `reserved` are names of files that are not to be taken, though they may not be there.
    """
    taken = {item.id.lower(): item.path for item in shelf}
    stem, data = id_for(title, id_for(kind)), text.encode()
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    with plain_errors(f"{stem}.toml"):
        shelf.own_folder.mkdir(parents=True, exist_ok=True)
        return next(
            id
            for id in ids
            if (
                _holds(taken[id], data)
                if id in taken
                else f"{id}.toml" not in reserved and _create(shelf.own_folder / f"{id}.toml", data)
            )
        )


def id_for(title: str, otherwise: str = "encounter") -> str:
    """
    >>> id_for("../The Hollow of Éowyn!"), id_for("竜"), id_for("Con")
    ('the-hollow-of-eowyn', 'encounter', 'encounter')
    """
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))[:LONGEST_STEM].strip("-")
    return stem if stem and not WINDOWS_DEVICE.fullmatch(stem) else otherwise


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == data
    return False


def _create(path: Path, data: bytes) -> bool:
    """False if it is there already. A full disk leaves no half of a file."""
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return True
