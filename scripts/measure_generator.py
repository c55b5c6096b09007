"""Generates encounters from the real cards, and has bots play them on seeds of their own."""

import argparse
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from manaquest.formats.encounter.state import PARTY
from manaquest.library.library import Library
from manaquest.sim import generating
from manaquest.sim.games import line_up
from manaquest.sim.generating.orders import WIN_RATES
from manaquest.sim.generating.tuning import TOLERANCE
from manaquest.sim.runs import cores, simulate

THEMES = (
    *("zombie", "goblin", "dragon", "elf", "vampire", "spirit"),
    *("white and blue", "green", "t:artifact", "o:deathtouch"),
)
STANDOFF = 50
"""A game that lasts so many rounds is counted as lost. Most take under ten."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--theme", action="append", help="repeatable; by default ten")
    parser.add_argument("--difficulty", action="append", choices=WIN_RATES)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=200, help="to check each encounter")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    library = Library()
    if not library.has_real_cards:
        parser.error("this needs the real cards: run `manaquest cards sync`.")
    difficulties, misses = args.difficulty or list(WIN_RATES), 0
    print("| theme |", " | ".join(difficulties), "| seconds to make one |")
    print("|---" * (len(difficulties) + 2) + "|")
    for theme in args.theme or THEMES:
        cells, making = [], 0.0
        for difficulty in difficulties:
            order = generating.Order(difficulty, args.players, args.seed)
            rate, seconds = measure(library, theme, order, args.games, args.jobs)
            missed = round(abs(rate - order.win_rate), 6) > TOLERANCE
            cells.append(f"{rate:.1%}" + " (missed)" * missed)
            misses, making = misses + missed, making + seconds
        print(f"| {theme} | {' | '.join(cells)} | {making / len(cells):.0f} |", flush=True)
    print(f"\n{misses} missed by more than {100 * TOLERANCE:.0f} points.")
    return 1 if misses else 0


def measure(
    library: Library, theme: str, order: generating.Order, games: int, jobs: int
) -> tuple[float, float]:
    """The share of all games that were won, from the written file, and the time to make it.

    With one job, that is CPU time.
    """
    clock = time.process_time if jobs == 1 else time.perf_counter
    start = clock()
    tuned = generating.tune(library, generating.from_theme(library, theme, order), order, jobs)
    seconds = clock() - start
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "made.toml")
        path.write_text(generating.as_toml(library, tuned), encoding="utf-8")
        lineup = line_up(library, "encounter", path, players=order.players)
    tally = simulate(replace(lineup, turns_a_seat=STANDOFF), games, order.seed, jobs)
    if tally.finished < games:
        print(f"{theme}, {order.difficulty}: {tally.unfinished} unfinished, {tally.failures}")
    return tally.wins[PARTY] / games, seconds


if __name__ == "__main__":
    raise SystemExit(main())
