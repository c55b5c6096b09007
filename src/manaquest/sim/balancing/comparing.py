"""Two versions on the same seeds. Only the games that they end differently tell them apart."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import erfc, exp, lgamma, log, sqrt
from typing import Final

from msgspec import Struct, field

from manaquest.sim.games import Lineup
from manaquest.sim.runs import Jobs, batches, blank_tally, play_batch, spread
from manaquest.sim.tally import Z_95, Tally

SIGNIFICANT: Final = 0.05


class Comparison(Struct):
    """`pairs` counts seeds by whether `side` won with the old and the new, if both ended."""

    side: str
    old: Tally
    new: Tally
    pairs: Counter[tuple[bool, bool]] = field(default_factory=Counter)

    @property
    def gained(self) -> int:
        return self.pairs[False, True]

    @property
    def lost(self) -> int:
        return self.pairs[True, False]

    @property
    def difference(self) -> float:
        return (self.gained - self.lost) / max(1, self.pairs.total())

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's, at 95%: half a game is added to each of the four kinds of pair."""
        games, lead = self.pairs.total() + 2, self.gained - self.lost
        margin = Z_95 * sqrt(self.gained + self.lost + 1 - lead**2 / games) / games
        return max(-1, lead / games - margin), min(1, lead / games + margin)

    @property
    def p_value(self) -> float:
        return sign_test(self.gained, self.lost)

    @property
    def is_real(self) -> bool:
        return self.p_value < SIGNIFICANT


def sign_test(ups: int, downs: int) -> float:
    """McNemar's exact test: how often luck alone would give so uneven a split.

    >>> round(sign_test(9, 1), 4), sign_test(0, 0), sign_test(5, 5)
    (0.0215, 1.0, 1.0)
    """
    count = ups + downs
    if count > 10_000:
        return erfc(abs(ups - downs) / sqrt(2 * count))

    def chance(k: int) -> float:
        return exp(lgamma(count + 1) - lgamma(k + 1) - lgamma(count - k + 1) - count * log(2))

    return min(1.0, 2 * sum(map(chance, range(min(ups, downs) + 1))))


def compare(
    old: Lineup,
    new: Lineup,
    games: int,
    seed: int = 0,
    jobs: Jobs = 1,
    on_progress: Callable[[Comparison], None] | None = None,
) -> Comparison:
    """For the side of the first seat."""
    blank = blank_tally(old)
    found = Comparison(next(iter(blank.wins)), blank, blank_tally(new))
    for before, after in spread(partial(_play_both, old, new), batches(seed, games), jobs):
        found.old.add(before)
        found.new.add(after)
        for one, other in zip(before.played, after.played, strict=True):
            if one.ended and other.ended:
                found.pairs[found.side in one.winners, found.side in other.winners] += 1
        if on_progress:
            on_progress(found)
    return found


def _play_both(old: Lineup, new: Lineup, seeds: range) -> tuple[Tally, Tally]:
    return play_batch(old, seeds), play_batch(new, seeds)
