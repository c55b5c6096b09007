"""Sharing a soak out among processes."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Final

from manaquest.cards.card import Card
from manaquest.library.library import Library
from manaquest.oracle import compile_card
from manaquest.sim.soak.cards import soak_card
from manaquest.sim.soak.duels import Precon, read_precons
from manaquest.sim.soak.findings import Findings

CARDS_A_BATCH: Final = 200
GAMES_A_BATCH: Final = 20

Batch = Callable[[], Findings]
GameKind = Callable[[Library, Sequence[Precon], int, int], Findings]


def card_batches(cards: Sequence[Card], seed: int) -> list[Batch]:
    """Assisted cards are passed over."""
    starts = range(0, len(cards), CARDS_A_BATCH)
    return [partial(_cards, cards[start : start + CARDS_A_BATCH], seed) for start in starts]


def game_batches(
    kind: GameKind, library: Library, precons: Path, numbers: Sequence[int], seed: int
) -> list[Batch]:
    parts = (numbers[n : n + GAMES_A_BATCH] for n in range(0, len(numbers), GAMES_A_BATCH))
    return [partial(_games, kind, library.folder, precons, part, seed) for part in parts]


def run(batches: Sequence[Batch], jobs: int = 1) -> Iterator[Findings]:
    """The findings of each batch, in order."""
    if jobs == 1 or len(batches) <= 1:
        yield from (batch() for batch in batches)
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from (each.result() for each in [pool.submit(batch) for batch in batches])
    finally:
        pool.shutdown(cancel_futures=True)


def _cards(cards: Sequence[Card], seed: int) -> Findings:
    found = Findings()
    for card in cards:
        if compile_card(card).automated:
            found.add(soak_card(card, seed))
    return found


def _games(
    kind: GameKind, folder: Path, precons: Path, numbers: Sequence[int], seed: int
) -> Findings:
    library, found = Library(folder), Findings()
    for number in numbers:
        found.add(kind(library, read_precons(precons), seed, number))
    return found
