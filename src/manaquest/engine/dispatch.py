"""Running the ability tree: one table of handlers for each kind of node.

A format registers the handlers of its own nodes with the same decorators:

    @performs(RevealMore)
    def reveal_more(game: Game, effect: RevealMore, context: Context) -> None: ...
"""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, TypeVar

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.entities import Entity, GameObject, Player, embodied
from manaquest.engine.game import Game

LARGEST: Final = 1_000_000_000
"""No amount is further from 0, so that doubling again and again cannot outgrow the machine."""

R = TypeVar("R")
H = TypeVar("H", bound=Callable[..., Any])


class Handlers(dict[type[t.Node], Callable[..., R]], Generic[R]):
    def __call__(self, *kinds: type[t.Node]) -> Callable[[H], H]:
        def register(handler: H) -> H:
            self.update(dict.fromkeys(kinds, handler))
            return handler

        return register


selects = Handlers[Sequence[Entity]]()
"""(game, selector, context)"""
tests = Handlers[bool]()
"""(game, filter or selector, entity, context). A selector needs one only to be quicker."""
counts = Handlers[int]()
"""(game, quantity, context)"""
decides = Handlers[bool]()
"""(game, condition, context)"""
performs = Handlers[None]()
"""(game, effect, context)"""


def select(game: Game, selector: t.Selector, context: Context) -> Sequence[Entity]:
    """What a selector means, by last known information for what has left. For reading only."""
    return selects[type(selector)](game, selector, context)


def matches(game: Game, filter: t.Filter, entity: Entity, context: Context) -> bool:
    return tests[type(filter)](game, filter, entity, context)


def includes(game: Game, selector: t.Selector, entity: Entity, context: Context) -> bool:
    if test := tests.get(type(selector)):
        return test(game, selector, entity, context)
    followed = context.followed  # Before and after this effect moved it, it is one card.
    return any(
        entity.id in (each.id, followed.get(each.id)) or followed.get(entity.id) == each.id
        for each in select(game, selector, context)
    )


def amount(game: Game, quantity: t.Amount, context: Context) -> int:
    if isinstance(quantity, int):
        return quantity
    return max(-LARGEST, min(counts[type(quantity)](game, quantity, context), LARGEST))


def holds(game: Game, condition: t.Condition | None, context: Context) -> bool:
    return condition is None or decides[type(condition)](game, condition, context)


def perform(game: Game, effect: t.Effect | None, context: Context) -> None:
    if effect is not None:
        outer, acting = game.instruction, game.acting
        game.instruction, game.acting = effect, context
        if game.paper:
            game.paper.before_performing(game, effect, context)
        performs[type(effect)](game, effect, context)
        game.instruction, game.acting = outer, acting


def present(game: Game, selector: t.Selector, context: Context) -> list[Entity]:
    """What a selector means that can be acted on: each as it is now, if it can be found.

    A target that an earlier instruction moved is no longer what was targeted (CR 400.7).
    """
    found, follows = [], type(selector) is not t.Target
    for each in select(game, selector, context):
        id = each.id
        while follows and id in context.followed:
            id = context.followed[id]
        if (now := game.entity(id)) and now.zone != Zone.PHASED_OUT:  # CR 702.26b
            found.append(now)
    return found


def objects(game: Game, selector: t.Selector, context: Context) -> list[GameObject]:
    return [each for each in present(game, selector, context) if isinstance(each, GameObject)]


def permanents(game: Game, selector: t.Selector, context: Context) -> list[GameObject]:
    return [each for each in objects(game, selector, context) if each.zone == Zone.BATTLEFIELD]


def seats(game: Game, selector: t.Selector, context: Context) -> list[Player]:
    chosen = select(game, selector, context)
    if type(selector) is t.InEvent:  # "That player", who was hit by way of what stands for them.
        chosen = [game.players[embodied(e)] if embodied(e) >= 0 else e for e in chosen]
    return [each for each in chosen if isinstance(each, Player) and not each.lost]


def context_of(source: Entity) -> Context:
    """The context of an object's own abilities, which know how it was cast (CR 107.3m, 607.2i)."""
    if isinstance(source, GameObject) and (cast := source.context):
        return Context(source.id, source.controller, cast.x, cast.paid, cast.cast_from, cast.spent)
    return Context(source.id, source.controller)
