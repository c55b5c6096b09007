"""A checkpoint and its tape as JSON, and back.

A save holds the text of its cards, which is compiled again on loading, and the trees of what is on
the stack or lasting. Types and fields are stored by name, and defaults are left out, so a new field
needs no migration. Renaming or removing one does: raise `VERSION`, and add to `MIGRATIONS`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import ne
from typing import Any, Final, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo, astuple, fields

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.mana import ManaCost
from manaquest.engine.abilities import Abilities, abilities_of
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.entities import GameObject
from manaquest.engine.match import Tape, Taped
from manaquest.engine.state import FormatState, GameState

VERSION: Final = 1
MIGRATIONS: Final[dict[int, Callable[[dict[str, Any]], dict[str, Any]]]] = {}
"""Each turns a document of its version into one of the next."""

SPARE_SHARED: Final = 64
"""About how many tokens and changed characteristics a `Saver` gathers before it starts afresh."""

_SHARED: Final = (Card, Characteristics, Abilities, t.Ability)
_PLAIN: Final = frozenset((type(None), bool, int, float, str))


class NewerSave(InputError):
    def __init__(self) -> None:
        super().__init__("The game was saved by a newer Manaquest. Upgrade to open it.")


def dump(state: GameState, tape: Tape = ()) -> bytes:
    return Saver().dump(state, tape)


class Saver:
    """Writes the saves of one game, each whole, and spares itself what has not changed."""

    def __init__(self) -> None:
        self._writer = _Writer()
        self._most_shared = 0

    def dump(self, state: GameState, tape: Tape = ()) -> bytes:
        return b"".join(self.parts(state, tape))

    def parts(self, state: GameState, tape: Tape = ()) -> tuple[bytes, bytes]:
        """A save in two. The first part is usually the last save's, perhaps with more added."""
        if self._writer.shared > self._most_shared:  # Much of it is no longer referred to.
            self._writer, self._most_shared = _Writer(), 0
        writer = self._writer
        writer.begin()
        body = msgspec.json.encode({"state": writer.write(state), "tape": writer.write(tape)})
        self._most_shared = self._most_shared or writer.shared * 3 // 2 + SPARE_SHARED
        head = msgspec.json.encode({"version": VERSION, "format": state.format, "shared": []})
        return head.removesuffix(b"]}") + writer.preamble, b"]," + body.removeprefix(b"{")


def format_of(save: bytes) -> str:
    """The format's name. It must be imported before `load`, which needs its types."""
    return str(_document(save).get("format"))


def load(save: bytes) -> tuple[GameState, Tape]:
    document = _document(save)
    try:
        reader = _Reader(_types(document["state"]["format_state"]["$"]))
        for each in document["shared"]:
            reader.shared.append(reader.read(each))
        state, tape = reader.read(document["state"]), reader.read(document["tape"])
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise InputError(f"The saved game is damaged: {error!r}.") from error
    if not isinstance(state, GameState):
        raise InputError("The saved game is damaged: it holds no game.")
    return state, tape


