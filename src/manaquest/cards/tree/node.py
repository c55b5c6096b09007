"""The kinds of node that an ability tree is made of."""

from collections.abc import Callable, Iterator
from typing import Any, Final, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

NODE_TYPES: Final[dict[str, type["Node"]]] = {}
"""Every node type by name, a format's own too. Saves store these names and their fields' names."""


class Node(Struct, frozen=True, cache_hash=True):
    """An immutable piece of rules text."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        known = NODE_TYPES.setdefault(cls.__name__, cls)
        if known.__module__ != cls.__module__:
            raise TypeError(f"{known.__module__} already has a node called {cls.__name__}")


class Selector(Node, frozen=True):
    """Some objects or players: "target creature", "each opponent"."""


class Filter(Node, frozen=True):
    """Something true or false of one object or player: "nontoken", "you control"."""


class Quantity(Node, frozen=True):
    """A number that depends on the game."""


class Condition(Node, frozen=True):
    """Something true or false of the game."""


class Effect(Node, frozen=True):
    """An instruction that is carried out once (CR 610)."""


class Modification(Node, frozen=True):
    """What a continuous effect does (CR 611)."""


class Cost(Node, frozen=True):
    """One part of a cost (CR 118)."""


class Ability(Node, frozen=True, kw_only=True):
    """CR 113. `text` is what a player is shown."""

    text: str = ""


Amount = int | Quantity


def children(node: Node) -> Iterator[Node]:
    """The nodes directly beneath this one, in the order of its fields."""
    for value in astuple(node):
        if isinstance(value, Node):
            yield value
        elif isinstance(value, tuple):
            yield from (item for item in value if isinstance(item, Node))


def walk(node: Node, stop_at: tuple[type[Node], ...] = ()) -> Iterator[Node]:
    """This node and all beneath it, leaving out whole any child of a type in `stop_at`."""
    yield node
    for child in children(node):
        if not isinstance(child, stop_at):
            yield from walk(child, stop_at)


N = TypeVar("N", bound=Node)


def rewritten(node: N, change: Callable[[Node], Node]) -> N:
    """A tree in which each node, from the leaves up, is what `change` makes of it."""

    def part(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(part, value))
        return rewritten(value, change) if isinstance(value, Node) else value

    fields = zip(node.__struct_fields__, map(part, astuple(node)), strict=True)
    return cast(N, change(type(node)(**dict(fields))))
