"""What is asked of the generator."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.formats.encounter import OFFERING
from manaquest.library.names import one_of

WIN_RATES: Final = {"easy": 0.8, "normal": 0.55, "hard": 0.3}
GAMES: Final = 400
GAME_BUDGETS: Final = range(10, 100_001)
SEEDS: Final = range(1_000_000_000)


@dataclass(frozen=True)
class Order:
    """With no `decks`, the party has the class decks. `games` is the most that are tried."""

    difficulty: str = "normal"
    players: int = 2
    seed: int = 0
    decks: Sequence[Deck] = ()
    games: int = GAMES

    def __post_init__(self) -> None:
        if self.difficulty not in WIN_RATES:
            raise InputError(f'The difficulty is {one_of(WIN_RATES)}, not "{self.difficulty}".')
        OFFERING.check_players(self.players)
        if len(self.decks) not in (0, 1, self.players):
            given = f"{len(self.decks)} decks were given for a party of {self.players}"
            raise InputError(f"{given}. Give one for all, or one for each.")
        for noun, number, allowed in (
            ("seed", self.seed, SEEDS),
            ("number of games", self.games, GAME_BUDGETS),
        ):
            if number not in allowed:
                raise InputError(f"The {noun} is from {allowed[0]} to {allowed[-1]:,}.")

    @property
    def win_rate(self) -> float:
        return WIN_RATES[self.difficulty]