def _document(save: bytes) -> dict[str, Any]:
    try:
        document = msgspec.json.decode(save, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The saved game is damaged: {error}.") from error
    version = document.get("version")
    if not isinstance(version, int) or version < 1:
        raise InputError("The saved game is damaged: it has no version.")
    if version > VERSION:
        raise NewerSave
    for older in range(version, VERSION):
        document = MIGRATIONS[older](document)
    return document


def _types(format_state: str) -> dict[str, type[Struct]]:
    """Only what the state is declared to hold can be made from a save."""
    kinds: list[type[FormatState]] = [FormatState]
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = [kind for kind in kinds if kind.__name__ == format_state]
    found: dict[str, type[Struct]] = {}
    waiting: list[Any] = [*own, GameState, Taped, ManaCost]
    while waiting:
        hint = waiting.pop()
        waiting += get_args(hint)
        is_struct = isinstance(hint, type) and issubclass(hint, Struct)
        if is_struct and not issubclass(hint, t.Node) and hint.__name__ not in found:
            found[hint.__name__] = hint
            waiting += [field.type for field in _fields(hint)]
    return {**t.NODE_TYPES, **found}


@cache
def _fields(kind: type[Struct]) -> tuple[FieldInfo, ...]:
    return fields(kind)


@cache
def _defaults(kind: type[Struct]) -> tuple[tuple[str, ...], tuple[Any, ...]]:
    """The names of the fields, and their defaults."""
    return kind.__struct_fields__, tuple(field.default for field in _fields(kind))


class _Writer:
    """A table writes a save for every answer, so this goes only through what may have changed."""

    def __init__(self) -> None:
        self.preamble, self.shared = bytearray(), 0
        """What is referred to by its place, written with commas between; and how many those are."""
        self._references: dict[Any, msgspec.Raw] = {}
        self._objects: dict[int, tuple[tuple[Any, ...], msgspec.Raw]] = {}
        self._constants: dict[int, tuple[object, msgspec.Raw]] = {}
        """By identity: the frozen structs and the tuples that hold nothing mutable."""
        self._last_objects, self._last_constants = self._objects, self._constants
        self._mutables = 0

    def begin(self) -> None:
        """Only what the last save held is remembered."""
        self._last_objects, self._objects = self._objects, {}
        self._last_constants, self._constants = self._constants, {}

    def write(self, value: Any) -> Any:
        kind: type = type(value)
        if kind in _PLAIN:
            return value
        if kind is tuple and _PLAIN.issuperset(map(type, value)):
            return value
        if _is_shared(kind):
            return self._references.get(value) or self._refer_to(value)
        if kind is tuple or _is_frozen(kind):
            return self._constant(value)
        self._mutables += 1
        if kind is list:
            return {"list": self._items(value)}
        if isinstance(value, Struct):
            return self._struct(value)
        if isinstance(value, Mapping):
            return {"map": self._pairs(value)}
        if isinstance(value, frozenset | set):
            return {kind.__name__: sorted(value)}
        return value if isinstance(value, str | int) else self._items(tuple(value))

    def _items(self, items: Sequence[Any]) -> Sequence[Any]:
        return items if _PLAIN.issuperset(map(type, items)) else list(map(self.write, items))

    def _pairs(self, mapping: Mapping[Any, Any]) -> list[Any]:
        """No field of an object changes in place, so one with equal fields is written as before."""
        pairs: list[Any] = []
        last, now = self._last_objects, self._objects
        for key, each in mapping.items():
            if type(each) is not GameObject or key != each.id:
                pairs.append((self.write(key), self.write(each)))
                continue
            values, known = astuple(each), last.get(key)
            if known is None or known[0] != values:
                known = values, _encoded((key, self._struct(each)))
            now[key] = known
            pairs.append(known[1])
        return pairs

    def _constant(self, value: Any) -> Any:
        if (known := self._last_constants.get(id(value))) is None:
            mutables = self._mutables
            written = self._items(value) if type(value) is tuple else self._struct(value)
            if self._mutables > mutables:
                return written
            known = value, _encoded(written)
        self._constants[id(value)] = known
        return known[1]

    def _refer_to(self, value: Struct) -> msgspec.Raw:
        """The layers make equal characteristics again and again, and they are written once."""
        key = astuple(value) if isinstance(value, Characteristics) else value
        if (reference := self._references.get(key)) is None:
            written = msgspec.json.encode(self._shared(value))
            self.preamble += b"," + written if self.shared else written
            reference = self._references[key] = _encoded({"@": self.shared})
            self._references[value] = reference
            self.shared += 1
        return reference

    def _shared(self, value: Struct) -> Any:
        if isinstance(value, Card):
            return _written_card(value)
        if isinstance(value, Abilities):
            return {"abilities": self.write(value.listed)}
        if isinstance(value, Characteristics) and value.card and _is_printed(value, value.card):
            return {"printed": self.write((value.card, value.face))}
        return self._struct(value)

    def _struct(self, value: Struct) -> dict[str, Any]:
        written: dict[str, Any] = {"$": type(value).__name__}
        (names, defaults), values = _defaults(type(value)), astuple(value)
        for name, each in compress(zip(names, values, strict=True), map(ne, values, defaults)):
            written[name] = each if type(each) in _PLAIN else self.write(each)
        return written


@cache
def _is_shared(kind: type) -> bool:
    return issubclass(kind, _SHARED)


@cache
def _is_frozen(kind: type) -> bool:
    return issubclass(kind, Struct) and kind.__struct_config__.frozen


@lru_cache(maxsize=4096)
def _written_card(card: Card) -> msgspec.Raw:
    return _encoded(_Writer()._struct(card))


def _encoded(written: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(written))


def _is_printed(chars: Characteristics, card: Card) -> bool:
    return astuple(chars) == astuple(printed(card, chars.face))


class _Reader:
    def __init__(self, types: Mapping[str, type[Struct]]) -> None:
        self.shared: list[Any] = []
        self._types = types

    def read(self, value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(self.read, value))
        if not isinstance(value, dict):
            return value
        if "$" in value:
            given = {name: self.read(each) for name, each in value.items() if name != "$"}
            return self._types[value["$"]](**given)
        ((tag, content),) = value.items()
        return self.shared[content] if tag == "@" else _BUILDERS[tag](self.read(content))


_BUILDERS: Final[dict[str, Callable[[Any], Any]]] = {
    "abilities": abilities_of,
    "printed": lambda pair: printed(*pair),
    "map": dict,
    "list": list,
    "set": set,
    "frozenset": frozenset,
}
