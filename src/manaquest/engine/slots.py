"""Finding the targets that an ability calls for (CR 115.1, 601.2c)."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.dispatch import holds
from manaquest.engine.game import Game

Guards = tuple[t.Condition, ...]


class Slot(Struct, frozen=True):
    """A target, the instruction that it is for, and the mode and paid costs that it depends on."""

    target: t.Target
    effect: t.Effect
    mode: int | None = None
    only_if: Guards = ()
    narrows_others: bool = False
    """Whether a later target speaks of this one: "another target creature"."""


def slots(game: Game, effect: t.Effect | None, context: Context) -> list[Slot]:
    """Those that the chosen modes and paid costs call for."""
    return [
        slot
        for slot in (all_slots(effect) if effect else ())
        if (slot.mode is None or slot.mode in context.modes)
        and (not slot.only_if or holds(game, t.AllTrue(slot.only_if), context))
    ]


@lru_cache(maxsize=8192)
def all_slots(effect: t.Effect) -> tuple[Slot, ...]:
    if isinstance(effect, t.Modal):
        modes = enumerate(effect.modes)
        return tuple(replace(slot, mode=n) for n, mode in modes for slot in all_slots(mode.effect))
    mentions = list(_mentions(effect, effect, ()))
    found = {}
    for node, owner, guards in mentions:
        if isinstance(node, t.Target) and node.slot not in found:
            always = any(m.slot == node.slot and g != guards for m, _, g in mentions)
            later = (m for m, _, _ in mentions if isinstance(m, t.Target) and m is not node)
            narrows = any(t.Targeted(node.slot) in t.walk(each) for each in later)
            found[node.slot] = Slot(node, owner, None, () if always else guards, narrows)
    return tuple(found[number] for number in sorted(found))


def _mentions(
    node: t.Node, owner: t.Effect, guards: Guards
) -> Iterator[tuple[t.Target | t.Targeted, t.Effect, Guards]]:
    if isinstance(node, t.Target | t.Targeted):
        yield node, owner, guards
    for child in t.children(node):
        if not isinstance(child, t.Ability):
            guard = _guard(node, child) if isinstance(node, t.If) else ()
            yield from _mentions(
                child, node if isinstance(node, t.Effect) else owner, guards + guard
            )


def _guard(branching: t.If, child: t.Node) -> Guards:
    """CR 702.33g: only a condition on costs is known as targets are chosen."""
    condition = branching.condition
    known = (t.Compare, t.TimesPaid, t.Untrue, t.AllTrue, t.AnyTrue)
    if child is condition or not all(isinstance(node, known) for node in t.walk(condition)):
        return ()
    return (condition if child is branching.then else t.Untrue(condition),)
