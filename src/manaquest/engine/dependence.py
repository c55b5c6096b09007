"""What a static ability looks at, and so what can change its effect (CR 613.8)."""

from functools import lru_cache
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.modifications import LAYER_OF, Layer

_READS: Final[dict[type[t.Node], int]] = {
    t.ControlledBy: Layer.CONTROL,
    t.OfType: Layer.TYPE,
    t.OfSubtype: Layer.TYPE,
    t.OfSupertype: Layer.TYPE,
    t.OfColor: Layer.COLOR,
    t.HasKeyword: Layer.ABILITY,
}
STEADY: Final[set[type[t.Node]]] = {
    *_READS,
    *LAYER_OF,
    *(t.Static, t.This, t.You, t.Host, t.Players, t.Each, t.Both, t.Count, t.Product),
    *(t.And, t.Or, t.Not, t.Among, t.Named, t.OfChosen, t.HasCounter, t.CountersOn, t.Devotion),
    *(t.Compare, t.Fits, t.Sum, t.AllTrue, t.AnyTrue, t.Untrue, t.Where, t.Variety),
}
"""The nodes whose meaning can change only with something that calls `refresh` anyway.

A format adds its own.
"""
_STEADY_STATUSES: Final = (t.Is("token"), t.Is("permanent"), t.Is("card"))


@lru_cache(maxsize=8192)
def layers_read(static: t.Static) -> frozenset[int]:
    """A change of control can hand over the ability itself, and so change who "you" are."""
    nodes = t.walk(static, stop_at=(t.Modification,))
    return frozenset({Layer.CONTROL, *(_READS.get(type(node), 0) for node in nodes)})


@lru_cache(maxsize=8192)
def is_volatile(static: t.Static) -> bool:
    return any(
        (type(node) not in STEADY and node not in _STEADY_STATUSES)
        or (isinstance(node, t.Each) and node.zone != Zone.BATTLEFIELD)
        or (isinstance(node, t.Players) and node.which in ("active", "defending"))
        for node in t.walk(static, stop_at=(t.Ability, t.Rule))
    )
