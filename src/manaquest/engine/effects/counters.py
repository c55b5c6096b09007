"""Putting, removing and moving counters."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import counters
from manaquest.engine.asking import choose, number
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, performs, present, seats, select
from manaquest.engine.effects.results import handled
from manaquest.engine.entities import Entity
from manaquest.engine.game import Game


def _bearers(game: Game, selector: t.Selector, context: Context) -> list[Entity]:
    """A permanent that has died gets no counters, though the effect could find its card."""
    return [each for each in present(game, selector, context) if each.zone != Zone.GRAVEYARD]


@performs(t.AddCounters)
def add_counters(game: Game, effect: t.AddCounters, context: Context) -> None:
    chosen, count = _bearers(game, effect.what, context), amount(game, effect.count, context)
    by = next((each.id for each in seats(game, effect.by, context)), context.controller)
    added = counters.add_counters(game, chosen, effect.kind, count, by)
    handled(context, chosen, added)


@performs(t.DistributeCounters)
def distribute_counters(game: Game, effect: t.DistributeCounters, context: Context) -> None:
    chosen, added = _bearers(game, effect.among, context), 0
    for each in chosen:
        share = context.shares.get((effect.among.slot, each.id), 0)
        added += counters.add_counters(game, [each], effect.kind, share, context.controller)
    handled(context, chosen, added)


@performs(t.RemoveCounters)
def remove_counters(game: Game, effect: t.RemoveCounters, context: Context) -> None:
    chosen, removed = present(game, effect.what, context), 0
    for each in chosen:
        count = None if effect.count is None else amount(game, effect.count, context)
        for kind, size in _to_remove(game, each, effect.kind, count, context).items():
            removed += counters.remove_counters(game, each, kind, size, context.controller)
    handled(context, chosen, removed)


def _to_remove(
    game: Game, bearer: Entity, kind: str, count: int | None, context: Context
) -> dict[str, int]:
    if kind:
        return {kind: bearer.counters.get(kind, 0) if count is None else count}
    if count is None or count >= sum(bearer.counters.values()):
        return dict(bearer.counters)
    taken, others = {}, sum(bearer.counters.values())
    for kind, held in bearer.counters.items():
        others -= held
        low, high, prompt = max(0, count - others), min(count, held), f"Remove how many {kind}?"
        taken[kind] = number(game, context.controller, low, high, Purpose.CHOOSE, prompt, context)
        count -= taken[kind]
    return taken


@performs(t.Proliferate)
def proliferate(game: Game, _: t.Proliferate, context: Context) -> None:
    everyone: list[Entity] = [*game.permanents, *(p for p in game.players if not p.lost)]
    options, seat = [each for each in everyone if each.counters], context.controller
    prompt = "Choose any number to get another of each of their counters."
    for each in choose(game, seat, options, 0, len(options), Purpose.CHOOSE, prompt, context):
        for kind in each.counters:
            counters.add_counters(game, [each], kind, 1, seat)


@performs(t.CopyCounters)
def copy_counters(game: Game, effect: t.CopyCounters, context: Context) -> None:
    seat, takers, total = context.controller, _bearers(game, effect.to, context), 0
    for giver in (present if effect.moving else select)(game, effect.of, context) if takers else ():
        if effect.moving and giver in takers:
            continue
        count = None if effect.count is None else amount(game, effect.count, context)
        for kind, size in _to_remove(game, giver, effect.kind, count, context).items():
            size = min(size, giver.counters.get(kind, 0))
            if effect.fewer:
                size = number(game, seat, 0, size, Purpose.CHOOSE, f"How many {kind}?", context)
            if effect.moving:
                size = counters.remove_counters(game, giver, kind, size, seat)
            total += counters.add_counters(game, takers, kind, size, seat)
    handled(context, takers, total)
