"""Finding the draft, and the party's life, at which bots win as often as was ordered.

A few games pick a rung of the ladder. Then life, which moves the win rate smoothly, is found by
stochastic approximation: after each batch it moves against the error, in ever smaller steps.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, log
from typing import Final, NamedTuple

from msgspec.structs import replace

from manaquest.bots import DEFAULT_BOT
from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Entrant
from manaquest.formats.encounter import OFFERING
from manaquest.formats.encounter.arrangement import EncounterArrangement
from manaquest.formats.encounter.settings import usual_life
from manaquest.formats.encounter.state import PARTY
from manaquest.library.content.reader import Source
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.library.names import one_of
from manaquest.sim.games import Lineup
from manaquest.sim.generating.drafting import RUNGS, Draft, Drafter
from manaquest.sim.runs import simulate

WIN_RATES: Final = {"easy": 0.8, "normal": 0.55, "hard": 0.3}
TOLERANCE: Final = 0.1
BATCH: Final = 20
LIFE_BATCHES: Final = 10
CHECK_GAMES: Final = 100
MOST_RUNGS_TRIED: Final = 3
LIFE_FACTOR: Final = 3
"""Life stays within this factor of the usual."""
FIRST_SEED: Final = 1_000_000
"""Its games are those of `sim --seed` from here on, which no one's own check will reuse."""


@dataclass(frozen=True)
class Order:
    """With no `decks`, the party has the class decks. `on_progress` gets the games played."""

    difficulty: str = "normal"
    players: int = 2
    seed: int = 0
    decks: Sequence[Deck] = ()
    jobs: int = 1
    on_progress: Callable[[int], None] | None = None


class Tuned(NamedTuple):
    """`wins` are of `games` that played no part in setting the life."""

    draft: Draft
    order: Order
    wins: int
    games: int

    @property
    def miss(self) -> float:
        return self.wins / self.games - WIN_RATES[self.order.difficulty]

    @property
    def verdict(self) -> str:
        order = self.order
        party = "one bot" if order.players == 1 else f"{order.players} bots"
        decks = "the given decks" if order.decks else "the class decks"
        result = f"With {decks}, {party} won {self.wins} of {self.games} games."
        if abs(self.miss) <= TOLERANCE + 0.05:
            return result
        aim = f"{order.difficulty.capitalize()} is {WIN_RATES[order.difficulty]:.0%}"
        return f"{result} {aim}, which these cards did not reach."


def tune(library: Library, drafter: Drafter, order: Order) -> Tuned:
    if order.difficulty not in WIN_RATES:
        raise InputError(f'The difficulty is {one_of(WIN_RATES)}, not "{order.difficulty}".')
    OFFERING.check_players(order.players)
    tuner = _Tuner(library, drafter, order)
    rung, tried = tuner.find_rung(), dict[int, Tuned]()
    while rung in RUNGS and rung not in tried and len(tried) < MOST_RUNGS_TRIED:
        tuned = tried[rung] = tuner.set_life(rung)
        if abs(tuned.miss) <= TOLERANCE:
            break
        rung += 1 if tuned.miss > 0 else -1
    return min(tried.values(), key=lambda tuned: abs(tuned.miss))


class _Tuner:
    def __init__(self, library: Library, drafter: Drafter, order: Order) -> None:
        self.library, self.drafter, self.order = library, drafter, order
        self.target = WIN_RATES[order.difficulty]
        decks = order.decks or [load_deck(library, id) for id in OFFERING.default_decks]
        self.party = [Entrant(f"Seat {n}", decks[n % len(decks)]) for n in range(order.players)]
        self.batches = self.games = 0

    def find_rung(self) -> int:
        """By halving, at the usual life."""
        low, high, misses = RUNGS[0], RUNGS[-1], {}
        while low <= high:
            rung = (low + high) // 2
            draft = self.drafter.draft(rung, self.order.players)
            misses[rung] = self._wins(draft, BATCH) / BATCH - self.target
            low, high = (rung + 1, high) if misses[rung] > 0 else (low, rung - 1)
        return min((e for e in (high, low) if e in misses), key=lambda rung: abs(misses[rung]))

    def set_life(self, rung: int) -> Tuned:
        draft, usual = self.drafter.draft(rung, self.order.players), usual_life(self.order.players)
        reach, shift = log(LIFE_FACTOR), 0.0
        # About how much the win rate rises with the logarithm of life.
        slope = 3.5 * self.target * (1 - self.target)

        for batch in range(1, LIFE_BATCHES + 1):
            rate = self._wins(self._with_life(draft, usual * exp(shift)), BATCH) / BATCH
            shift = min(reach, max(-reach, shift + (self.target - rate) / slope / batch**0.85))
        draft = self._with_life(draft, usual * exp(shift))
        return Tuned(draft, self.order, self._wins(draft, CHECK_GAMES), CHECK_GAMES)

    def _with_life(self, draft: Draft, life: float) -> Draft:
        """As a formula, so that a party of another size gets its share."""
        players = self.order.players
        formula = f"{round(life)} * players" + f" / {players}" * (players > 1)
        return replace(draft, file=replace(draft.file, life=formula))

    def _wins(self, draft: Draft, games: int) -> int:
        """A game that is unfinished, or fails, is not won."""
        order = self.order
        source = Source(replace(draft.file, min_deck=1), draft.file.title, "")
        arrangement = EncounterArrangement(self.library, source, self.party)
        self.batches += 1
        seed = FIRST_SEED + 1000 * order.seed + self.batches
        tally = simulate(
            Lineup(arrangement, (DEFAULT_BOT,) * order.players), games, seed, order.jobs
        )
        self.games += games
        if order.on_progress:
            order.on_progress(self.games)
        return tally.wins[PARTY]
