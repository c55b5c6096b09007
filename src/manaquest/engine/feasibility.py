"""Whether an instruction can be carried out in full, as a cost or a "may" requires (CR 118.3)."""

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, present, seats
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.engine.permanents import can_sacrifice
from manaquest.engine.reading.selectors import choice_options
from manaquest.engine.rules import cant

Handling = (
    t.Sacrifice | t.Discard | t.Move | t.Tap | t.Untap | t.Reveal | t.RemoveCounters | t.AddCounters
)
"""The instructions that need something to be done to."""


def possible(game: Game, effect: t.Effect, context: Context) -> bool:
    if isinstance(effect, t.Do):
        return not effect.steps or possible(game, effect.steps[0], context)
    if isinstance(effect, t.Mill):
        count = amount(game, effect.count, context)
        return all(len(each.library) >= count for each in seats(game, effect.player, context))
    if not isinstance(effect, Handling | t.Remember):
        return True
    context, what = context.fork(), effect.what
    if isinstance(effect, t.Sacrifice | t.Discard) and context.current < 0:
        context.current = next((p.id for p in seats(game, effect.player, context)), context.current)
    if isinstance(what, t.Choice):
        return len(candidates(game, effect, what, context)) >= amount(game, what.fewest, context)
    if isinstance(what, t.Each) or any(isinstance(node, t.Choice) for node in t.walk(what)):
        return True
    found = present(game, what, context)
    if isinstance(what, t.TopCards):
        return len(found) >= amount(game, what.count, context)
    return any(_suits(game, effect, each, context) for each in found)


def candidates(game: Game, effect: t.Effect, choice: t.Choice, context: Context) -> list[Entity]:
    options = choice_options(game, choice, context)
    return [each for each in options if _suits(game, effect, each, context)]


def _suits(game: Game, effect: t.Effect, each: Entity, context: Context) -> bool:
    if isinstance(effect, t.RemoveCounters):
        wanted = 0 if effect.count is None else amount(game, effect.count, context)
        held = each.counters
        return (held.get(effect.kind, 0) if effect.kind else sum(held.values())) >= wanted
    if isinstance(effect, t.AddCounters):
        return not cant(game, "get_counters", each)
    if not isinstance(each, GameObject):
        return True
    if isinstance(effect, t.Tap | t.Untap):
        return each.tapped == isinstance(effect, t.Untap)
    if isinstance(effect, t.Sacrifice):
        own = any(player.id == each.controller for player in seats(game, effect.player, context))
        return own and can_sacrifice(game, each)
    return True
