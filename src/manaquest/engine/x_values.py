"""Choosing X (CR 107.3, 601.2b)."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.asking import number, pick
from manaquest.engine.costs import Bill, can_pay, mentions_x, most_x
from manaquest.engine.decisions import Purpose
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.mana.purse import Purse
from manaquest.engine.slots import all_slots
from manaquest.engine.targets import can_aim

GREATEST_MANA_VALUE = 20


def aimable(game: Game, bill: Bill, by: GameObject) -> bool:
    """Whether a spell or ability has enough targets, for some X that can be paid."""
    if bill.has_x:
        return bool(_values(game, bill, by))
    return can_aim(game, by.effect, by, bill.context)


def announce_x(game: Game, bill: Bill, by: GameObject) -> None:
    if bill.has_x and (values := _values(game, bill, by)):
        prompt, context = f"Choose X for {by.name}.", bill.context
        low, high = values[0], values[-1]
        if len(values) == high - low + 1:
            context.x = number(game, bill.payer, low, high, Purpose.X, prompt, context, by.effect)
        else:
            labels = [str(value) for value in values]
            context.x = values[pick(game, bill.payer, labels, Purpose.X, prompt, context)]


def payable_for_some_x(game: Game, bill: Bill, purse: Purse | None = None) -> bool:
    """Whether a bill can be paid for some X."""
    return can_pay(game, bill, purse) or bool(bill.has_x and _payable(game, bill))


def _payable(game: Game, bill: Bill) -> list[int]:
    """Where X picks out a card to pay with, a greater X may do though a lesser does not."""
    if any(type(n) is t.Measures and mentions_x(n) for cost in bill.costs for n in t.walk(cost)):
        tried = range(GREATEST_MANA_VALUE + 1)
        return [
            x for x in tried if can_pay(game, replace(bill, context=replace(bill.context, x=x)))
        ]
    return list(range(most_x(game, bill) + 1)) if can_pay(game, bill) else []


def _values(game: Game, bill: Bill, by: GameObject) -> list[int]:
    fixed = game.format.fixed_x(game, bill.payer)
    values = [fixed] if fixed is not None else _payable(game, bill)
    if by.effect and any(mentions_x(slot.target) for slot in all_slots(by.effect)):
        return [x for x in values if can_aim(game, by.effect, by, replace(bill.context, x=x))]
    return values if can_aim(game, by.effect, by, bill.context) else []
