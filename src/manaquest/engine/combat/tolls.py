"""What it costs to attack or block (CR 508.1h-j, 509.1d-f)."""

from collections.abc import Sequence

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.engine.context import Context
from manaquest.engine.decisions import Pair
from manaquest.engine.dispatch import amount, includes
from manaquest.engine.game import Game
from manaquest.engine.mana.paying import pay_mana
from manaquest.engine.mana.purse import Purse
from manaquest.engine.rules import binding


def toll(game: Game, deed: str, pairs: Sequence[Pair]) -> int:
    """The generic mana that these attacks or blocks cost their controller."""
    if "Toll" not in game.index.rules:
        return 0
    return sum(
        max(0, amount(game, rule.amount, context))
        for id, other in pairs
        if game.format.pays_mana_and_life(game, game.objects[id].controller)
        for rule, context in binding(game, t.Toll, game.objects[id])
        if rule.deed == deed and _concerns(game, rule, other, context)
    )


def can_afford(game: Game, deed: str, pairs: Sequence[Pair]) -> bool:
    """`pairs` are one seat's. None of its creatures there is counted on for mana."""
    if not (due := toll(game, deed, pairs)):
        return True
    purse = Purse(game, game.objects[pairs[0][0]].controller)
    return purse.plan(ManaCost(due), None, dict(pairs)) is not None


def pay(game: Game, deed: str, pairs: Sequence[Pair]) -> None:
    if due := toll(game, deed, pairs):
        purse, cost = Purse(game, game.objects[pairs[0][0]].controller), ManaCost(due)
        game.note(game.players[purse.seat], f" pays {cost} to {deed}.")
        pay_mana(purse, purse.plan(cost, None, dict(pairs), thrifty=True) or (), cost, 0, None)


def _concerns(game: Game, rule: t.Toll, id: int, context: Context) -> bool:
    other = game.entity(id)
    return rule.other is None or (other is not None and includes(game, rule.other, other, context))
