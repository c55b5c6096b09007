"""What an instruction that kills, burns or robs is worth, in mana."""

from typing import Final

from manaquest.bots.building.reach import harmed, is_on_battlefield, names_objects, number
from manaquest.cards import tree as t
from manaquest.cards.zones import Zone

KILL: Final = 4.2
"""Killing the creature of your choice."""


def is_blink(effect: t.Node) -> bool:
    """Whether what it exiles comes straight back."""
    moves = [node for node in t.walk(effect) if isinstance(node, t.Move)]
    return (
        isinstance(effect, t.Do)
        and [move.to for move in moves] == [Zone.EXILE, Zone.BATTLEFIELD]
        and isinstance(moves[1].what, t.Recalled | t.Targeted)
    )


def harm_worth(effect: t.Node) -> float:
    match effect:
        case t.DealDamage(amount, whom) | t.DivideDamage(amount, whom):
            damage = number(amount)
            if not names_objects(whom):
                return 0.35 * damage * harmed(whom)
            return min(KILL + 0.6, 0.8 + 0.8 * damage) * harmed(whom)
        case t.Destroy(whom) | t.ExileWhileHere(whom):
            return KILL * harmed(whom)
        case t.Fight(first):
            return (0.3 if first == t.THIS else 0.65) * KILL
        case t.Sacrifice(_, player):
            return -1.8 if player == t.YOU else 2.2 * harmed(player)
        case t.Move(whom, to) if to != Zone.BATTLEFIELD and is_on_battlefield(whom):
            return (1.5 if to == Zone.HAND or harmed(whom) < 0 else KILL) * harmed(whom)
        case t.LoseLife(amount, player):
            return 0.3 * number(amount) * harmed(player)
        case t.Discard(what, player):
            return 0.9 * (number(what.fewest) if isinstance(what, t.Choice) else 2) * harmed(player)
        case t.LoseGame(t.You()):
            return -8
    return 0
