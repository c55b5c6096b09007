"""Asking what the rule-changing effects in play say about an object or player."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.dispatch import holds, includes, matches
from manaquest.engine.entities import Entity, embodied
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.index import RuleInForce

R = TypeVar("R", bound=t.Rule)


def binding(
    game: Game, kind: type[R], entity: Entity, topic: str = ""
) -> Iterator[tuple[R, Context]]:
    """The rules of a kind that now apply to an entity. `topic` is as in `index.topic`."""
    for entry in game.index.rules.get(topic or kind.__name__, ()):
        if applies_to(game, entry, entity) and isinstance(entry.rule, kind):
            context = entry.context
            if context.current == NOBODY and _speaks_of_current(entry.rule):
                context = replace(context, current=entity.id)
            yield entry.rule, context


@lru_cache(maxsize=4096)
def _speaks_of_current(rule: t.Rule) -> bool:
    """In a rule, `Current` is the one that it binds: "...lands that player controls"."""
    return t.Current() in t.walk(rule, stop_at=(t.Effect, t.Ability))


def applies_to(game: Game, entry: RuleInForce, entity: Entity) -> bool:
    affects, context = entry.affects, entry.context
    if isinstance(affects, tuple):
        return entity.id in affects and holds(game, entry.while_, context)
    return includes(game, affects, entity, context) and holds(game, entry.while_, context)


def cant(game: Game, deed: str, entity: Entity, other: Entity | None = None) -> bool:
    """Whether something forbids a deed outright or, given `other`, with that one."""
    topic = "cant " + deed
    return topic in game.index.rules and any(
        rule.other is None or (other is not None and includes(game, rule.other, other, context))
        for rule, context in binding(game, t.Cant, entity, topic)
    )


def can(game: Game, deed: str, entity: Entity, seat: int | None = None) -> bool:
    """Whether something permits a deed; given `seat`, something that this seat controls."""
    topic = "can " + deed
    return topic in game.index.rules and any(
        seat in (None, context.controller) for _, context in binding(game, t.Can, entity, topic)
    )


def protected(game: Game, entity: Entity, source: Entity) -> bool:
    """CR 702.16."""
    if "Protection" not in game.index.rules:
        return False
    seat = embodied(entity)
    return any(
        matches(game, rule.from_, source, context)
        for shielded in ((entity,) if seat == NOBODY else (entity, game.players[seat]))
        for rule, context in binding(game, t.Protection, shielded)
    )
