"""Many games, on one process or several."""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Final, TypeVar

from manaquest.oracle import compile_card
from manaquest.sim.games import Lineup, game_seed, play_game
from manaquest.sim.tally import Tally

A = TypeVar("A")
R = TypeVar("R")

BATCH: Final = 10
"""The games that a process plays before it reports."""
RARE_COLLECTIONS: Final = 50_000
"""A game makes many objects but few cycles, so the collector's usual pace is wasted."""


def simulate(
    lineup: Lineup,
    games: int,
    seed: int = 0,
    jobs: int = 1,
    on_progress: Callable[[Tally], None] | None = None,
) -> Tally:
    """One seed gives one tally, whatever `jobs` is. `on_progress` is shown it as it grows."""
    sides = (player.side for player in lineup.arrangement.new_state(seed).players)
    whole = Tally(wins=dict.fromkeys(filter(None, sides), 0))
    cards = lineup.arrangement.content_cards
    whole.assisted.update({card: 0 for card in cards if not compile_card(card).automated})
    first, end = game_seed(seed, 0), game_seed(seed, games)
    batches = (range(start, min(start + BATCH, end)) for start in range(first, end, BATCH))
    for part in spread(partial(play_batch, lineup), batches, min(jobs, -(-games // BATCH))):
        whole.add(part)
        if on_progress:
            on_progress(whole)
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
    try:
        final = play_game(lineup, seed)
    except Exception as error:  # One broken game must not cost the rest of the run.
        tally.count_failure(seed, error)
    else:
        tally.count(seed, final)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[A], R], items: Iterable[A], jobs: int) -> Iterator[R]:
    """The work's result for each item, in any order. Only a few are ever handed out at once."""
    waiting = iter(items)
    if jobs <= 1:
        yield from map(work, waiting)
        return
    from concurrent import futures  # Slow to import, and one process does not need it.

    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = futures.ProcessPoolExecutor(jobs, None, signal.signal, ignore_interrupts)
    try:
        running = {pool.submit(work, item) for item in islice(waiting, 2 * jobs)}
        while running:
            done, running = futures.wait(running, return_when=futures.FIRST_COMPLETED)
            running |= {pool.submit(work, item) for item in islice(waiting, len(done))}
            yield from (each.result() for each in done)
    finally:
        pool.shutdown(cancel_futures=True)
