"""Something that lasts over many games, as one JSON document with a version."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from manaquest.cards.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Document:
    """Each of `migrations` turns a body of its version into one of the next."""

    noun: str
    version: int
    migrations: Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]]

    def write(self, body: object, **more: object) -> bytes:
        head = {"kind": f"manaquest {self.noun}", "version": self.version}
        return msgspec.json.encode({**head, self.noun: body, **more})

    def read(self, data: bytes, kind: type[T]) -> T:
        noun = self.noun
        try:
            document = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(f"This is no saved {noun}, or it is damaged: {error}.") from None
        version, body = document.get("version"), document.get(noun)
        if document.get("kind") != f"manaquest {noun}" or type(version) is not int or version < 1:
            raise InputError(f"This is no saved {noun}.")
        if version > self.version:
            raise InputError(f"The {noun} was saved by a newer Manaquest. Upgrade to open it.")
        for older in range(version, self.version):
            body = self.migrations[older](body or {})
        try:
            return msgspec.convert(body, kind)
        except msgspec.ValidationError as error:
            raise InputError(f"The saved {noun} is damaged: {error}.") from None
