"""Changing the targets of a spell or ability that is on the stack (CR 115.7, 707.10c)."""

from collections.abc import Sequence

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine import decisions as d
from manaquest.engine.asking import ask, how_many
from manaquest.engine.context import Context
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.slots import slots
from manaquest.engine.targets import legal_targets


def retarget(
    game: Game, by: GameObject, seat: int, *, optional: bool, only: Sequence[Entity] | None = None
) -> list[Event]:
    """A seat picks as many targets as before. Returns an event for each one that is new.

    If it is `optional`, any old target may be kept, even an illegal one.
    """
    context = replace(by.context or Context(by.id, by.controller), controller=by.controller)
    gained: dict[int, None] = {}
    for slot in slots(game, by.effect, context):
        number = slot.target.slot
        old = context.targets.get(number, ())
        legal = legal_targets(game, slot.target, by, context)
        options = [e.id for e in legal if e.id not in old and (only is None or e in only)]
        if not old or not (options or optional):
            continue
        if optional or len(options) < len(old):
            options = [*(id for id in old if game.entity(id)), *options]
        count = min(len(old), len(options))
        if not count:
            continue
        decision = d.Choose(
            (seat,),
            tuple(options),
            count,
            count,
            number,
            purpose=d.Purpose.TARGET,
            prompt=f"Choose {how_many(count, count, 'target')} for {by.name}.",
            effect=slot.effect,
            context=context,
        )
        new = ask(game, decision).picks
        shares = {
            (number, id): context.shares[number, was]
            for was, id in zip(old, new, strict=False)
            if (number, was) in context.shares
        }
        context.shares = {**context.shares, **shares}
        context.targets = {**context.targets, number: new}
        gained |= dict.fromkeys(id for id in new if id not in old)
    by.context = context
    return [Event(t.EventKind.TARGET, id, by.id, by.controller) for id in gained]
