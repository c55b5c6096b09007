"""Resolves a whole ability, and checks that nothing in it was left hanging."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.tree.node import NODE_TYPES
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, rewrite, zone_of
from manaquest.oracle.references.discourse import Unsure, Use
from manaquest.oracle.references.effects import EffectResolver
from manaquest.oracle.references.state import Binding

Nodes = list[tuple[t.Node, bool]]


def resolve(ability: t.Ability) -> t.Ability:
    """The ability as the engine runs it. Raises `Unsure`."""
    if isinstance(ability, t.Keyword):
        return ability
    spell = isinstance(ability, t.SpellEffect)
    kept: set[int] = set()
    resolved = _resolve(ability, EffectResolver(kept, spell=spell))
    if kept:
        # Only now is it known which results must be remembered as they are made.
        resolved = _resolve(ability, EffectResolver(kept, spell=spell))
    nodes = _own_nodes(resolved)
    _check(nodes)
    return _number_targets(resolved, [node for node, _ in nodes])


def _resolve(ability: t.Ability, resolver: EffectResolver) -> t.Ability:
    match ability:
        case t.Triggered():
            return replace(
                ability,
                when=resolver.hear_event(ability.when),
                while_=resolver.value(ability.while_),
                only_if=resolver.value(ability.only_if),
                effect=resolver.effect(ability.effect),
            )
        case t.Activated():
            return replace(
                ability,
                costs=resolver.costs(ability.costs),
                effect=resolver.effect(ability.effect),
                only_if=resolver.value(ability.only_if),
                cost_change=_discount(ability.cost_change, resolver),
            )
        case t.Static():
            return _static(ability, resolver)
    resolved: t.Ability = resolver.fields(ability)
    return resolved


def _discount(amount: t.Amount, resolver: EffectResolver) -> t.Amount:
    """In "for each other Equipment", the other is than this, whatever the effect spoke of."""
    reader = EffectResolver(set(), spell=False) if contains(amount, p.Other) else resolver
    resolved: t.Amount = reader.value(amount)
    return resolved


def _static(ability: t.Static, resolver: EffectResolver) -> t.Static:
    leading = isinstance(ability, p.Leading)
    while_ = resolver.value(ability.while_) if leading else None
    affects, mention = resolver.mentioned(ability.affects, Use.SUBJECT)
    resolver.subject = Binding(affects, mention)
    if not leading:
        while_ = resolver.value(ability.while_)
    resolver.one_at_a_time(ability.affects, affects)
    changes = resolver.value(ability.changes)
    if contains((affects, changes, while_), t.Target) or contains(affects, t.Choice):
        raise Unsure("a static ability chooses nothing")
    return t.Static(affects, changes, while_, ability.zone, ability.defining, text=ability.text)


def _own_nodes(ability: t.Ability) -> Nodes:
    """Each node outside granted abilities, and whether it is in the pattern of an event."""
    nodes: Nodes = [(ability, False)]
    for node, in_event in nodes:
        aims = isinstance(node, t.Related) and node.relation == "targeting"
        inside = in_event or aims or isinstance(node, t.When | t.Cant)
        for child in t.children(node):
            if not isinstance(child, t.Ability) or isinstance(child, t.Later):
                nodes.append((child, inside))
    return nodes


def _check(nodes: Nodes) -> None:
    names = {"it", "paid", *(node.name for node, _ in nodes if isinstance(node, t.Remember))}
    for node, in_event in nodes:
        if isinstance(node, t.Recalled) and node.name not in names:
            raise Unsure(f"nothing was remembered as {node.name}")
        if isinstance(node, t.Token) and "Creature" in node.types and not _has_size(node):
            raise Unsure("a creature token has no size")
        if isinstance(node, t.Perform) and isinstance(node.effect, t.Do | t.ForEach):
            raise Unsure("a cost is one instruction")
        if NODE_TYPES.get(type(node).__name__) is not type(node):
            raise Unsure(f"{type(node).__name__} was left unresolved")
        if isinstance(node, t.Each) and node.zone is None and not in_event:
            raise Unsure("cards are named without saying where they are")
        if isinstance(node, t.Both) and sum(map(_is_forced_choice, node.parts)) > 1:
            raise Unsure("one object might be chosen for both")
        if isinstance(node, t.Fits) and node.what in _compared_with(node.filter):
            raise Unsure("it would be compared with itself")
        if isinstance(node, t.If) and _slots(node.condition, t.Targeted) & _later_slots(node):
            raise Unsure("a target is asked about before it is chosen")
        if isinstance(node, t.Triggered | t.Later) and _asks_what_the_dead_wore(node):
            raise Unsure("what was attached is forgotten once its bearer has left")
        if isinstance(node, t.Choice) and in_event:
            raise Unsure("an event chooses nothing")
        if isinstance(node, t.Filter | t.Quantity | t.Condition) and contains(node, t.Choice):
            raise Unsure("a description chooses nothing")


def _asks_what_the_dead_wore(trigger: t.Triggered | t.Later) -> bool:
    """CR 608.2h. By the time of a delayed trigger, the bearer may have died."""
    delayed = isinstance(trigger, t.Later)
    if not any(delayed or event.origin == Zone.BATTLEFIELD for event in trigger.when):
        return False
    related = (node for node in t.walk(trigger.effect) if isinstance(node, t.Related))
    return any(node.relation == "attached" and not isinstance(node.to, t.Each) for node in related)


def _compared_with(filter_: t.Filter) -> list[t.Selector]:
    return [node.with_ for node in t.walk(filter_) if isinstance(node, t.Shares)]


def _slots(node: t.Node, kind: type[t.Target | t.Targeted]) -> set[int]:
    return {each.slot for each in t.walk(node) if isinstance(each, kind)}


def _later_slots(node: t.Effect) -> set[int]:
    """Of the targets that only a delayed or reflexive trigger chooses."""
    triggers = (each for each in t.walk(node) if isinstance(each, t.Later))
    aimed = {slot for each in triggers for slot in _slots(each, t.Target)}
    return aimed - {n.slot for n in t.walk(node, (t.Later,)) if isinstance(n, t.Target)}


def _has_size(token: t.Token) -> bool:
    return token.power is not None or any(contains(each, t.SetSize) for each in token.abilities)


def _is_forced_choice(part: t.Selector) -> bool:
    """Choosing one object twice would cheat only where giving up two is a burden."""
    return isinstance(part, t.Choice) and part.fewest != 0 and zone_of(part) != Zone.GRAVEYARD


def _number_targets(ability: t.Ability, nodes: list[t.Node]) -> t.Ability:
    """Until now a target's slot was its place in the text."""
    places = sorted(node.slot for node in nodes if isinstance(node, t.Target))
    if len(set(places)) < len(places):
        raise Unsure("a target would be chosen twice")
    if any(isinstance(node, t.Targeted) and node.slot not in places for node in nodes):
        raise Unsure("a target is never chosen")

    def renumber(node: Any) -> Any:
        if isinstance(node, t.Target | t.Targeted):
            return replace(node, slot=places.index(node.slot))
        return node

    return rewrite(ability, renumber) if places else ability
