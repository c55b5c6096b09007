"""Filing the triggered abilities and rules in force, once the layers have settled who has what."""

from collections.abc import Sequence
from functools import lru_cache

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import Abilities, works_in
from manaquest.engine.dispatch import context_of
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.engine.index import Index, Listener, RuleInForce, topic
from manaquest.engine.reading.patterns import looks_back


class GrantToSpells(t.Rule, frozen=True):
    """A `Grant` to spells, filed as a rule so that one not yet on the stack can be asked about."""

    abilities: tuple[t.Ability, ...]


def build_index(game: Game, sources: Sequence[Entity]) -> Index:
    index = Index()
    for source in sources:
        abilities, zone, in_force = source.chars.abilities, source.zone, True
        if isinstance(source, GameObject):
            in_force = source.in_force
            for ability in abilities.triggered:
                for when in ability.when if works_in(ability, zone, in_force) else ():
                    index.listeners.setdefault(when.kind, []).append(
                        Listener(source, ability, when, looks_back(when))
                    )
        for static, rule in _rules(abilities):
            if works_in(static, zone, in_force):
                affects = (source.id,) if type(static.affects) is t.This else static.affects
                entry = RuleInForce(rule, affects, context_of(source), static.while_)
                index.rules.setdefault(topic(rule), []).append(entry)
    for effect in game.state.effects:
        for change in effect.changes:
            if isinstance(change, t.Rule):
                entry = RuleInForce(change, effect.affects, effect.context, None, effect.timestamp)
                index.rules.setdefault(topic(change), []).append(entry)
    return index


@lru_cache(maxsize=8192)
def _rules(abilities: Abilities) -> list[tuple[t.Static, t.Rule]]:
    """An object's own way of entering, and its own cost, are read from the object instead."""
    rules: list[tuple[t.Static, t.Rule]] = [
        (static, GrantToSpells(change.abilities))
        for static in abilities.static
        for change in static.changes
        if isinstance(change, t.Grant)
        and isinstance(static.affects, t.Each)
        and static.affects.zone == Zone.STACK
    ]
    return rules + [
        (static, change)
        for static in abilities.static
        for change in static.changes
        if isinstance(change, t.Rule)
        and not (isinstance(change, t.AsEnters | t.CostChange) and static.affects == t.THIS)
    ]
