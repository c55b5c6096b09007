"""Effects that order, repeat, guard and postpone other effects."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import confirm, number, rule_out
from manaquest.engine.context import Context
from manaquest.engine.costs import Bill, can_pay, describe, most_x
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, holds, perform, performs, seats, select
from manaquest.engine.effects.harm import deal_all, deal_together, hits_of
from manaquest.engine.effects.moving import planned
from manaquest.engine.effects.results import each_seat, handled, relocate, tally
from manaquest.engine.entities import Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.feasibility import possible
from manaquest.engine.game import Game
from manaquest.engine.limits import times_used, use
from manaquest.engine.loops import count_work
from manaquest.engine.modes import choose_modes, fresh_modes
from manaquest.engine.payment import Payment
from manaquest.engine.state import Trigger
from manaquest.engine.triggers import emit


def source_name(game: Game, context: Context) -> str:
    source = game.last_known(context.source)
    return source.name if source else "This ability"


@performs(t.Do)
def do(game: Game, effect: t.Do, context: Context) -> None:
    volley: list[t.DealDamage] = []
    for step, following in zip_longest(effect.steps, effect.steps[1:]):
        if isinstance(step, t.DealDamage) and _joins(following):
            volley.append(step)
        elif volley and isinstance(step, t.DealDamage):
            deal_together(game, [*volley, step], context)
            volley = []
        else:
            perform(game, step, context)


def _joins(step: t.Effect | None) -> bool:
    """Damage that is worked out from what the step before did must wait for it."""
    if not (isinstance(step, t.DealDamage) and step.at_once):
        return False
    return not any(node in (t.Recalled(), t.LastAmount()) for node in t.walk(step))


@performs(t.If)
def if_(game: Game, effect: t.If, context: Context) -> None:
    true = holds(game, effect.condition, context)
    if not (true or effect.otherwise):
        context.last_amount = 0
    perform(game, effect.then if true else effect.otherwise, context)


@performs(t.May)
def may(game: Game, effect: t.May, context: Context) -> None:
    done = False
    for _ in _willing(game, effect, context):
        perform(game, effect.effect, context)
        done = context.done or not isinstance(effect.effect, t.CastNow)
    context.done, context.last_amount = done, context.last_amount if done else 0


def _willing(game: Game, effect: t.May, context: Context) -> Iterator[Player]:
    prompt = f"Use the optional effect of {source_name(game, context)}?"
    for player in each_seat(game, effect.player, context):
        used_up = effect.once_each_turn and times_used(game, context.source, effect)
        if used_up or not possible(game, effect.effect, context):
            rule_out(game, player.id, Purpose.MAY)
        elif confirm(game, player.id, Purpose.MAY, prompt, context, effect.effect):
            if effect.once_each_turn:
                use(game, context.source, effect)
            yield player


@performs(t.MayPay)
def may_pay(game: Game, effect: t.MayPay, context: Context) -> None:
    payers = seats(game, effect.player, context)
    paid = any(_pays(game, effect, payer.id, context) for payer in payers)
    context.last_amount = context.last_amount if paid or effect.otherwise else 0
    perform(game, effect.then if paid else effect.otherwise, context)
    context.done = paid


def _pays(game: Game, effect: t.MayPay, seat: int, context: Context) -> bool:
    limit = game.format.uses_per_turn(game, seat)
    bill = Bill(seat, context, None, effect.costs)
    used_up = limit is not None and times_used(game, context.source, effect) >= limit
    if used_up or not can_pay(game, bill):
        rule_out(game, seat, Purpose.PAY)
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
    """CR 101.4, 608.2f: where it can be, it is done for all at once."""
    step = effect.effect.effect if isinstance(effect.effect, t.May) else effect.effect
    turns = _turns(game, effect, step, context)
    if isinstance(step, t.DealDamage):
        deal_all(game, [hit for _ in turns for hit in hits_of(game, step, context)], context)
    elif isinstance(step, t.Sacrifice) or (isinstance(step, t.Move) and step.to != Zone.LIBRARY):
        moves = {move[0].id: move for _ in turns for move in planned(game, step, context)}
        relocate(game, list(moves.values()), context)
    elif isinstance(effect.effect, t.Do) and (place := _joint_sacrifice(effect.effect)) is not None:
        _sacrifice_together(game, effect.what, effect.effect.steps, place, context)
    else:
        outer = context.current
        for each in list(select(game, effect.what, context)):
            count_work(game)
            context.current = each.id
            perform(game, effect.effect, context)
        context.current = outer


def _joint_sacrifice(effect: t.Do) -> int | None:
    """The place of a sacrifice that only choices come before."""
    for place, step in enumerate(effect.steps):
        if not isinstance(step, t.Remember):
            return place if isinstance(step, t.Sacrifice) else None
    return None


def _sacrifice_together(
    game: Game, what: t.Selector, steps: tuple[t.Effect, ...], place: int, context: Context
) -> None:
    """All choose, all sacrifice, and then each goes on from what they gave up themselves."""
    sacrifice, outer, plans = steps[place], context.current, []
    assert isinstance(sacrifice, t.Sacrifice)
    for each in list(select(game, what, context)):
        context.current = each.id
        perform(game, t.Do(steps[:place]), context)
        game.instruction = sacrifice
        plans.append((each.id, planned(game, sacrifice, context), context.recalled))
    moves = {move[0].id: move for _, own, _ in plans for move in own}
    relocate(game, list(moves.values()), context)
    for id, own, recalled in plans:
        context.current, context.recalled = id, recalled
        handled(context, [each for each, _, _ in own if each.id in context.followed])
        perform(game, t.Do(steps[place + 1 :]), context)
    context.current = outer


def _turns(game: Game, effect: t.ForEach, step: t.Effect, context: Context) -> Iterator[object]:
    """Yields with each in turn as `Current`, unless the step is optional and they decline it."""
    outer, game.instruction = context.current, step
    for each in list(select(game, effect.what, context)):
        context.current = each.id
        optional = effect.effect if isinstance(effect.effect, t.May) else None
        yield from _willing(game, optional, context) if optional else [each]
    context.current = outer


@performs(t.Repeat)
def repeat(game: Game, effect: t.Repeat, context: Context) -> None:
    for _ in range(amount(game, effect.times, context)):
        count_work(game)
        perform(game, effect.effect, context)


@performs(t.Modal)
def modal(game: Game, effect: t.Modal, context: Context) -> None:
    for mode in choose_modes(game, effect, fresh_modes(game, effect, context), context):
        perform(game, effect.modes[mode].effect, context)


@performs(t.Remember)
def remember(game: Game, effect: t.Remember, context: Context) -> None:
    context.recall(effect.name, tuple(each.id for each in select(game, effect.what, context)))


@performs(t.Schedule)
def schedule(game: Game, effect: t.Schedule, context: Context) -> None:
    trigger = Trigger(effect.trigger, replace(context, since=game.state.new_id()))
    if effect.trigger.when:
        game.state.delayed += (trigger,)
    else:
        game.state.triggered += (trigger,)


@performs(t.FlipCoin)
def flip_coin(game: Game, effect: t.FlipCoin, context: Context) -> None:
    won = game.state.chance().random() < 1 / 2
    game.note(game.players[context.controller], f" {'wins' if won else 'loses'} the coin flip.")
    outcome = "won" if won else "lost"
    emit(game, [Event(t.EventKind.FLIP_COIN, player=context.controller, amount=1, detail=outcome)])
    perform(game, effect.won if won else effect.lost, context)
    context.done = won


@performs(t.RollDie)
def roll_die(game: Game, effect: t.RollDie, context: Context) -> None:
    result = game.state.chance().randint(1, max(1, effect.sides))
    game.note(game.players[context.controller], f" rolls {result} on a d{effect.sides}.")
    emit(game, [Event(t.EventKind.ROLL_DIE, player=context.controller, amount=result)])
    tally(context, result)
    perform(game, effect.then and t.WithX(result, effect.then), context)


@performs(t.WithX)
def with_x(game: Game, effect: t.WithX, context: Context) -> None:
    outer, context.x = context.x, amount(game, effect.amount, context)
    perform(game, effect.effect, context)
    context.x = outer


@performs(t.Announce)
def announce(game: Game, effect: t.Announce, context: Context) -> None:
    kind, doers = t.EventKind.KEYWORD_ACTION, select(game, effect.by, context)
    emit(game, [Event(kind, each.id, NOBODY, each.controller, 1, effect.word) for each in doers])
