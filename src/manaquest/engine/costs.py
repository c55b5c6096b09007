"""Checking and paying costs (CR 118, 601.2f-h).

Every choice is made, and the mana is planned, before anything is paid. So a cost that proves
impossible leaves the game as it was.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose, number, pick
from manaquest.engine.context import Context
from manaquest.engine.counters import add_counters, remove_counters
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, perform, permanents, present
from manaquest.engine.entities import GameObject
from manaquest.engine.feasibility import Handling, candidates, possible
from manaquest.engine.game import Game
from manaquest.engine.life import lose_life
from manaquest.engine.mana.paying import pay_mana
from manaquest.engine.mana.purse import Purse
from manaquest.engine.mana.solver import phyrexian_pips
from manaquest.engine.mana.sources import is_used_up
from manaquest.engine.permanents import is_ready, set_tapped

MOST_X: Final = 999


class Bill(Struct):
    """A total cost. `paying_for` is the spell, or the object whose ability it is."""

    payer: int
    context: Context
    paying_for: GameObject | None
    costs: Sequence[t.Cost]
    change: int = 0
    """Generic mana added by effects, or taken off if it is negative."""
    reduction: ManaCost = FREE
    """Mana symbols that effects take off."""

    @property
    def has_x(self) -> bool:
        return any(map(mentions_x, self.costs))

    def plus(self, more: Sequence[t.Cost]) -> "Bill":
        return replace(self, costs=(*self.costs, *more))


@lru_cache(maxsize=4096)
def mentions_x(node: t.Node) -> bool:
    nodes = t.walk(node, stop_at=(t.Ability,))
    return any(type(n) is t.X or (isinstance(n, t.PayMana) and n.mana.xs > 0) for n in nodes)


def describe(cost: t.Cost) -> str:
    """A cost in a player's words."""
    match cost:
        case t.PayMana():
            return f"pay {cost.mana}" if cost.times == 1 else f"pay {cost.mana} for each"
        case t.PayLife():
            return f"pay {cost.amount} life" if isinstance(cost.amount, int) else "pay life"
        case t.Perform():
            return cost.text or type(cost.effect).__name__.lower()
        case t.EitherCost():
            return " or ".join(describe(option) for option in cost.options)
    return "tap it" if isinstance(cost, t.TapSymbol) else "pay its cost"


def can_pay(game: Game, bill: Bill, purse: Purse | None = None) -> bool:
    costs = _due(game, bill)
    for cost in costs:
        if type(cost) is t.EitherCost:
            return any(can_pay(game, option, purse) for option in _alternatives(bill, cost))
        if type(cost) is not t.PayMana and not _can_pay_part(game, bill, cost):
            return False
    mana = _mana_due(game, bill, costs)
    if not (mana.generic or mana.pips):
        return True
    purse = purse or Purse(game, bill.payer)
    return purse.least_life(mana, bill.paying_for, _spoken_for(game, bill, costs)) is not None


def most_x(game: Game, bill: Bill) -> int:
    """The largest X for which a bill can be paid."""
    purse = Purse(game, bill.payer)
    low, high = 0, MOST_X
    while low < high:
        middle = (low + high + 1) // 2
        if can_pay(game, replace(bill, context=replace(bill.context, x=middle)), purse):
            low = middle
        else:
            high = middle - 1
    return low


