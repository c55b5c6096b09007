"""The triggered abilities and rules now in force, filed by what they care about."""

from functools import lru_cache

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject


class Listener(Struct, frozen=True):
    source: GameObject
    ability: t.Triggered
    when: t.When
    looks_back: bool


class RuleInForce(Struct, frozen=True):
    """`effect` is the timestamp of the lasting effect that it comes from, or 0 for a static one."""

    rule: t.Rule
    affects: tuple[int, ...] | t.Selector
    context: Context
    while_: t.Condition | None = None
    effect: int = 0


class Index(Struct):
    """Made anew by each pass of the layers, so an old one shows the game as it was (CR 603.10)."""

    listeners: dict[str, list[Listener]] = {}
    """By the kind of event."""
    rules: dict[str, list[RuleInForce]] = {}
    """By `topic`."""
    layered: bool = False
    """Whether any static ability changes characteristics."""
    volatile: bool = False
    """Whether characteristics can change with any event, not just as permanents and effects do."""


@lru_cache(maxsize=4096)
def topic(rule: t.Rule) -> str:
    """What a rule is filed under: `cant attack`, `replace damage`, `Protection`."""
    if isinstance(rule, t.Cant | t.Must | t.Can):
        return f"{type(rule).__name__.lower()} {rule.deed}"
    if isinstance(rule, t.Replacement):
        return f"replace {rule.event.kind}"
    return type(rule).__name__
