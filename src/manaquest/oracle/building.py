"""Ways to put nodes together, so that one meaning has one tree."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, TypeVar

from msgspec.structs import astuple, replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone

Value = TypeVar("Value")

CREATURE: Final = t.OfType("Creature")
OPPONENTS: Final = t.Players("opponents")
PLAYERS: Final = t.Players("all")


def parts_of(filter_: t.Filter) -> tuple[t.Filter, ...]:
    return filter_.parts if isinstance(filter_, t.And) else (filter_,)


def all_of(*filters: t.Filter | None) -> t.Filter:
    parts = tuple(dict.fromkeys(part for f in filters if f is not None for part in parts_of(f)))
    return parts[0] if len(parts) == 1 else t.And(parts)


def any_of(*filters: t.Filter) -> t.Filter:
    parts = tuple(p for f in filters for p in (f.parts if isinstance(f, t.Or) else (f,)))
    return parts[0] if len(parts) == 1 else t.Or(parts)


def both(*selectors: t.Selector) -> t.Selector:
    parts = tuple(p for s in selectors for p in (s.parts if isinstance(s, t.Both) else (s,)))
    return parts[0] if len(parts) == 1 else t.Both(parts)


def steps_of(effect: t.Effect) -> tuple[t.Effect, ...]:
    return effect.steps if isinstance(effect, t.Do) else (effect,)


def in_order(*effects: t.Effect) -> t.Effect:
    steps = tuple(step for effect in effects for step in steps_of(effect))
    return steps[0] if len(steps) == 1 else t.Do(steps)


def all_true(first: t.Condition | None, second: t.Condition) -> t.Condition:
    if first is None:
        return second
    parts = (p for c in (first, second) for p in (c.parts if isinstance(c, t.AllTrue) else (c,)))
    return t.AllTrue(tuple(parts))


def untrue(condition: t.Condition) -> t.Condition:
    return condition.part if isinstance(condition, t.Untrue) else t.Untrue(condition)


def times(factor: t.Amount, amount: t.Amount | None) -> t.Amount:
    """
    >>> times(1, t.X()), times(0, t.X()), times(2, None)
    (X(), 0, 2)
    """
    if amount is None or factor == 0:
        return factor
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    return amount if factor == 1 else t.Product((factor, amount))


def narrowed(selector: t.Selector, filter_: t.Filter) -> t.Selector:
    """Puts a further filter on what is selected, or on what a target or choice is among."""
    if isinstance(selector, t.Target | t.Choice):
        return replace(selector, among=narrowed(selector.among, filter_))
    if isinstance(selector, t.Each | t.Where):
        return replace(selector, filter=all_of(selector.filter, filter_))
    return t.Where(selector, filter_)


def cards_in(zone: str, owner: t.Selector) -> t.Each:
    return t.Each(t.OwnedBy(owner), zone)


def any_such(selector: t.Selector) -> t.Selector | None:
    """ "A creature" as an event or a test means it: any one at all, with nothing to choose."""
    if isinstance(selector, t.Choice):
        one = selector.fewest == selector.most == 1
        return selector.among if one and not selector.at_random else None
    if isinstance(selector, t.Both):
        parts = [part for part in map(any_such, selector.parts) if part is not None]
        return both(*parts) if len(parts) == len(selector.parts) else None
    return selector


def anywhere(selector: t.Selector) -> t.Selector:
    """For the subject of a move, which the event itself places."""
    if isinstance(selector, t.Both):
        return both(*map(anywhere, selector.parts))
    return t.Each(selector.filter, None) if isinstance(selector, t.Each) else selector


def zone_of(selector: t.Selector) -> str | None:
    if isinstance(selector, t.Target | t.Choice | t.Where):
        return zone_of(selector.among)
    if isinstance(selector, t.Both):
        return zone_of(selector.parts[0])
    if isinstance(selector, t.TopCards):
        return Zone.LIBRARY
    return selector.zone if isinstance(selector, t.Each) else None


def contains(value: object, *kinds: type[t.Node]) -> bool:
    """Whether a node of these kinds is here, outside any ability that is granted or created."""
    if isinstance(value, tuple):
        return any(contains(item, *kinds) for item in value)
    return isinstance(value, t.Node) and not _kinds_in(value).isdisjoint(kinds)


@lru_cache(maxsize=1 << 14)
def _kinds_in(node: t.Node) -> frozenset[type]:
    """With their base classes. The grammar asks this of the same phrases again and again."""
    kinds = set(type(node).__mro__)
    for field in astuple(node):
        if isinstance(field, t.Node):
            kinds |= _kinds_in(field)
        elif isinstance(field, tuple) and not _is_granted(field):
            kinds.update(*(_kinds_in(item) for item in field if isinstance(item, t.Node)))
    return frozenset(kinds)


def _is_granted(field: object) -> bool:
    return isinstance(field, tuple) and bool(field) and isinstance(field[0], t.Ability)


def rewrite(value: Value, edit: Callable[[Any], Any], *, granted: bool = False) -> Value:
    """Applies `edit` to every node from the leaves up, and only if told to in granted abilities."""
    result: Any = value
    if isinstance(value, tuple):
        result = tuple(rewrite(item, edit, granted=granted) for item in value)
    elif isinstance(value, t.Node):
        changed = {}
        for name in value.__struct_fields__:
            field = getattr(value, name)
            if isinstance(field, t.Node | tuple) and (granted or not _is_granted(field)):
                edited = rewrite(field, edit, granted=granted)
                if edited != field:
                    changed[name] = edited
        result = edit(replace(value, **changed) if changed else value)
    return result  # type: ignore[no-any-return]


def substitute(value: Value, old: t.Node, new: object, *, granted: bool = False) -> Value:
    if not granted and not contains(value, type(old)):
        return value
    return rewrite(value, lambda node: new if node == old else node, granted=granted)


def only_while(ability: t.Ability, reached: t.Condition) -> t.Ability:
    if isinstance(ability, t.Static | t.Triggered):
        return replace(ability, while_=all_true(ability.while_, reached))
    if isinstance(ability, t.Activated):
        return replace(ability, only_if=all_true(ability.only_if, reached))
    return t.Static(t.THIS, (t.Grant((ability,)),), reached, text=ability.text)
