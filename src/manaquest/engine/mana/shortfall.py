"""Saying what a player lacks for a mana cost."""

from collections import Counter

from manaquest.cards.mana import ManaCost
from manaquest.engine.entities import GameObject
from manaquest.engine.mana.purse import Purse


def shortfall(purse: Purse, cost: ManaCost, spell: GameObject) -> str:
    """For a cost that cannot be paid. A missing colour is named before a missing amount."""
    if not purse.most:
        return f"It costs {cost}, and you have no mana to spend just now."
    for pip, count in Counter(cost.pips).items():
        if purse.least_life(needed := ManaCost(pips=(pip,) * count), spell) is None:
            return f"It costs {cost}, and you cannot make {needed} just now."
    if purse.most < cost.value:
        return f"It costs {cost}, and you can make only {purse.most} mana just now."
    return f"It costs {cost}, and your mana cannot pay for all of that at once."
