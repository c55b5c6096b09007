"""Turning over, phasing, pairing, and changing controllers, targets and the time of day."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import daylight, faces, phasing
from manaquest.engine.attachments import detach
from manaquest.engine.context import Context
from manaquest.engine.dispatch import objects, performs, permanents, present
from manaquest.engine.effects.results import handled, tally
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.lasting import start_effect
from manaquest.engine.layers import refresh
from manaquest.engine.retargeting import retarget
from manaquest.engine.triggers import emit


@performs(t.Transform)
def transform(game: Game, effect: t.Transform, context: Context) -> None:
    def is_free(each: GameObject) -> bool:
        """CR 701.27f: its own ability does nothing if it has transformed since."""
        stale = each.id == context.source and 0 < context.since < each.transformed_at
        return not (stale or daylight.is_bound(each))

    chosen = [each for each in permanents(game, effect.what, context) if is_free(each)]
    handled(context, faces.transform(game, chosen))


@performs(t.Flip, t.TurnFaceUp)
def turn(game: Game, effect: t.Flip | t.TurnFaceUp, context: Context) -> None:
    turned = faces.flip if isinstance(effect, t.Flip) else faces.turn_face_up
    handled(context, [e for e in permanents(game, effect.what, context) if turned(game, e)])


@performs(t.TurnFaceDown)
def turn_face_down(game: Game, effect: t.TurnFaceDown, context: Context) -> None:
    chosen = permanents(game, effect.what, context)
    handled(context, [each for each in chosen if faces.turn_face_down(game, each)])


@performs(t.PhaseOut)
def phase_out(game: Game, effect: t.PhaseOut, context: Context) -> None:
    chosen = permanents(game, effect.what, context)
    phasing.phase_out(game, chosen)
    handled(context, chosen)


@performs(t.Pair)
def pair(game: Game, effect: t.Pair, context: Context) -> None:
    chosen = permanents(game, effect.first, context) + permanents(game, effect.second, context)
    taken = {id for each in game.state.pairs for id in each}
    own = (e for e in chosen if e.chars.is_creature and e.controller == context.controller)
    free = list(dict.fromkeys(each.id for each in own if each.id not in taken))
    context.done = len(free) == 2
    if context.done:
        game.state.pairs += ((free[0], free[1]),)
        game.note(game.objects[free[0]], " is paired with ", game.objects[free[1]], ".")
        refresh(game)


@performs(t.Unattach)
def unattach(game: Game, effect: t.Unattach, context: Context) -> None:
    chosen = [e for e in permanents(game, effect.what, context) if e.attached_to != NOBODY]
    for each in chosen:
        detach(game, each)
    handled(context, chosen)


@performs(t.RemoveDamage)
def remove_damage(game: Game, effect: t.RemoveDamage, context: Context) -> None:
    for each in permanents(game, effect.what, context):
        each.damage, each.deathtouched = 0, False


@performs(t.ExchangeControl)
def exchange_control(game: Game, effect: t.ExchangeControl, context: Context) -> None:
    """CR 701.12a-b: all of it or nothing."""
    chosen = permanents(game, effect.what, context)
    seats = [each.controller for each in chosen]
    movable = all(game.format.may_change_control(game, each) for each in chosen)
    context.done = movable and len(seats) == len(set(seats)) == 2
    for each, seat in zip(chosen, reversed(seats), strict=True) if context.done else ():
        start_effect(game, (each.id,), (t.GiveControl(),), Context(context.source, seat), "forever")


@performs(t.ChangeTargets)
def change_targets(game: Game, effect: t.ChangeTargets, context: Context) -> None:
    only = present(game, effect.to, context) if effect.to else None
    changed = 0
    for each in objects(game, effect.what, context):
        if each.zone == Zone.STACK:
            events = retarget(game, each, context.controller, optional=effect.optional, only=only)
            emit(game, events)
            changed += bool(events)
    tally(context, changed)


@performs(t.SetDaylight)
def set_daylight(game: Game, effect: t.SetDaylight, _: Context) -> None:
    daylight.become(game, effect.word)
