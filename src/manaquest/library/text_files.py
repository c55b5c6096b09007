"""Reading the small text files that people write, whatever program saved them."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Final

from manaquest.cards.errors import InputError

LARGEST_FILE: Final = 5_000_000
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\ufeff\u200b]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_STRAIGHT_QUOTES: Final = str.maketrans("‘’“”", "''\"\"")
_BYTE_ORDER_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    return decode_text(data, str(path))


def unreadable(path: Path, error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError(f"{path}: there is no such file.")
    with suppress(OSError):
        if path.is_dir():
            return InputError(f"{path} is a folder. Name a file.")
    return InputError(f"{path} cannot be read: {error.strerror or error}.")


def decode_text(data: bytes, name: str) -> str:
    """Text with plain line ends, from bytes in any common encoding. Errors call it `name`."""
    if len(data) > LARGEST_FILE:
        raise InputError(f"{name} is over 5 MB, which is too large for a deck or a content file.")
    try:
        text = data.decode(unicode_encoding(data))
    except UnicodeDecodeError:
        text = _legacy_text(data)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{name} is not a text file. Save a spreadsheet as CSV, or unpack it.")
    head = text.rstrip("\0")[:4000]  # Some programs pad their text with NULs.
    if "\0" in text and len(_CONTROL.findall(head)) >= len(head) / 20:
        raise InputError(f"{name} is not a text file.")
    return tidy_text(text)


def tidy_text(text: str) -> str:
    """Drop the marks that editors and web pages leave in text."""
    text = re.sub(r"(?<!\r)\r+\n|[\r\u2028\u2029]", "\n", text)
    return _INVISIBLE.sub("", text).replace("\xa0", " ")


def as_printed(text: str) -> str:
    """A card's name or text with Oracle's own characters, whatever program it passed through.

    >>> as_printed("can’t have “Flying”")
    'can\\'t have "Flying"'
    """
    return unicodedata.normalize("NFC", tidy_text(text)).translate(_STRAIGHT_QUOTES).strip()


def unicode_encoding(head: bytes) -> str:
    """The encoding of Unicode text that starts with these bytes."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    if re.match(rb"([^\0]\0){2}", head):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[^\0]){2}", head) else "utf-8"


def _legacy_text(data: bytes) -> str:
    """Windows' Western encoding, unless the file clearly is in another."""
    from charset_normalizer import from_bytes  # Rarely needed, and slow to import.

    western = data.decode("cp1252", errors="replace")
    odd = sum(not character.isascii() for character in western)
    # Detection guesses wildly from the one or two accents of a deck list.
    guess = from_bytes(data).best() if odd > len(western) / 10 else None
    return str(guess) if guess else western
