"""Where on a ladder of settings, hardest first, a win rate lies. Every game played counts."""

from math import exp, log
from typing import Final

SLOPES: Final = (2.0, 4.0, 8.0, 16.0, 32.0)
"""The log odds that might be gained from one end of a ladder to the other."""
_PLACES: Final = [n / 100 for n in range(-100, 201)]


class Search:
    """A posterior over logistic curves: how steep each is, and where it meets the target.

    That place is from 0 to 1 on the ladder, and beyond if the target is out of reach.
    """

    def __init__(self, target: float) -> None:
        self._odds = log(target / (1 - target))
        self._curves = {(place, slope): 0.0 for place in _PLACES for slope in SLOPES}

    def learn(self, place: float, wins: int, games: int) -> None:
        for meets, slope in self._curves:
            odds = max(-5.0, min(5.0, self._odds + slope * (place - meets)))  # Luck never ends.
            self._curves[meets, slope] += wins * odds - games * log(1 + exp(odds))

    def quantile(self, share: float) -> float:
        best = max(self._curves.values())
        weights = [(meets, exp(fit - best)) for (meets, _), fit in self._curves.items()]
        left = share * sum(weight for _, weight in weights)
        for meets, weight in weights:
            if (left := left - weight) <= 0:
                return meets
        return _PLACES[-1]

    @property
    def best(self) -> float:
        return max(0.0, min(1.0, self.quantile(0.5)))

    @property
    def beyond(self) -> int:
        """1 if the target all but surely lies past the easy end, -1 past the hard end, else 0."""
        return (self.quantile(0.03) > 1) - (self.quantile(0.97) < 0)
