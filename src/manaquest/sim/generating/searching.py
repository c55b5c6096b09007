"""The search for a rung and a life total at which the party wins as often as was ordered.

It is a Kalman filter on the party's log odds at the present setting, and on how much life
matters, which differs fivefold between dungeons. Games narrow the belief. A move shifts it, and
widens it by how unsure the move is. So no game is wasted, and moves grow smaller by themselves.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import Final, NamedTuple

EVEN_MENACE: Final = log(8.9)
"""Where the class decks, at the usual life, win half of their games."""
MENACE_SLOPE: Final = 7.0
"""Log odds lost for each unit of menace."""
LIFE_REACH: Final = log(2)
LAST_RESORT_REACH: Final = log(6)
"""How far life may stray from the usual, and how far at the ends of the ladder."""
_LEAST_SLOPE: Final = 1.2
_RUNG_VARIANCE: Final = 0.08
_MENACE_DOUBT: Final = 0.45
_LIFE_DOUBT: Final = 0.2
_ODD_LIFE_COST: Final = 2.0


class Belief(NamedTuple):
    """At this rung and life, the party's log odds are about `mean`.

    They rise by about `slope` with each unit of the logarithm of life.
    """

    rung: int
    life: int
    mean: float
    variance: float = 4.0
    slope: float = 2.2
    slope_variance: float = 2.0
    covariance: float = 0.0

    @property
    def doubt(self) -> float:
        """The standard deviation of the win rate."""
        return sqrt(self.variance) * _rate(self.mean) * _rate(-self.mean)

    def after(self, wins: int, games: int) -> "Belief":
        """The peak of the posterior, found by halving, and its width there."""
        low, high = self.mean - 20, self.mean + 20
        for _ in range(40):
            odds = (low + high) / 2
            rising = wins - games * _rate(odds) > (odds - self.mean) / self.variance
            low, high = (odds, high) if rising else (low, odds)
        variance = 1 / (1 / self.variance + games * _rate(low) * _rate(-low))
        link = self.covariance / self.variance
        return self._replace(
            mean=low,
            variance=variance,
            slope=max(_LEAST_SLOPE, self.slope + link * (low - self.mean)),
            slope_variance=self.slope_variance - link**2 * (self.variance - variance),
            covariance=link * variance,
        )

    def with_life(self, life: int) -> "Belief":
        step = log(life / self.life)
        unsure = self.slope_variance + (_LIFE_DOUBT * self.slope) ** 2
        return self._replace(
            life=life,
            mean=self.mean + self.slope * step,
            variance=self.variance + 2 * step * self.covariance + step**2 * unsure,
            covariance=self.covariance + step * self.slope_variance,
        )


class Search:
    def __init__(self, menaces: Sequence[float], usual_life: int, win_rate: float) -> None:
        self._menaces, self._usual = menaces, usual_life
        self._aim = log(win_rate / (1 - win_rate))

    def first(self) -> Belief:
        guesses = [MENACE_SLOPE * (EVEN_MENACE - menace) for menace in self._menaces]
        rung = min(range(len(guesses)), key=lambda rung: abs(guesses[rung] - self._aim))
        return Belief(rung, self._usual, guesses[rung])

    def next(self, belief: Belief) -> Belief:
        """The setting that should hit the aim, with least loss of knowledge and oddness of life."""

        def cost(move: Belief) -> float:
            miss = (move.mean - self._aim) ** 2 / belief.variance
            oddness = _ODD_LIFE_COST * min(LIFE_REACH, abs(log(move.life / self._usual))) ** 2
            return log(move.variance / belief.variance) + miss + oddness

        return min((self.moved(belief, rung) for rung in range(len(self._menaces))), key=cost)

    def moved(self, belief: Belief, rung: int) -> Belief:
        """To this rung, and to the life there that comes nearest to the aim."""
        shift = MENACE_SLOPE * (self._menaces[belief.rung] - self._menaces[rung])
        unsure = (_MENACE_DOUBT * shift) ** 2 + _RUNG_VARIANCE * abs(rung - belief.rung)
        there = belief._replace(
            rung=rung, mean=belief.mean + shift, variance=belief.variance + unsure
        )
        wanted = log(there.life / self._usual) + (self._aim - there.mean) / there.slope
        least = LAST_RESORT_REACH if rung == len(self._menaces) - 1 else LIFE_REACH
        most = LAST_RESORT_REACH if rung == 0 else LIFE_REACH
        return there.with_life(round(self._usual * exp(max(-least, min(most, wanted)))))


def _rate(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
