"""How fast games between bots are. It exits with 1 if a limit is passed."""

import argparse
import sys
import time

from manaquest.library.library import Library
from manaquest.sim.games import Lineup, line_up
from manaquest.sim.runs import cores, play_batch, simulate
from manaquest.sim.tally import Tally
from scripts.bench_crowds import report_blocks, report_turns

TABLES = (("duel", 2), ("encounter", 1), ("encounter", 2), ("encounter", 4))
RAIDS = (4, 40)
MOST_FOR_A_CROWD = 20
LEAST_FOR_TWO_JOBS = 1.7
GAMES_FOR_EACH_SECOND = 200


def turns_per_second(lineup: Lineup, seconds: float) -> float:
    """In CPU time, after a game that compiles the cards."""
    play_batch(lineup, range(1))
    tally, start = Tally(), time.process_time()
    while (spent := time.process_time() - start) < seconds:
        tally.add(play_batch(lineup, range(tally.games + 1, tally.games + 3)))
    if tally.failures:
        raise SystemExit(f"A game failed: {tally.failures[0]}")
    return tally.mean_turns * tally.games / spent


def report_speed(library: Library, seconds: float) -> None:
    print(f"{'turns per CPU second':24}{'random':>8}{'steady':>8}{'steady / random':>17}")
    for format, players in TABLES:
        random, steady = (
            turns_per_second(line_up(library, format, players=players, bots=[bot]), seconds)
            for bot in ("random", "steady")
        )
        print(f"{f'{format} for {players}':24}{random:8.0f}{steady:8.0f}{steady / random:17.2f}")


def report_raids(library: Library, seconds: float) -> bool:
    """A round is the raiders' turn and the DM's, averaged over whole games of `steady`."""
    few, many = (
        2 / turns_per_second(line_up(library, "raid", players=raiders + 1), seconds)
        for raiders in RAIDS
    )
    print(f"\nA round with {RAIDS[0]} raiders takes {few * 1000:.0f} ms of CPU time.")
    print(f"With {RAIDS[1]} it costs {many / few:.1f} times that; the limit is {MOST_FOR_A_CROWD}.")
    return many / few <= MOST_FOR_A_CROWD


def report_jobs(library: Library, seconds: float) -> bool:
    """By the clock, with the start of the processes included. It needs two idle cores."""
    if cores() < 2:
        print("\nTwo jobs cannot be compared with one on a single core.")
        return True
    lineup, games, took = (
        line_up(library, "duel"),
        max(40, round(seconds * GAMES_FOR_EACH_SECOND)),
        [],
    )
    for jobs in (2, 1):  # In this order, so that no job inherits what these games leave cached.
        start = time.perf_counter()
        simulate(lineup, games, seed=1, jobs=jobs)
        took.append(time.perf_counter() - start)
    two, one = took
    print(f"\nOne job plays {games} duels in {one:.1f} s.")
    print(f"Two are {one / two:.2f} times as fast; the least allowed is {LEAST_FOR_TWO_JOBS}.")
    return one / two >= LEAST_FOR_TWO_JOBS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each speed")
    args = parser.parse_args()
    if args.seconds <= 0:
        parser.error("--seconds must be above 0.")
    report_speed(Library(), args.seconds)
    reports = report_raids, report_turns, report_blocks, report_jobs
    kept = [report(Library(), args.seconds) for report in reports]
    return 0 if all(kept) else 1


if __name__ == "__main__":
    sys.exit(main())
