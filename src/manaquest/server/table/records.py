"""A table as it is stored: a head, and a page for each stretch of the game.

Both are JSON, compressed, which also gives each a checksum. A new field needs a default and nothing
more. Any other change raises `VERSION`, and the older shape must still be read.
"""

import zlib
from collections.abc import Sequence
from typing import Final, TypeVar

import msgspec
from msgspec import Struct

from manaquest.cards.errors import InputError
from manaquest.engine.match import Tape
from manaquest.engine.saving import NewerSave
from manaquest.server.protocol.company import ChatLine
from manaquest.server.protocol.play import Configure
from manaquest.server.table.seating import Seating
from manaquest.server.table.story import Line

VERSION: Final = 1
LARGEST_PART: Final = 32_000_000
"""In bytes, once unpacked."""
LARGEST_LOG: Final = 64_000_000
_ZLIB_HEADER: Final = b"\x78\x01"
_BLOCKS_ONLY: Final = -zlib.MAX_WBITS
"""RFC 1950: a stream is a header, blocks that may have been made apart, and a checksum."""

T = TypeVar("T")


class Damaged(InputError):
    """Unlike what a newer release wrote, this may be passed over."""


class Changes(Struct, frozen=True):
    """Keep the pages before `first`, and put `pages` in place of the rest."""

    head: bytes
    first: int
    pages: tuple[bytes, ...]


class Head(Struct, kw_only=True, omit_defaults=True):
    """All of a table but its game. `serial` is the last number given to a prompt.

    `asked` has the id and checksum of each open prompt, so that a restart does not make it stale.
    `ending` has the turn that a member has asked to end, and `attackless` too if with no attack.
    `held` seats are asked at the present decision, whatever their stops. `allowed_turn` is the last
    turn that may be played while no person plays.
    """

    version: int
    format: str
    title: str
    seed: int
    seating: Seating
    serial: int = 0
    asked: dict[str, tuple[int, int]] = {}
    stops: dict[str, Configure] = {}
    chat: list[ChatLine] = []
    drafts: dict[int, Tape] = {}
    held: tuple[int, ...] = ()
    ready: dict[str, tuple[int, ...]] = {}
    ending: dict[str, int] = {}
    attackless: dict[str, int] = {}
    allowed_turn: int = 0
    halted: bool = False
    report: bytes = b""


class Lull(Struct, frozen=True):
    """A moment at which priority was passed for paper `seats`, though they might have responded."""

    seats: tuple[int, ...]
    label: str


class Passage(Struct, frozen=True, omit_defaults=True):
    """What a page adds to the story. It began with a decision `by` a member, with a new turn,
    or with a `lull`."""

    by: str = ""
    lines: tuple[Line, ...] = ()
    hints: tuple[str, ...] = ()
    lull: Lull | None = None


class Page(Struct, frozen=True, array_like=True):
    """A packed `Passage`, and the game at its end as `engine.saving` writes it, packed."""

    passage: bytes
    game: bytes


class _Versioned(Struct):
    version: int


class _Document(Struct, tag_field="manaquest", tag="table"):
    version: int
    head: bytes
    pages: list[bytes]


encode: Final = msgspec.json.encode


def pack(value: Struct | bytes) -> bytes:
    return zlib.compress(value if isinstance(value, bytes) else encode(value), 1)


class Packer:
    """As `pack`, for a run of texts that begin alike. What it has packed before, it uses again."""

    _text: bytes
    _packed: bytes
    _checksum: int

    def __init__(self) -> None:
        self._forget()

    def pack(self, beginning: bytes, rest: bytes) -> bytes:
        if not beginning.startswith(self._text):
            self._forget()
        if more := beginning[len(self._text) :]:
            deflater = zlib.compressobj(1, wbits=_BLOCKS_ONLY)
            self._packed += deflater.compress(more) + deflater.flush(zlib.Z_FULL_FLUSH)
            self._text, self._checksum = beginning, zlib.adler32(more, self._checksum)
        checksum = zlib.adler32(rest, self._checksum).to_bytes(4)
        return self._packed + zlib.compress(rest, 1, _BLOCKS_ONLY) + checksum

    def _forget(self) -> None:
        self._text, self._packed, self._checksum = b"", _ZLIB_HEADER, zlib.adler32(b"")


def unpack(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, LARGEST_PART)
    except zlib.error as error:
        raise Damaged(f"The saved game is damaged: {error}.") from error
    if not unpacker.eof:
        raise Damaged("The saved game is damaged: a part is cut off, or far too large.")
    return data


def decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Damaged(f"The saved game is damaged: {error}.") from error


def read_head(packed: bytes) -> Head:
    data = unpack(packed)
    _check_version(data)
    return decode(data, Head)


def write_page(passage: Passage, packed_game: bytes) -> bytes:
    return msgspec.msgpack.encode(Page(pack(passage), packed_game))


def read_page(data: bytes) -> Page:
    try:
        return msgspec.msgpack.decode(data, type=Page)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Damaged(f"The saved game is damaged: {error}.") from error


def bind(head: bytes, pages: Sequence[bytes]) -> bytes:
    """One document."""
    return encode(_Document(VERSION, head, list(pages)))


def unbind(data: bytes) -> tuple[bytes, list[bytes]]:
    _check_version(data)
    document = decode(data, _Document)
    return document.head, document.pages


def _check_version(data: bytes) -> None:
    if decode(data, _Versioned).version > VERSION:
        raise NewerSave
