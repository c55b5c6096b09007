"""What came of many games, in a fixed amount of memory."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Final, Literal

from msgspec import Struct, field

from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import offering
from manaquest.oracle import compile_card
from manaquest.sim.census import Deeds

EXAMPLES: Final = 10
"""How many failed games, and how many unfinished ones, are kept by their seeds."""
Z_95: Final = 1.959964


class Failure(Struct, frozen=True, order=True):
    seed: int
    message: str


class Played(Struct, frozen=True):
    """One game. `details` are its landmarks, or its error."""

    seed: int
    result: Literal["won", "draw", "unfinished", "error"]
    winners: tuple[str, ...] = ()
    turns: int = 0
    details: str = ""

    @property
    def ended(self) -> bool:
        return self.result in ("won", "draw")


class Tally(Struct):
    """Tallies add up to the same whole in any order."""

    games: int = 0
    wins: dict[str, int] = {}
    draws: int = 0
    unfinished: int = 0
    errors: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games took each number of turns. Those with an error are left out."""
    failures: list[Failure] = []
    unfinished_seeds: list[int] = []
    assisted: Counter[Card] = field(default_factory=Counter)
    """The cards with unread text, and in how many games each was played."""
    landmarks: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each of the format's own headings had each value."""
    deeds: Deeds = field(default_factory=Deeds)
    played: list[Played] = []
    """The games that were counted here. Those of a tally that is added are not kept."""

    def count(self, seed: int, final: GameState) -> None:
        for player in final.players:
            if player.side:
                self.wins.setdefault(player.side, 0)
        landmarks = list(offering(final.format).landmarks(final))
        winners = final.outcome.winners if final.outcome else None
        self.count_result(seed, final.turn.number, winners, landmarks)
        self._count_assisted(final)

    def count_failure(self, seed: int, error: Exception) -> None:
        self.games += 1
        self.errors += 1
        failure = Failure(seed, f"{type(error).__name__}: {error}")
        self.failures = sorted([*self.failures, failure])[:EXAMPLES]
        self.played.append(Played(seed, "error", details=failure.message))

    def count_result(
        self,
        seed: int,
        turns: int,
        winners: tuple[str, ...] | None,
        landmarks: Sequence[tuple[str, str]] = (),
    ) -> None:
        """With None, it was unfinished."""
        details = "; ".join(f"{title.replace('_', ' ')}: {value}" for title, value in landmarks)
        result: Final = "unfinished" if winners is None else "won" if winners else "draw"
        self.played.append(Played(seed, result, winners or (), turns, details))
        self.landmarks.update(landmarks)
        self.games += 1
        self.lengths[turns] += 1
        if winners is None:
            self.unfinished += 1
            self.unfinished_seeds = sorted([*self.unfinished_seeds, seed])[:EXAMPLES]
        elif not winners:
            self.draws += 1
        for side in winners or ():
            self.wins[side] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.unfinished += other.unfinished
        self.errors += other.errors
        for side, wins in other.wins.items():
            self.wins[side] = self.wins.get(side, 0) + wins
        self.lengths.update(other.lengths)
        self.assisted.update(other.assisted)
        self.landmarks.update(other.landmarks)
        self.deeds.add(other.deeds)
        self.failures = sorted(self.failures + other.failures)[:EXAMPLES]
        self.unfinished_seeds = sorted(self.unfinished_seeds + other.unfinished_seeds)[:EXAMPLES]

    @property
    def finished(self) -> int:
        return self.games - self.unfinished - self.errors

    def win_rate(self, side: str) -> float:
        """Of the finished games: an unfinished one is neither a draw nor a loss."""
        return self.wins[side] / self.finished if self.finished else 0.0

    def interval(self, side: str) -> tuple[float, float]:
        return wilson_interval(self.wins[side], self.finished)

    @property
    def mean_turns(self) -> float:
        turns = sum(length * games for length, games in self.lengths.items())
        return turns / self.lengths.total() if self.lengths else 0.0

    def _count_assisted(self, final: GameState) -> None:
        played: dict[Card, bool] = {}
        for each in final.objects.values():
            if (card := each.card or each.concealed) and not played.get(card):
                moved = each.id != each.serial
                played[card] = moved and each.zone not in (Zone.HAND, Zone.LIBRARY)
        for card, was_played in played.items():
            if not compile_card(card).automated:
                self.assisted[card] += was_played


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a rate, which holds up for few trials and for rates near 0 or 1.

    >>> [round(end, 3) for end in wilson_interval(81, 263)]
    [0.255, 0.366]
    """
    if not trials:
        return 0.0, 1.0
    z2 = Z_95**2
    centre = (successes + z2 / 2) / (trials + z2)
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + z2 / 4) / (trials + z2)
    return max(0.0, centre - spread), min(1.0, centre + spread)
