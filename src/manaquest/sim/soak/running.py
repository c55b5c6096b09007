"""Sharing a soak out among processes."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from operator import call
from pathlib import Path
from typing import Final

from manaquest.cards.card import Card
from manaquest.library.library import Library
from manaquest.oracle import compile_card
from manaquest.sim.runs import rare_collections, spread
from manaquest.sim.soak.cards import soak_card
from manaquest.sim.soak.duels import DUEL, read_precons, soak_duel
from manaquest.sim.soak.findings import Findings
from manaquest.sim.soak.formats import ARRANGERS, soak_game
from manaquest.sim.soak.leagues import LEAGUE, soak_league
from manaquest.sim.soak.pool import Pool

CARDS_A_BATCH: Final = 200
GAMES_A_BATCH: Final = 20
GAMES_A_PART: Final = 100
"""So a thousand games draw from all the cards."""
FORMATS: Final = (*ARRANGERS, LEAGUE, DUEL)

Batch = Callable[[], Findings]


def card_batches(cards: Sequence[Card], seed: int) -> list[Batch]:
    """Assisted cards are passed over."""
    starts = range(0, len(cards), CARDS_A_BATCH)
    return [partial(_cards, cards[start : start + CARDS_A_BATCH], seed) for start in starts]


def game_batches(
    format: str, library: Library, precons: Path, numbers: Sequence[int], seed: int
) -> list[Batch]:
    size = 1 if format == LEAGUE else GAMES_A_BATCH
    parts = (numbers[n : n + size] for n in range(0, len(numbers), size))
    return [partial(_games, format, library.folder, precons, part, seed) for part in parts]


def run(batches: Sequence[Batch], jobs: int = 1) -> Iterator[Findings]:
    """The findings of each batch, in order."""
    return spread(call, batches, jobs)


def _cards(cards: Sequence[Card], seed: int) -> Findings:
    found = Findings()
    for card in cards:
        if compile_card(card).automated:
            found.add(soak_card(card, seed))
    return found


@lru_cache(maxsize=1)
def _pool(folder: Path, part: int) -> Pool:
    return Pool(Library(folder), part)


def _games(format: str, folder: Path, precons: Path, numbers: Sequence[int], seed: int) -> Findings:
    found = Findings()
    with rare_collections():
        for number in numbers:
            pool = _pool(folder, number if format == LEAGUE else number // GAMES_A_PART)
            if format == DUEL:
                found.add(soak_duel(pool.library, read_precons(precons), seed, number))
            elif format == LEAGUE:
                found.add(soak_league(pool, seed, number))
            else:
                found.add(soak_game(pool, format, seed, number))
    return found
