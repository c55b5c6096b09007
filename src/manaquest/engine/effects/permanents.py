"""Tapping, attaching and regenerating."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine import attachments
from manaquest.engine.context import Context
from manaquest.engine.dispatch import performs, permanents, present
from manaquest.engine.effects.results import handled, tally
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.permanents import set_tapped
from manaquest.engine.triggers import emit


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


@performs(t.RemoveFromCombat)
def remove_from_combat(game: Game, effect: t.RemoveFromCombat, context: Context) -> None:
    chosen = permanents(game, effect.what, context)
    for each in chosen:
        game.state.combat = game.state.combat.without(each.id)
    handled(context, chosen)


@performs(t.BecomeBlocked)
def become_blocked(game: Game, effect: t.BecomeBlocked, context: Context) -> None:
    chosen, combat = permanents(game, effect.what, context), game.state.combat
    newly = [each for each in chosen if each.id in combat.attackers.keys() - combat.blocked]
    game.state.combat = replace(combat, blocked=combat.blocked | {each.id for each in newly})
    emit(game, [Event(t.EventKind.BLOCKED, each.id, player=each.controller) for each in newly])
    handled(context, chosen, len(newly))
