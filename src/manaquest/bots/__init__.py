"""Players that are programs."""

import re
from collections.abc import Callable
from typing import Final

from manaquest.bots.deep import DeepBot
from manaquest.bots.random import RandomBot
from manaquest.bots.steady import SteadyBot
from manaquest.cards.errors import InputError
from manaquest.engine.perspective import Decider

BOTS: Final[dict[str, Callable[[int], Decider]]] = {
    "random": RandomBot,
    "steady": lambda _: SteadyBot(),
    "deep": DeepBot,
}
DEFAULT_BOT: Final = "steady"
MOST_BUDGET: Final = 1_000_000


def with_budget(name: str, budget: int) -> str:
    """
    >>> with_budget("deep", 500), with_budget("steady", 500)
    ('deep:500', 'steady')
    """
    return f"{name}:{budget}" if name == "deep" else name


def seat_seed(game_seed: int, seat: int, seats: int) -> int:
    """The same at a table as in the simulator, so that a simulated game can be watched."""
    return game_seed * seats + seat


def make_bot(name: str, seed: int) -> Decider:
    if budgeted := re.fullmatch(r"deep:([1-9][0-9]{0,6})", name):
        return DeepBot(seed, int(budgeted[1]))
    if name not in BOTS:
        raise InputError(f'No bot is called "{name}". There are: {", ".join(BOTS)}.')
    return BOTS[name](seed)
