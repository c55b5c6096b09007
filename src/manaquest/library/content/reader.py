"""Reads a content file into its type. Every error names the file, the line and the fix."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Final, Generic, TypeVar

import msgspec
import msgspec.inspect
from msgspec import Meta, Struct

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.library.content.cards import CardSpec
from manaquest.library.content.faults import Fault, syntax_fault, unknown_words, value_fault
from manaquest.library.content.lines import KeyPath, key_lines
from manaquest.library.content.marks import Mark, Prose
from manaquest.library.names import fold, one_of
from manaquest.library.text_files import read_text, tidy_text

FORMAT_VERSION: Final = 1
_ESCAPE: Final = re.compile(r"\\[uUbfr]")

CardList = Annotated[
    str | tuple[str, ...],
    Meta(
        description='Cards in order, such as "4 Shock": a list, or text with one on each line. '
        'A deck file beside this one, such as "goblins.dek", stands for its cards.'
    ),
    Mark("cards").meta(),
]


class Content(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="kind"):
    """The keys of every content file. A kind is a subclass with a tag:

    >>> class Dungeon(Content, frozen=True, kw_only=True, tag="dungeon"):
    ...     rooms: int = 3
    >>> parse_content('kind = "dungeon"\\nrooms = 5', "crypt.toml", Dungeon).value.rooms
    5
    """

    format_version: Annotated[int, Meta(ge=1)] = FORMAT_VERSION
    title: str = ""
    blurb: Annotated[Prose, Meta(description="One line that helps a player to choose.")] = ""
    cards: tuple[CardSpec, ...] = ()

    @classmethod
    def kind_name(cls) -> str:
        return str(cls.__struct_config__.tag)


class CardFile(Content, frozen=True, tag="cards"):
    """Cards that every deck and encounter may name."""


C = TypeVar("C", bound=Content)
C_co = TypeVar("C_co", bound=Content, covariant=True)


@dataclass(frozen=True)
class Source(Generic[C_co]):
    """What a file says, with the means to blame one of its lines. Pasted text has no `folder`."""

    value: C_co
    name: str
    text: str
    folder: Path | None = None

    @property
    def title(self) -> str:
        return self.value.title or Path(self.name).stem

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the file defines."""
        return tuple(spec.card() for spec in self.value.cards)

    def error(self, message: str, *path: str | int, below: int = 0) -> InputError:
        """An error at a key, as in `error("...", "rooms", 2, "boss")`, or lines below it."""
        return _error(self.name, self.text, Fault(path, message), below)


def read_content(path: Path, *kinds: type[C]) -> Source[C]:
    """Read a file that must be of one of these kinds."""
    source: Source[C] = _parsed_lately(read_text(path), str(path), *kinds, folder=path.parent)
    return source


def parse_content(text: str, name: str, *kinds: type[C], folder: Path | None = None) -> Source[C]:
    try:
        document = _tidied(tomllib.loads(text)) if _ESCAPE.search(text) else tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line, message = syntax_fault(error, text)
        raise InputError(f"{name}, line {line}: {message}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{name}: a value is too long or too deeply nested to read.") from None
    value = _converted(document, {kind.kind_name(): kind for kind in kinds})
    if isinstance(value, Fault):
        raise _error(name, text, value)
    if fault := _card_fault(value):
        raise _error(name, text, fault)
    return Source(value, name, text, folder)


_parsed_lately: Callable[..., Any] = lru_cache(maxsize=16)(parse_content)
"""Every table that starts reads its adventure again."""


def json_schema(kind: type[Content]) -> dict[str, Any]:
    """The JSON Schema with which an editor checks and completes files of this kind."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(kind)}


def _tidied(value: Any) -> Any:
    """TOML's escapes can spell control codes, which a terminal would obey as it prints a title."""
    if isinstance(value, dict):
        return {tidy_text(key): _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_tidied, value)]
    return tidy_text(value) if isinstance(value, str) else value


def _converted(document: dict[str, Any], kinds: dict[str, type[C]]) -> C | Fault:
    version, word = document.get("format_version"), document.get("kind")
    if isinstance(version, int) and version > FORMAT_VERSION:
        newest = f"this Manaquest reads up to {FORMAT_VERSION}. Upgrade it."
        return Fault(("format_version",), f"the file is of version {version}, and {newest}")
    if word is None:
        return Fault((), f"the file does not say what it is. Start it with kind = {one_of(kinds)}.")
    if not isinstance(word, str) or word not in kinds:
        return Fault(("kind",), f'"kind" must be {one_of(kinds)} here, not "{word}".')
    for fault in unknown_words(msgspec.inspect.type_info(kinds[word]), document):
        return fault
    try:
        return msgspec.convert(document, kinds[word])
    except msgspec.ValidationError as error:
        return value_fault(error, document)


def _card_fault(content: Content) -> Fault | None:
    seen = set()
    for index, spec in enumerate(content.cards):
        for path, message in spec.faults():
            return Fault(("cards", index, *path), message)
        if fold(spec.name) in seen:
            return Fault(("cards", index, "name"), f'"{spec.name}" is defined twice. Rename one.')
        seen.add(fold(spec.name))
    return None


def _error(name: str, text: str, fault: Fault, below: int = 0) -> InputError:
    lines = key_lines(text)
    path: KeyPath = fault.path
    while path and path not in lines:
        path = path[:-1]
    line = lines.get(path, 1)
    # Text on one line holds its line breaks as \n, so nothing of it lies below.
    following = min((other for other in lines.values() if other > line), default=None)
    last = following - 1 if following else text.rstrip().count("\n") + 1
    return InputError(f"{name}, line {min(line + below, last)}: {fault.message}")
