"""Choosing X (CR 107.3, 601.2b)."""

from msgspec.structs import replace

from manaquest.engine.asking import number
from manaquest.engine.costs import Bill, mentions_x, most_x
from manaquest.engine.decisions import Purpose
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.slots import all_slots
from manaquest.engine.targets import can_aim


def aimable(game: Game, bill: Bill, by: GameObject) -> bool:
    """Whether a spell or ability has enough targets, for some X that can be paid."""
    if bill.has_x:
        return bool(_values(game, bill, by))
    return can_aim(game, by.effect, by, bill.context)


def announce_x(game: Game, bill: Bill, by: GameObject) -> None:
    if bill.has_x and (values := _values(game, bill, by)):
        prompt, context = f"Choose X for {by.name}.", bill.context
        low, high = values[0], values[-1]
        context.x = number(game, bill.payer, low, high, Purpose.X, prompt, context, by.effect)


def _values(game: Game, bill: Bill, by: GameObject) -> list[int]:
    fixed = game.format.fixed_x(game, bill.payer)
    values = [fixed] if fixed is not None else list(range(most_x(game, bill) + 1))
    if by.effect and any(mentions_x(slot.target) for slot in all_slots(by.effect)):
        return [x for x in values if can_aim(game, by.effect, by, replace(bill.context, x=x))]
    return values if can_aim(game, by.effect, by, bill.context) else []
