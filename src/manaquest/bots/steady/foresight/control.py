"""Effects that order and guard others, and costs."""

from collections.abc import Iterable
from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.foresight.reading import foresee, foresees, players, source_of, whom
from manaquest.bots.steady.worth import LOYALTY, printed_worth
from manaquest.cards import tree as t
from manaquest.cards.mana import COLORS, FREE, ManaCost
from manaquest.cards.zones import Step
from manaquest.engine.context import Context

MOST_REPEATS: Final = 10
OWN_TURN_MANA: Final = 0.5
"""Mana paid before our main phase is taken from that turn's spells."""


@foresees(t.Do)
def do(board: Board, effect: t.Do, context: Context) -> None:
    for step in effect.steps:
        context.done = context.done or not isinstance(step, t.If)
        foresee(board, step, context)


@foresees(t.If)
def if_(board: Board, effect: t.If, context: Context) -> None:
    holds = board.view.holds(effect.condition, context)
    foresee(board, effect.then if holds else effect.otherwise, context)


@foresees(t.May)
def may(board: Board, effect: t.May, context: Context) -> None:
    """An option that only costs is taken to lead to an "if you do" that is not worth it."""
    trial = board.fork()
    foresee(trial, effect.effect, context)
    chooser = next(iter(players(board, effect.player, context)), context.controller)
    context.done = (trial.points - board.points) * board.side(chooser) >= 0
    if context.done:
        vars(board).update(vars(trial))


@foresees(t.MayPay)
def may_pay(board: Board, effect: t.MayPay, context: Context) -> None:
    for seat in players(board, effect.player, context):
        paying, refusing = board.fork(), board.fork()
        mana = pay(paying, effect.costs, Context(context.source, seat, context.x))
        foresee(paying, effect.then, context.fork())
        foresee(refusing, effect.otherwise, context.fork())
        able = board.view.can_pay(mana, seat)
        context.done = able and (paying.points - refusing.points) * board.side(seat) >= 0
        vars(board).update(vars(paying if context.done else refusing))


@foresees(t.ForEach)
def for_each(board: Board, effect: t.ForEach, context: Context) -> None:
    outer = context.current
    for id in whom(board, effect.what, context):
        context.current = id
        foresee(board, effect.effect, context)
    context.current = outer


@foresees(t.Repeat)
def repeat(board: Board, effect: t.Repeat, context: Context) -> None:
    for _ in range(min(MOST_REPEATS, board.view.amount(effect.times, context))):
        foresee(board, effect.effect, context)


@foresees(t.Modal)
def modal(board: Board, effect: t.Modal, context: Context) -> None:
    for place in context.modes or (0,):
        if place < len(effect.modes):
            foresee(board, effect.modes[place].effect, context)


@foresees(t.Remember)
def remember(board: Board, effect: t.Remember, context: Context) -> None:
    context.recall(effect.name, tuple(whom(board, effect.what, context, good=True)))


@foresees(t.Schedule)
def schedule(board: Board, effect: t.Schedule, context: Context) -> None:
    """What comes later leaves this turn's fights alone, so only its points count."""
    later = board.fork()
    foresee(later, effect.trigger.effect, context.fork())
    board.points += 0.8 * (later.points - board.points)


@foresees(t.FlipCoin)
def flip_coin(board: Board, effect: t.FlipCoin, context: Context) -> None:
    won, lost = board.fork(), board.fork()
    foresee(won, effect.won, context.fork())
    foresee(lost, effect.lost, context.fork())
    board.points = (won.points + lost.points) / 2


@foresees(t.Unread, t.Shuffle, t.Reveal, t.ChooseWord)
def nothing(_: Board, __: t.Effect, ___: Context) -> None:
    """These gain nothing by themselves."""


@foresees(t.AddMana)
def add_mana(board: Board, effect: t.AddMana, context: Context) -> None:
    """A burst of mana is worth the permanent that it brings within reach."""
    view = board.view
    if context.controller == view.seat and view.turn.step == Step.MAIN1:
        made = view.amount(effect.times, context) * max(map(len, effect.options), default=1)
        spent = source_of(board, context).mana_value if context.cast_from else 0
        mana, cards = view.mana_available(), [e.chars for e in view.hand if e.chars.is_permanent]
        colors = set("".join(effect.options) or COLORS)
        cards = [e for e in cards if mana - spent > 1 or e.colors <= colors]
        reached = [printed_worth(e) for e in cards if mana < e.mana_value <= mana + made - spent]
        board.points += 0.5 * max(reached, default=0.0)


def pay(board: Board, costs: Iterable[t.Cost], context: Context) -> ManaCost:
    """Takes all but the mana from the board, and returns the mana."""
    view, seat, mana = board.view, context.controller, FREE
    for cost in costs:
        if type(cost) is t.PayMana and cost.times == 1:  # Most are, and `match` is slow.
            mana += cost.mana.with_x(context.x)
            continue
        match cost:
            case t.PayMana(price, times):
                for _ in range(min(MOST_REPEATS, view.amount(times, context))):
                    mana += price.with_x(context.x)
            case t.TapSymbol():
                _tap(board, context.source)
            case t.PayLife(amount):
                board.change_life(seat, -view.amount(amount, context))
            case t.Loyalty(change):
                _change_loyalty(board, context.source, view.amount(change, context))
            case t.Perform(t.Tap(what)):
                for id in whom(board, what, context):
                    _tap(board, id)
            case t.Perform(effect):
                paying = context.fork()
                foresee(board, effect, paying)
                context.recall("paid", paying.recalled.get("it", ()))
            case t.EitherCost(options):
                mana += pay(board, options[:1], context)
            case t.TapPower(among, power):
                for id in crew(board, view.select(among, context), power):
                    _tap(board, id)
    if view.turn.step in (Step.UPKEEP, Step.DRAW) and seat in view.turn.active:
        board.credit(seat, -OWN_TURN_MANA * mana.value)
    return mana


def crew(board: Board, ids: Iterable[int], power: int) -> list[int]:
    """Those that cannot attack first, then the least."""
    idle = [id for id in ids if id in board.bodies and id not in board.tapped]
    chosen = []
    for id in sorted(idle, key=lambda id: (board.is_ready(id), board.bodies[id].worth)):
        if power > 0 and board.bodies[id].power > 0:
            chosen.append(id)
            power -= board.bodies[id].power
    return chosen


def _tap(board: Board, id: int) -> None:
    """A creature that taps on its own turn gives up an attack or a block."""
    view = board.view
    if id in board.bodies and view.seat in view.turn.active:
        board.credit(id, -0.2 - 0.3 * max(0, board.bodies[id].power))
    board.tapped |= {id}


def _change_loyalty(board: Board, id: int, change: int) -> None:
    if board.view.object(id).counters.get("loyalty", 0) + change <= 0:
        board.remove(id, 0.8)
    else:
        board.credit(id, LOYALTY * change)
