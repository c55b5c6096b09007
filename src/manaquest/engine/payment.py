"""Paying a total cost (CR 601.2g-h).

Every choice is made, and the mana is planned, before anything is paid. So a cost that proves
impossible leaves the game as it was.
"""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose, number, pick
from manaquest.engine.costs import (
    Bill,
    able_to_crew,
    alternatives,
    as_payer,
    can_pay,
    can_pay_part,
    describe,
    due,
    evidence,
    mana_due,
    spoken_for,
    tappable,
    tapping,
)
from manaquest.engine.counters import add_counters, remove_counters
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import amount, perform, present
from manaquest.engine.feasibility import Handling, candidates
from manaquest.engine.game import Game
from manaquest.engine.life import life_to_spare, lose_life
from manaquest.engine.mana.paying import pay_mana
from manaquest.engine.mana.purse import Purse
from manaquest.engine.mana.solver import phyrexian_pips
from manaquest.engine.permanents import set_tapped


class Payment:
    """A bill with all its choices made. If it is `possible`, `settle` pays it."""

    def __init__(self, game: Game, bill: Bill) -> None:
        self.game = game
        self.bill = bill = _with_alternatives_chosen(game, bill)
        owed = due(game, bill)
        self.mana = mana_due(game, bill, owed)
        parts = [cost for cost in owed if type(cost) is not t.PayMana]
        self.parts = [cost for n, part in enumerate(parts) if (cost := self._chosen(n, part))]
        self.purse = Purse(game, bill.payer)
        spare = spoken_for(game, bill, self.parts)
        self.by_life = self._phyrexian_life(spare)
        self.plan = self.purse.plan(self.mana, bill.paying_for, spare, self.by_life, thrifty=True)
        payable = all(can_pay_part(game, bill, cost) for cost in self.parts)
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
        context, paying = self.bill.context, as_payer(self.bill)
        perform(self.game, effect, paying)
        context.followed, context.last_amount = paying.followed, paying.last_amount
        if not isinstance(effect, t.RemoveCounters | t.AddCounters):
            paid = context.recalled.get("paid", ()) + paying.recalled.get("it", ())
            context.recall("paid", tuple(id for id in paid if id != context.source) or paid)

    def _chosen(self, place: int, cost: t.Cost) -> t.Cost | None:
        """The cost with its objects picked, or None if it takes none. None pays for two parts."""
        if isinstance(cost, t.TapPower | t.ExileTotal) and can_pay_part(self.game, self.bill, cost):
            return self._enough(f"cost {place}", cost)
        if not (isinstance(cost, t.Perform) and isinstance(cost.effect, Handling)):
            return cost
        game, context, effect = self.game, self.bill.context, cost.effect
        if not isinstance(effect.what, t.Choice) or not can_pay_part(game, self.bill, cost):
            return cost
        paying = as_payer(self.bill)
        paying.recall("options", tuple(e.id for e in candidates(game, effect, effect.what, paying)))
        outer, game.instruction = game.instruction, effect
        choice = replace(effect.what, among=t.Recalled("options"))
        picked = tuple(each.id for each in present(game, choice, paying))
        game.instruction = outer
        name = f"cost {place}"
        context.recall(name, picked)
        context.recall("reserved", context.recalled.get("reserved", ()) + picked)
        return t.Perform(replace(effect, what=t.Recalled(name))) if picked else None

    def _enough(self, name: str, cost: t.TapPower | t.ExileTotal) -> t.Cost:
        """Asks for more until the total is reached, so that any answer will do."""
        game, bill, crewing = self.game, self.bill, isinstance(cost, t.TapPower)
        if isinstance(cost, t.TapPower):
            missing, words = cost.power, "Tap creatures with a total power"
            sizes = {each.id: each.chars.power for each in able_to_crew(game, bill, cost)}
        else:
            missing, words = cost.mana_value, "Exile cards with a total mana value"
            sizes = {each.id: each.chars.mana_value for each in evidence(game, bill, cost)}
        purpose, used = Purpose.CREW if crewing else Purpose.CHOOSE, list[int]()
        while missing > 0:
            left = [game.objects[id] for id in sizes if id not in used]
            prompt = f"{words} of {missing} or more."
            for each in choose(game, bill.payer, left, 1, len(left), purpose, prompt, bill.context):
                used.append(each.id)
                missing -= sizes[each.id]
        bill.context.recall(name, tuple(used))
        return t.Perform((t.Tap if crewing else t.Move)(t.Recalled(name))) if used else t.PayLife(0)

    def _phyrexian_life(self, spare: list[int]) -> int:
        game, bill = self.game, self.bill
        most = min(phyrexian_pips(self.mana), life_to_spare(game, bill.payer) // 2)
        if most <= 0:
            return 0
        least = self.purse.least_life(self.mana, bill.paying_for, spare) or 0
        prompt = "How many Phyrexian symbols do you pay with 2 life each?"
        return number(game, bill.payer, least, most, Purpose.PHYREXIAN, prompt, bill.context)


def _with_alternatives_chosen(game: Game, bill: Bill) -> Bill:
    for cost in bill.costs:
        if isinstance(cost, t.PayOrTap):
            return _with_alternatives_chosen(game, _with_helpers_chosen(game, bill, cost))
        if isinstance(cost, t.EitherCost):
            pairs = list(zip(cost.options, alternatives(bill, cost), strict=True))
            pairs = [pair for pair in pairs if can_pay(game, pair[1])] or pairs[:1]
            labels = [describe(option) for option, _ in pairs]
            place = pick(game, bill.payer, labels, Purpose.COST, "Choose a cost.", bill.context)
            return _with_alternatives_chosen(game, pairs[place][1])
    return bill


def _with_helpers_chosen(game: Game, bill: Bill, cost: t.PayOrTap) -> Bill:
    """No fewer may be tapped than leave the rest payable."""
    options = sorted(tappable(game, bill, cost), key=lambda each: bool(each.chars.abilities.mana))
    most = min(len(options), max(0, amount(game, cost.amount, bill.context)))
    enough = (n for n in range(most) if can_pay(game, tapping(game, bill, cost, options[:n])))
    fewest, prompt = next(enough, most), "Tap {cards}, each in place of {1}."
    helpers = choose(game, bill.payer, options, fewest, most, Purpose.COST, prompt, bill.context)
    return tapping(game, bill, cost, helpers)
