"""Moving a format's levers until content is won as often as was asked.

The first lever is searched finely. Where it is not enough, the next is moved a step, and the first
is searched again.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Final

import tomlkit
from msgspec import Struct

from manaquest.formats.levers import Lever
from manaquest.formats.shared.formulas import Formula, evaluate
from manaquest.library.content.reader import Content, Source
from manaquest.sim.balancing.searching import Search
from manaquest.sim.games import Lineup
from manaquest.sim.runs import Jobs, simulate
from manaquest.sim.tally import Tally, wilson_interval

Changes = dict[str, Formula]

BATCH: Final = 20
REACH: Final = 3
"""The first lever goes from a third of its value to three times it."""
STRIDE: Final = 0.2
"""The share of its value by which another lever is moved, and at least 1."""
MOST_STRIDES: Final = 3
NEAR_ENOUGH: Final = 0.05
CONFIRMATIONS: Final = 2
PARTIES: Final = range(1, 65)
FIRST_SEED: Final = 2_000_000
"""Its games are those of `sim --seed` from here on, which no one's own check will reuse."""


class Tuned(Struct, frozen=True):
    """`wins` of `games` were on seeds that had not been tried, with the `changes` made."""

    changes: Changes
    target: float
    wins: int
    games: int
    levers_ran_out: bool

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)

    @property
    def is_on_target(self) -> bool:
        low, high = self.interval
        return low <= self.target <= high or abs(self.rate - self.target) <= NEAR_ENOUGH

    @property
    def verdict(self) -> str:
        low, high = self.interval
        won = f"won {self.rate:.0%} ({low:.0%} to {high:.0%}) of {self.games} fresh games"
        told, target = f"With {listed(self.changes)}, bots {won}.", f"{self.target:.0%}"
        if self.is_on_target:
            return (
                f"{told}\nOnly this number of players was tried. Simulate others before they play."
            )
        if self.levers_ran_out:
            return f"{told}\n{target} is out of reach of this format's levers. Change the cards."
        return f"{told}\nNo setting came near {target}. Try more games, or change the cards."


class Tuner:
    """An unfinished game counts as not won. `party` is what a formula's `players` comes to."""

    def __init__(
        self,
        content: Content,
        levers: Sequence[Lever],
        party: int,
        line_up: Callable[[Changes], Lineup],
        *,
        seed: int = 0,
        jobs: Jobs = 1,
        on_trial: Callable[[Changes, int, int], None] | None = None,
    ) -> None:
        self._content, self._party, self._line_up = content, party, line_up
        self._levers = [e for e in levers if self._value(e) or not e.zero_is_off]
        self._seeds, self._jobs, self._on_trial = count(FIRST_SEED * (seed + 1)), jobs, on_trial

    def tune(self, target: float, games: int) -> Tuned:
        """`games` are for each search, and as many again confirm its result."""
        fine, ladder = self._levers[0], self._ladder(self._levers[0])
        coarse: Changes = {}
        strides: Iterator[Changes] | None = None

        def setting(place: float) -> tuple[float, Changes]:
            rung = round(place * (len(ladder) - 1))
            return rung / max(1, len(ladder) - 1), self._changed(fine, ladder[rung]) | coarse

        while True:
            search = Search(target)
            for _ in range(0, games, BATCH):
                place, changes = setting(search.best)
                search.learn(place, *self._trial(changes, BATCH))
                if search.beyond:
                    break
            strides = strides or (self._strides(search.beyond) if search.beyond else None)
            if not (search.beyond and strides and (further := next(strides, None))):
                break
            coarse = further
        for _ in range(CONFIRMATIONS):
            place, changes = setting(search.best)
            tuned = Tuned(changes, target, *self._trial(changes, games), place in (0, 1))
            search.learn(place, tuned.wins, tuned.games)
            if tuned.is_on_target or setting(search.best)[0] == place:
                break
        return tuned

    def _trial(self, changes: Changes, games: int) -> tuple[int, int]:
        tally: Tally = simulate(self._line_up(changes), games, next(self._seeds), self._jobs)
        wins = next(iter(tally.wins.values()))
        if self._on_trial:
            self._on_trial(changes, wins, games)
        return wins, games

    def _formula(self, lever: Lever) -> Formula:
        stated: Formula | None = getattr(self._content, lever.key)
        return lever.unset if stated is None else stated

    def _value(self, lever: Lever) -> int:
        return evaluate(self._formula(lever), self._party)

    def _ladder(self, lever: Lever) -> list[int]:
        """Hardest first, in steps of about 3%."""
        value = self._value(lever)
        steps = (round(value * REACH ** (n / 36)) for n in range(-36, 37))
        near = {*steps, *range(value - REACH, value + REACH + 1)}
        within = (each for each in near if lever.low <= each <= lever.high)
        return sorted(within, reverse=lever.more_is == "harder")

    def _strides(self, easier: int) -> Iterator[Changes]:
        """Each of the other levers in turn, and then each further."""
        changes: Changes = {}
        for times in range(1, MOST_STRIDES + 1):
            for lever in self._levers[1:]:
                value, way = self._value(lever), easier if lever.more_is == "easier" else -easier
                moved = value + way * times * max(1, round(STRIDE * value))
                if lever.low <= moved <= lever.high:
                    changes = changes | self._changed(lever, moved)
                    yield changes

    def _changed(self, lever: Lever, value: int) -> Changes:
        """A formula is kept, so that the content still grows with the party."""
        formula, step = self._formula(lever), value - self._value(lever)
        if not step:
            return {}
        if isinstance(formula, int):
            return {lever.key: value}
        if step > 0:
            return {lever.key: f"{formula} + {step}"}
        lessened = f"{formula} - {-step}"
        safe = all(evaluate(formula, party) + step >= lever.low for party in PARTIES)
        return {lever.key: lessened if safe else f"max({lever.low}, {lessened})"}


def listed(changes: Changes) -> str:
    return ", ".join(f"{key} = {value}" for key, value in changes.items()) or "no change"


def rewritten(source: Source[Content], changes: Changes) -> str:
    """The file with these values, and its comments and layout as they were."""
    document = tomlkit.parse(source.text)
    document.update(changes)
    return tomlkit.dumps(document)
