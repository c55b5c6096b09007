"""Saying what a player lacks for a cost."""

from collections import Counter

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.engine.costs import Bill, can_pay, describe, due, mana_due, spoken_for
from manaquest.engine.game import Game
from manaquest.engine.mana.purse import Purse


def shortfall(game: Game, bill: Bill, subject: str) -> str | None:
    """None if each part could be paid by itself. `subject` begins the sentence: "It"."""
    costs = due(game, bill)
    for cost in costs:
        alone = replace(bill, costs=[cost], change=0)
        if not (isinstance(cost, t.PayMana) or can_pay(game, alone)):
            return f"{subject} needs you to {describe(cost)}, and you cannot just now."
    mana, purse = mana_due(game, bill, costs), Purse(game, bill.payer)
    lack = _lack(purse, mana, bill)
    return lack and f"{subject} costs {mana}, and {lack}."


def _lack(purse: Purse, mana: ManaCost, bill: Bill) -> str | None:
    """A missing colour is named before a missing amount."""
    spare = spoken_for(purse.game, bill, bill.costs)
    if purse.least_life(mana, bill.paying_for, spare) is not None:
        return None
    if not purse.most:
        return "you have no mana to spend just now"
    for pip, count in Counter(mana.pips).items():
        if purse.least_life(needed := ManaCost(pips=(pip,) * count), bill.paying_for) is None:
            return f"you cannot make {needed} just now"
    if purse.most < mana.value:
        return f"you can make only {purse.most} mana just now"
    return "your mana cannot pay for all of that at once"