class Payment:
    """A bill with all its choices made. If it is `possible`, `settle` pays it."""

    def __init__(self, game: Game, bill: Bill) -> None:
        self.game = game
        self.bill = bill = _with_alternatives_chosen(game, bill)
        due = _due(game, bill)
        self.mana = _mana_due(game, bill, due)
        parts = [cost for cost in due if type(cost) is not t.PayMana]
        self.parts = [cost for n, part in enumerate(parts) if (cost := self._chosen(n, part))]
        self.purse = Purse(game, bill.payer)
        spare = _spoken_for(game, bill, self.parts)
        self.by_life = self._phyrexian_life(spare)
        self.plan = self.purse.plan(self.mana, bill.paying_for, spare, self.by_life, thrifty=True)
        payable = all(_can_pay_part(game, bill, cost) for cost in self.parts)
        self.possible = payable and self.plan is not None

    def settle(self) -> None:
        game, bill = self.game, self.bill
        context, source = bill.context, game.objects.get(bill.context.source)
        spent = pay_mana(self.purse, self.plan or (), self.mana, self.by_life, bill.paying_for)
        if bill.paying_for and bill.paying_for.zone == Zone.STACK:
            context.spent = spent
        for cost in self.parts:
            if isinstance(cost, t.TapSymbol | t.UntapSymbol) and source:
                set_tapped(game, [source], isinstance(cost, t.TapSymbol))
            elif isinstance(cost, t.PayLife):
                lose_life(game, game.players[bill.payer], amount(game, cost.amount, context))
            elif isinstance(cost, t.Loyalty) and source:
                change = amount(game, cost.change, context)
                add_counters(game, [source], "loyalty", change, bill.payer)
                remove_counters(game, source, "loyalty", -change, bill.payer)
        for cost in self.parts:
            if isinstance(cost, t.Perform):
                self._perform(cost.effect)
        context.recall("reserved", ())

    def _perform(self, effect: t.Effect) -> None:
        """`paid` recalls the objects used, and the source itself only if it is the only one."""
        context, paying = self.bill.context, _as_payer(self.bill)
        perform(self.game, effect, paying)
        context.followed, context.last_amount = paying.followed, paying.last_amount
        if not isinstance(effect, t.RemoveCounters | t.AddCounters):
            paid = context.recalled.get("paid", ()) + paying.recalled.get("it", ())
            context.recall("paid", tuple(id for id in paid if id != context.source) or paid)

    def _chosen(self, place: int, cost: t.Cost) -> t.Cost | None:
        """The cost with its objects picked, or None if it takes none. None pays for two parts."""
        if isinstance(cost, t.TapPower) and _can_pay_part(self.game, self.bill, cost):
            return self._tapping(f"cost {place}", cost)
        if not (isinstance(cost, t.Perform) and isinstance(cost.effect, Handling)):
            return cost
        game, context, effect = self.game, self.bill.context, cost.effect
        if not isinstance(effect.what, t.Choice) or not _can_pay_part(game, self.bill, cost):
            return cost
        paying = _as_payer(self.bill)
        paying.recall("options", tuple(e.id for e in candidates(game, effect, effect.what, paying)))
        outer, game.instruction = game.instruction, effect
        choice = replace(effect.what, among=t.Recalled("options"))
        picked = tuple(each.id for each in present(game, choice, paying))
        game.instruction = outer
        name = f"cost {place}"
        context.recall(name, picked)
        context.recall("reserved", context.recalled.get("reserved", ()) + picked)
        return t.Perform(replace(effect, what=t.Recalled(name))) if picked else None

    def _tapping(self, name: str, cost: t.TapPower) -> t.Cost:
        """Asks for more until there is power enough, so that any answer will do."""
        game, context = self.game, self.bill.context
        crew: list[GameObject] = []
        while (missing := cost.power - sum(each.chars.power for each in crew)) > 0:
            idle = [each for each in _able_to_crew(game, self.bill, cost) if each not in crew]
            prompt = f"Tap creatures with a total power of {missing} or more."
            crew += choose(game, self.bill.payer, idle, 1, len(idle), Purpose.CREW, prompt, context)
        context.recall(name, tuple(each.id for each in crew))
        return t.Perform(t.Tap(t.Recalled(name))) if crew else t.PayLife(0)

    def _phyrexian_life(self, spare: list[int]) -> int:
        game, bill = self.game, self.bill
        most = min(phyrexian_pips(self.mana), game.life(bill.payer) // 2)
        if most <= 0:
            return 0
        least = self.purse.least_life(self.mana, bill.paying_for, spare) or 0
        prompt = "How many Phyrexian symbols do you pay with 2 life each?"
        return number(game, bill.payer, least, most, Purpose.PHYREXIAN, prompt, bill.context)


def _due(game: Game, bill: Bill) -> Sequence[t.Cost]:
    if game.format.pays_mana_and_life(game, bill.payer):
        return bill.costs
    return [cost for cost in bill.costs if not isinstance(cost, t.PayMana | t.PayLife)]


def _as_payer(bill: Bill) -> Context:
    """Whoever pays is the "you" of a cost. What is tapped by {T} cannot be tapped again."""
    context = replace(bill.context, controller=bill.payer, current=bill.payer)
    taps_others = any(isinstance(c, t.Perform) and type(c.effect) is t.Tap for c in bill.costs)
    if taps_others and t.TapSymbol() in bill.costs:
        context.recall("reserved", (*context.recalled.get("reserved", ()), context.source))
    return context


def _alternatives(bill: Bill, either: t.EitherCost) -> list[Bill]:
    return [
        replace(bill, costs=[option if cost is either else cost for cost in bill.costs])
        for option in either.options
    ]


def _with_alternatives_chosen(game: Game, bill: Bill) -> Bill:
    for cost in bill.costs:
        if isinstance(cost, t.EitherCost):
            pairs = list(zip(cost.options, _alternatives(bill, cost), strict=True))
            pairs = [pair for pair in pairs if can_pay(game, pair[1])] or pairs[:1]
            labels = [describe(option) for option, _ in pairs]
            place = pick(game, bill.payer, labels, Purpose.COST, "Choose a cost.", bill.context)
            return _with_alternatives_chosen(game, pairs[place][1])
    return bill


def _mana_due(game: Game, bill: Bill, costs: Sequence[t.Cost]) -> ManaCost:
    total = FREE
    for cost in costs:
        if type(cost) is t.PayMana:
            once = cost.mana.with_x(bill.context.x)
            if cost.times != 1:
                times = max(0, amount(game, cost.times, bill.context))
                once = once.times(min(times, MOST_X) if once.pips else times)
            total = once if total is FREE else total + once
    if bill.reduction is not FREE:
        total = total.less(bill.reduction)
    if bill.change and game.format.pays_mana_and_life(game, bill.payer):
        return total.plus_generic(bill.change)
    return total


def _spoken_for(game: Game, bill: Bill, costs: Sequence[t.Cost]) -> list[int]:
    """What other parts of the cost need, and so cannot be tapped or used up for mana."""
    context, spare = bill.context, []
    for cost in costs:
        if type(cost) is t.TapSymbol:
            spare.append(context.source)
        elif type(cost) is t.Perform and isinstance(cost.effect, t.Tap | t.Sacrifice | t.Move):
            what = cost.effect.what
            used = present(game, what, context) if isinstance(what, t.Recalled | t.This) else ()
            spare += [each.id for each in used if type(cost.effect) is t.Tap or is_used_up(each)]
    return spare


def _can_pay_part(game: Game, bill: Bill, cost: t.Cost) -> bool:
    context = bill.context
    if isinstance(cost, t.PayLife):
        life = amount(game, cost.amount, context)
        return life <= 0 or life <= game.life(bill.payer)
    if isinstance(cost, t.Perform):
        return possible(game, cost.effect, _as_payer(bill))
    if isinstance(cost, t.TapPower):
        return sum(each.chars.power for each in _able_to_crew(game, bill, cost)) >= cost.power
    source = game.permanent(context.source)
    if source is None:
        return False
    if isinstance(cost, t.Loyalty):
        return source.counters.get("loyalty", 0) + amount(game, cost.change, context) >= 0
    return source.tapped == isinstance(cost, t.UntapSymbol) and is_ready(source)


def _able_to_crew(game: Game, bill: Bill, cost: t.TapPower) -> list[GameObject]:
    among = permanents(game, cost.among, bill.context)
    return [each for each in among if not each.tapped and each.chars.power > 0]
