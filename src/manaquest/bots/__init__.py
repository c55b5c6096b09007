"""Players that are programs."""

from collections.abc import Callable
from typing import Final

from manaquest.bots.random import RandomBot
from manaquest.bots.steady import SteadyBot
from manaquest.cards.errors import InputError
from manaquest.engine.perspective import Decider

BOTS: Final[dict[str, Callable[[int], Decider]]] = {
    "random": RandomBot,
    "steady": lambda _: SteadyBot(),
}
DEFAULT_BOT: Final = "steady"


def make_bot(name: str, seed: int) -> Decider:
    if name not in BOTS:
        raise InputError(f'No bot is called "{name}". There are: {", ".join(BOTS)}.')
    return BOTS[name](seed)
