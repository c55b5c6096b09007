"""Effects that order, repeat, guard and postpone other effects."""

from manaquest.cards import tree as t
from manaquest.engine.asking import confirm, number
from manaquest.engine.context import Context
from manaquest.engine.costs import Bill, Payment, can_pay, describe, most_x
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, holds, perform, performs, seats, select
from manaquest.engine.effects.results import each_seat
from manaquest.engine.feasibility import possible
from manaquest.engine.game import Game
from manaquest.engine.limits import times_used, use
from manaquest.engine.state import Trigger
from manaquest.engine.targets import choose_modes


def source_name(game: Game, context: Context) -> str:
    source = game.last_known(context.source)
    return source.name if source else "This ability"


@performs(t.Do)
def do(game: Game, effect: t.Do, context: Context) -> None:
    for step in effect.steps:
        perform(game, step, context)


@performs(t.If)
def if_(game: Game, effect: t.If, context: Context) -> None:
    true = holds(game, effect.condition, context)
    perform(game, effect.then if true else effect.otherwise, context)


@performs(t.May)
def may(game: Game, effect: t.May, context: Context) -> None:
    done, prompt = False, f"Use the optional effect of {source_name(game, context)}?"
    for player in each_seat(game, effect.player, context):
        offered = possible(game, effect.effect, context)
        if offered and confirm(game, player.id, Purpose.MAY, prompt, context, effect.effect):
            perform(game, effect.effect, context)
            done = context.done or not isinstance(effect.effect, t.CastNow)
    context.done = done


@performs(t.MayPay)
def may_pay(game: Game, effect: t.MayPay, context: Context) -> None:
    payers = seats(game, effect.player, context)
    paid = any(_pays(game, effect, payer.id, context) for payer in payers)
    perform(game, effect.then if paid else effect.otherwise, context)
    context.done = paid


def _pays(game: Game, effect: t.MayPay, seat: int, context: Context) -> bool:
    limit = game.format.uses_per_turn(game, seat)
    bill = Bill(seat, context, None, effect.costs)
    used_up = limit is not None and times_used(game, context.source, effect) >= limit
    if used_up or not can_pay(game, bill):
        return False
    prompt = f"{source_name(game, context)}: {' and '.join(map(describe, effect.costs))}?"
    if not confirm(game, seat, Purpose.PAY, prompt, context, effect):
        return False
    if bill.has_x and effect.then and seat == context.controller and not context.x:
        fixed = game.format.fixed_x(game, seat)
        low, high = (0, most_x(game, bill)) if fixed is None else (fixed, fixed)
        context.x = number(game, seat, low, high, Purpose.X, "Choose X.", context, effect.then)
    payment = Payment(game, bill)
    if payment.possible:
        use(game, context.source, effect)
        payment.settle()
    return payment.possible


@performs(t.ForEach)
def for_each(game: Game, effect: t.ForEach, context: Context) -> None:
    outer = context.current
    for each in list(select(game, effect.what, context)):
        context.current = each.id
        perform(game, effect.effect, context)
    context.current = outer


@performs(t.Repeat)
def repeat(game: Game, effect: t.Repeat, context: Context) -> None:
    for _ in range(amount(game, effect.times, context)):
        perform(game, effect.effect, context)


@performs(t.Modal)
def modal(game: Game, effect: t.Modal, context: Context) -> None:
    for mode in choose_modes(game, effect, list(range(len(effect.modes))), context):
        perform(game, effect.modes[mode].effect, context)


@performs(t.Remember)
def remember(game: Game, effect: t.Remember, context: Context) -> None:
    context.recall(effect.name, tuple(each.id for each in select(game, effect.what, context)))


@performs(t.Schedule)
def schedule(game: Game, effect: t.Schedule, context: Context) -> None:
    trigger = Trigger(effect.trigger, context.fork())
    if effect.trigger.when:
        game.state.delayed += (trigger,)
    else:
        game.state.triggered += (trigger,)


@performs(t.FlipCoin)
def flip_coin(game: Game, effect: t.FlipCoin, context: Context) -> None:
    won = game.state.chance().random() < 1 / 2
    game.note(game.players[context.controller], f" {'wins' if won else 'loses'} the coin flip.")
    perform(game, effect.won if won else effect.lost, context)
    context.done = won
