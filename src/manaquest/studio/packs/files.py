"""A pack's own file: JSON that holds texts by name, and nothing else. A pack in hand is sound."""

import re
import unicodedata
from pathlib import PurePosixPath
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from manaquest.cards.errors import InputError
from manaquest.library.decks import DECK_SUFFIXES
from manaquest.library.text_files import LARGEST_FILE, decode_text, tidy_text
from manaquest.studio.shelving import WINDOWS_DEVICE

FORMAT: Final = "manaquest-pack"
VERSION: Final = 1
SUFFIX: Final = ".manaquest-pack.json"
MOST_FILES: Final = 200
MOST_BYTES_A_FILE: Final = 500_000
DEEPEST: Final = 4
_PART: Final = re.compile(r"""[^.\s<>:"/\\|?*][^<>:"/\\|?*]{0,99}(?<![.\s])""")


class PackedFile(Struct, frozen=True):
    """`name` is its path within the content folder."""

    name: str
    text: str

    @property
    def is_content(self) -> bool:
        return self.name.endswith(".toml")


class Pack(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: Annotated[int, Meta(ge=1)] = VERSION
    title: str = ""
    files: tuple[PackedFile, ...]


class _Label(Struct):
    format: object = None
    version: object = None


def write_pack(pack: Pack) -> bytes:
    """What could not be read back is refused here."""
    data = msgspec.json.format(msgspec.json.encode(pack)) + b"\n"
    read_pack(data, "The pack")
    return data


def read_pack(data: bytes, name: str) -> Pack:
    if len(data) > LARGEST_FILE:
        raise InputError(f"{name} is over 5 MB, which is the most that a pack may be.")
    try:
        text = decode_text(data, name).strip("\0\x1a")
        label = msgspec.json.decode(text, type=_Label)
        if label.format != FORMAT:
            raise InputError(f'{name} is no pack of content: its "format" is not "{FORMAT}".')
        if isinstance(label.version, int) and label.version > VERSION:
            newest = f"this Manaquest reads up to {VERSION}. Upgrade it."
            raise InputError(f"{name} is a pack of version {label.version}, and {newest}")
        pack = msgspec.json.decode(text, type=Pack)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{name} is no pack of content, or is damaged: {error}.") from None
    if fault := _fault(pack):
        raise InputError(f"{name} {fault}")
    files = tuple(PackedFile(each.name, tidy_text(each.text)) for each in pack.files)
    return Pack(title=" ".join(tidy_text(pack.title).split())[:200], files=files)


def same_file_key(name: str) -> str:
    """Some disks tell neither capitals nor the spellings of an accent apart."""
    return unicodedata.normalize("NFC", name).casefold()


def _fault(pack: Pack) -> str | None:
    if not 0 < len(pack.files) <= MOST_FILES:
        return f"has {len(pack.files):,} files, and a pack has from 1 to {MOST_FILES}."
    seen = set()
    for file in pack.files:
        shown = msgspec.json.encode(file.name[:120]).decode()
        if not _is_plain(file.name):
            rule = f"A name is a plain path within the content folder, at most {DEEPEST} deep."
            return f"has a file called {shown}. {rule}"
        if not (file.is_content or file.name.lower().endswith(DECK_SUFFIXES)):
            return f"has a file called {shown}, which is neither content nor a deck list."
        if len(file.text.encode()) > MOST_BYTES_A_FILE:
            return (
                f"has {shown}, which is over the {MOST_BYTES_A_FILE // 1000} KB of a packed file."
            )
        if same_file_key(file.name) in seen:
            return f"has two files called {shown}."
        seen.add(same_file_key(file.name))
    if both := seen & {str(e) for name in seen for e in PurePosixPath(name).parents}:
        return f'has "{min(both)}" as both a file and a folder.'
    return None


def _is_plain(name: str) -> bool:
    """On every system."""
    parts = name.split("/")
    return (
        len(parts) <= DEEPEST
        and name.isprintable()
        and all(_PART.fullmatch(part) for part in parts)
        and not any(WINDOWS_DEVICE.fullmatch(e.partition(".")[0].strip().lower()) for e in parts)
    )
