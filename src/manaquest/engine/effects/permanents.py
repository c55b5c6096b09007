"""Tapping, attaching, counters and the like."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import attachments, counters
from manaquest.engine.asking import choose
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, performs, permanents, present
from manaquest.engine.effects.results import handled, tally
from manaquest.engine.entities import Entity
from manaquest.engine.game import Game
from manaquest.engine.permanents import set_tapped, transform, turn_face_up


@performs(t.Tap, t.Untap)
def tap(game: Game, effect: t.Tap | t.Untap, context: Context) -> None:
    chosen = permanents(game, effect.what, context)
    handled(context, chosen, len(set_tapped(game, chosen, isinstance(effect, t.Tap))))


@performs(t.Attach)
def attach(game: Game, effect: t.Attach, context: Context) -> None:
    chosen, hosts = permanents(game, effect.what, context), present(game, effect.to, context)
    moved = [each for each in chosen if hosts and attachments.attach(game, each, hosts[0])]
    tally(context, len(moved))


@performs(t.Regenerate)
def regenerate(game: Game, effect: t.Regenerate, context: Context) -> None:
    chosen = permanents(game, effect.what, context)
    for each in chosen:
        each.regenerations += 1
    handled(context, chosen)


@performs(t.Transform)
def transform_each(game: Game, effect: t.Transform, context: Context) -> None:
    handled(context, [e for e in permanents(game, effect.what, context) if transform(game, e)])


@performs(t.RemoveFromCombat)
def remove_from_combat(game: Game, effect: t.RemoveFromCombat, context: Context) -> None:
    chosen = permanents(game, effect.what, context)
    for each in chosen:
        game.state.combat = game.state.combat.without(each.id)
    handled(context, chosen)


def _bearers(game: Game, selector: t.Selector, context: Context) -> list[Entity]:
    """A permanent that has died gets no counters, though the effect could find its card."""
    return [each for each in present(game, selector, context) if each.zone != Zone.GRAVEYARD]


@performs(t.AddCounters)
def add_counters(game: Game, effect: t.AddCounters, context: Context) -> None:
    chosen, count = _bearers(game, effect.what, context), amount(game, effect.count, context)
    added = counters.add_counters(game, chosen, effect.kind, count, context.controller)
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
        all_of_them = each.counters.get(effect.kind, 0)
        count = all_of_them if effect.count is None else amount(game, effect.count, context)
        removed += counters.remove_counters(game, each, effect.kind, count, context.controller)
    handled(context, chosen, removed)


@performs(t.Proliferate)
def proliferate(game: Game, _: t.Proliferate, context: Context) -> None:
    everyone: list[Entity] = [*game.permanents, *(p for p in game.players if not p.lost)]
    options, seat = [each for each in everyone if each.counters], context.controller
    prompt = "Choose any number to get another of each of their counters."
    for each in choose(game, seat, options, 0, len(options), Purpose.CHOOSE, prompt, context):
        for kind in each.counters:
            counters.add_counters(game, [each], kind, 1, seat)


@performs(t.TurnFaceUp)
def turn_each_face_up(game: Game, effect: t.TurnFaceUp, context: Context) -> None:
    handled(context, [e for e in permanents(game, effect.what, context) if turn_face_up(game, e)])
