"""The search for a rung and a life total at which the party wins as often as was ordered.

It keeps one belief: the party's log odds at the present setting, as a mean and a variance. Games
narrow it. A move shifts it by what such a move usually does, and widens it by how unsure that is.
So no game is wasted, and moves grow smaller by themselves.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import Final, NamedTuple

EVEN_MENACE: Final = log(8.9)
"""Where the class decks, at the usual life, win half of their games."""
MENACE_SLOPE: Final = 7.0
LIFE_SLOPE: Final = 1.5
"""Log odds lost for each unit of menace, and gained for each unit of the logarithm of life."""
LIFE_REACH: Final = log(2)
LAST_RESORT_REACH: Final = log(6)
"""How far life may stray from the usual, and how far at the ends of the ladder."""
_FIRST_DOUBT: Final = 4.0
_RUNG_DOUBT: Final = 0.08
_MOVE_DOUBT: Final = 0.5
_ODD_LIFE_COST: Final = 2.0


class Belief(NamedTuple):
    """At this rung and life, the party's log odds are about `mean`."""

    rung: int
    life: int
    mean: float
    variance: float

    @property
    def rate(self) -> float:
        return _rate(self.mean)

    @property
    def doubt(self) -> float:
        """The standard deviation of the win rate."""
        return sqrt(self.variance) * self.rate * (1 - self.rate)

    def after(self, wins: int, games: int) -> "Belief":
        """The peak of the posterior, found by halving, and its width there."""
        low, high = self.mean - 20, self.mean + 20
        for _ in range(40):
            odds = (low + high) / 2
            rising = wins - games * _rate(odds) > (odds - self.mean) / self.variance
            low, high = (odds, high) if rising else (low, odds)
        precision = 1 / self.variance + games * _rate(low) * _rate(-low)
        return self._replace(mean=low, variance=1 / precision)


class Search:
    def __init__(self, menaces: Sequence[float], usual_life: int, win_rate: float) -> None:
        self._menaces, self._usual = menaces, usual_life
        self._aim = log(win_rate / (1 - win_rate))

    def first(self) -> Belief:
        guesses = [MENACE_SLOPE * (EVEN_MENACE - menace) for menace in self._menaces]
        rung = min(range(len(guesses)), key=lambda rung: abs(guesses[rung] - self._aim))
        return Belief(rung, self._usual, guesses[rung], _FIRST_DOUBT)

    def next(self, belief: Belief) -> Belief:
        """The setting that should hit the aim, with least loss of knowledge and oddness of life."""

        def cost(move: Belief) -> float:
            miss = (move.mean - self._aim) ** 2 / belief.variance
            oddness = _ODD_LIFE_COST * min(LIFE_REACH, abs(log(move.life / self._usual))) ** 2
            return log(move.variance / belief.variance) + miss + oddness

        return min((self.moved(belief, rung) for rung in range(len(self._menaces))), key=cost)

    def moved(self, belief: Belief, rung: int) -> Belief:
        """To this rung, and to the life there that comes nearest to the aim."""
        by_rung = MENACE_SLOPE * (self._menaces[belief.rung] - self._menaces[rung])
        wanted = log(belief.life / self._usual) + (self._aim - belief.mean - by_rung) / LIFE_SLOPE
        least = LAST_RESORT_REACH if rung == len(self._menaces) - 1 else LIFE_REACH
        most = LAST_RESORT_REACH if rung == 0 else LIFE_REACH
        life = round(self._usual * exp(max(-least, min(most, wanted))))
        by_life = LIFE_SLOPE * log(life / belief.life)
        doubt = _MOVE_DOUBT**2 * (by_rung**2 + by_life**2) + _RUNG_DOUBT * abs(rung - belief.rung)
        return Belief(rung, life, belief.mean + by_rung + by_life, belief.variance + doubt)


def _rate(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
