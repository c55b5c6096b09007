"""Many games, on one process, several, or a cluster."""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Final, TypeVar

from manaquest.oracle import compile_card
from manaquest.sim.census import Census
from manaquest.sim.cluster import Cluster
from manaquest.sim.games import Lineup, game_seed, play_game
from manaquest.sim.tally import Played, Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor

A = TypeVar("A")
R = TypeVar("R")
Jobs = int | Cluster
OnProgress = Callable[[Tally, Sequence[Played]], None]
"""Is shown the tally as it grows, and the games that have just been added."""

BATCH: Final = 10
"""The games that a process plays before it reports."""
AHEAD: Final = 6
"""The items handed out for each process, so that a slow one leaves no other idle."""
RARE_COLLECTIONS: Final = 50_000
"""A game makes many objects but few cycles, so the collector's usual pace is wasted."""


def simulate(
    lineup: Lineup,
    games: int,
    seed: int = 0,
    jobs: Jobs = 1,
    on_progress: OnProgress | None = None,
) -> Tally:
    """One seed gives one tally, whatever `jobs` is."""
    parts = spread(partial(play_batch, lineup), batches(seed, games, _batch(lineup)), jobs)
    return add_up(blank_tally(lineup), parts, on_progress)


def blank_tally(lineup: Lineup) -> Tally:
    sides = (player.side for player in lineup.arrangement.new_state(0).players)
    blank, cards = (
        Tally(wins=dict.fromkeys(filter(None, sides), 0)),
        lineup.arrangement.content_cards,
    )
    blank.assisted.update({card: 0 for card in cards if not compile_card(card).automated})
    return blank


def batches(seed: int, games: int, size: int = BATCH) -> Iterator[range]:
    first, end = game_seed(seed, 0), game_seed(seed, games)
    return (range(start, min(start + size, end)) for start in range(first, end, size))


def _batch(lineup: Lineup) -> int:
    """A game of `deep`'s is long enough by itself."""
    return 1 if any(name.startswith("deep") for name in lineup.bots) else BATCH


def add_up(whole: Tally, parts: Iterable[Tally], on_progress: OnProgress | None) -> Tally:
    for part in parts:
        whole.add(part)
        if on_progress:
            on_progress(whole, part.played)
    return whole


def play_batch(lineup: Lineup, seeds: range) -> Tally:
    tally = Tally()
    with rare_collections():
        for seed in seeds:
            _play_into(tally, lineup, seed)
    return tally


@contextmanager
def rare_collections() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(RARE_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _play_into(tally: Tally, lineup: Lineup, seed: int) -> None:
    census = Census()
    try:
        final = play_game(lineup, seed, census=census)
    except Exception as error:  # One broken game must not cost the rest of the run.
        tally.count_failure(seed, error)
    else:
        tally.count(seed, final)
        tally.deeds.add(census.deeds(final))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[A], R], items: Iterable[A], jobs: Jobs) -> Iterator[R]:
    """The work's result for each item, in order. Only a few are ever handed out at once."""
    waiting = iter(items)
    if isinstance(jobs, int):
        first = list(islice(waiting, jobs))
        waiting, jobs = chain(first, waiting), len(first)
        if jobs <= 1:
            yield from map(work, waiting)
            return
    with _processes(jobs) if isinstance(jobs, int) else jobs.connect() as (pool, width):
        running = deque(pool.submit(work, item) for item in islice(waiting, AHEAD * width))
        while running:
            done = running.popleft().result()
            running.extend(pool.submit(work, item) for item in islice(waiting, 1))
            yield done


@contextmanager
def _processes(count: int) -> Iterator[tuple["Executor", int]]:
    from concurrent import futures  # Slow to import, and one process does not need it.

    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = futures.ProcessPoolExecutor(count, None, signal.signal, ignore_interrupts)
    try:
        yield pool, count
    finally:
        pool.shutdown(cancel_futures=True)
