"""Streams the JSON objects out of a card file, however it is packed and laid out."""

import codecs
import gzip
import sys
import zipfile
import zlib
from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from typing import IO, Any, Final, cast

import ijson

from manaquest.library.text_files import unicode_encoding

_PACKERS: Final = {b"\xfd7zXZ\0": "lzma", b"BZh": "bz2"}
_CARD_LISTS_OF_A_DECK: Final = ("commander", "mainBoard", "sideBoard")


class DamagedFileError(Exception):
    """The message is the cause, as a clause."""


def objects_in(file: IO[bytes]) -> Iterator[Any]:
    """Each value that may be a card, a face or a token. The file is never held whole."""
    try:
        for stream in _unpacked(file):
            yield from _objects(stream)
    except ijson.JSONError as error:
        detail = error.args[0].decode(errors="replace") if _is_bytes(error) else str(error)
        if "premature EOF" in detail or "Incomplete" in detail:
            raise DamagedFileError("it is cut off") from error
        raise DamagedFileError(f"it is not valid JSON ({_gist(detail)})") from error
    except EOFError as error:
        raise DamagedFileError("it is cut off") from error
    except UnicodeError as error:
        raise DamagedFileError("it is not Unicode text; save it as UTF-8") from error
    except _unpacking_errors() as error:
        raise DamagedFileError(f"it cannot be unpacked ({error})") from error


def _unpacking_errors() -> tuple[type[Exception], ...]:
    errors = (OSError, zlib.error, zipfile.BadZipFile, RuntimeError, ImportError)
    return (*errors, sys.modules["lzma"].LZMAError) if "lzma" in sys.modules else errors


def _is_bytes(error: Exception) -> bool:
    return bool(error.args) and isinstance(error.args[0], bytes)


def _gist(detail: str) -> str:
    cause, _, rest = detail.partition("\n")
    near = " ".join(rest.partition("\n")[0].split())
    cause = cause.partition("error: ")[2].rstrip(".") or cause
    return f"{cause}, near: {near}" if near and near.isprintable() else cause


def _head(stream: IO[bytes]) -> bytes:
    head = stream.read(8)
    stream.seek(0)
    return head


def _unpacked(file: IO[bytes], depth: int = 0) -> Iterator[IO[bytes]]:
    """A browser may pack a packed file again, so packing nests."""
    head = _head(file)
    packer = next((name for magic, name in _PACKERS.items() if head.startswith(magic)), None)
    if depth > 3:
        raise DamagedFileError("it is packed too many times over")
    if head.startswith(b"PK"):
        archive = zipfile.ZipFile(file)
        members = [name for name in archive.namelist() if _is_card_file(name)]
        if not members:
            raise DamagedFileError("the archive holds no .json or .jsonl file")
        for name in members:
            yield from _unpacked(archive.open(name), depth + 1)
    elif head.startswith(b"\x1f\x8b"):
        yield from _unpacked(cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb")), depth + 1)
    elif packer:  # Some builds of Python lack these modules.
        yield from _unpacked(import_module(packer).open(file), depth + 1)
    else:
        yield file


def _is_card_file(member: str) -> bool:
    name = member.lower().removesuffix(".gz")
    return name.endswith((".json", ".jsonl", ".ndjson")) and not name.startswith("__macosx/")


class _Utf8:
    """A stream from its start, as UTF-8 with no byte order mark."""

    def __init__(self, stream: IO[bytes]) -> None:
        stream.seek(0)
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder(unicode_encoding(_head(stream)))()

    def read(self, size: int = -1) -> bytes:
        while data := self._stream.read(size):
            if text := self._decoder.decode(data).replace("\ufeff", ""):
                return text.encode()
        return b""


def _objects(stream: IO[bytes]) -> Iterator[Any]:
    place = _place_of_cards(stream)
    options = {"multiple_values": True, "use_float": True}
    if place != "data":
        yield from ijson.items(_Utf8(stream), place, **options)
        return
    for key, value in ijson.kvitems(_Utf8(stream), place, **options):
        if isinstance(value, dict) and isinstance(value.get("cards"), list):
            yield from value["cards"]  # A set, in a file of all sets.
        elif isinstance(value, list):
            is_list_of_cards = key in ("cards", "tokens", *_CARD_LISTS_OF_A_DECK)
            yield from (v for v in value if is_list_of_cards or _is_face_of(v, key))


def _is_face_of(value: object, name: str) -> bool:
    return isinstance(value, dict) and ("layout" in value or value.get("name") == name)


def _place_of_cards(stream: IO[bytes]) -> str:
    """The ijson prefix of the cards, judged from how the first value starts."""
    for prefix, event, _ in islice(ijson.parse(_Utf8(stream), multiple_values=True), 100_000):
        match prefix, event:
            case "", "start_array":
                return "item"
            case "data", "start_array":
                return "data.item"
            case "data", "start_map":
                return "data"
            case "cards", "start_array":
                return "cards.item"
            case "", "end_map":
                break
    return ""
