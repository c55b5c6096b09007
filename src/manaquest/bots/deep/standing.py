"""How likely a side is to win from the start of a turn: a logistic model of a few features."""

import json
from functools import cache
from math import exp, prod
from pathlib import Path
from typing import Final

from manaquest.bots.deep.features import Features, features
from manaquest.engine.game import Game

WEIGHTS: Final = Path(__file__).with_name("weights.json")
"""Written by `scripts/fit_standing.py`."""
FALLBACK: Final = "duel"
SUREST: Final = 30.0


def chance_of_winning(game: Game, seat: int) -> float:
    """With several rivals, it must beat each."""
    side = game.players[seat].side
    if outcome := game.state.outcome:
        return float(side in outcome.winners) if outcome.winners else 0.5
    standing = dict.fromkeys(each.side for each in game.players if not each.lost)
    if side not in standing:
        return 0.0
    return prod(_against(game, side, rival) for rival in standing if rival != side)


def contest(game: Game, side: str, rival: str) -> tuple[str, str, Features]:
    """The name of the model for two sides, whose chance it gives, and what it reads.

    It is the chance of the side that moves next. Sides that differ in kind have a model each.
    """
    moving = game.players[game.state.turn.active[0]].side
    mover, waiter = (rival, side) if rival == moving else (side, rival)
    kind = "" if mover.rstrip("0123456789") == waiter.rstrip("0123456789") else f" {mover}"
    return game.format.name + kind, mover, features(game, mover, waiter)


def _against(game: Game, side: str, rival: str) -> float:
    model, mover, found = contest(game, side, rival)
    weights = _models().get(model) or _models()[FALLBACK]
    odds = sum(weights.get(name, 0) * value for name, value in found.items())
    return 1 / (1 + exp(max(-SUREST, min(SUREST, -odds if side == mover else odds))))


@cache
def _models() -> dict[str, Features]:
    models: dict[str, Features] = json.loads(WEIGHTS.read_text("utf-8"))
    return models
