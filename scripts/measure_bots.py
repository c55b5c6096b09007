"""How often one bot beats another, in mirror duels of real preconstructed decks."""

import argparse
import time
from functools import cache, partial
from pathlib import Path

from manaquest.bots import make_bot, with_budget
from manaquest.bots.deep import DEFAULT_BUDGET
from manaquest.cards.errors import InputError
from manaquest.library.library import Library
from manaquest.sim.games import game_seed
from manaquest.sim.runs import cores, play_batch, spread
from manaquest.sim.soak.duels import mirror_match, read_precons
from manaquest.sim.tally import Tally

library = cache(Library)


def play(precons: Path, bots: tuple[str, str], seed: int) -> tuple[Tally, float]:
    """With the CPU seconds that it took. The bots take turns to start."""
    started = time.process_time()
    lineup = mirror_match(library(), read_precons(precons), seed, bots)
    return play_batch(lineup, range(seed, seed + 1)), time.process_time() - started


def measure(precons: Path, bots: tuple[str, str], seeds: range, jobs: int) -> Tally:
    tally, cpu = Tally(), 0.0
    for game, seconds in spread(partial(play, precons, bots), seeds, jobs):
        tally.add(game)
        cpu += seconds
        if tally.games % 50 == 0 or tally.games == len(seeds):
            rate, (low, high) = tally.win_rate("seat1"), tally.interval("seat1")
            print(
                f"{bots[0]} beats {bots[1]} in {rate:.1%} ({low:.1%} to {high:.1%}) of"
                f" {tally.games} games; {tally.unfinished} unfinished, {tally.errors} errors;"
                f" {cpu / 60:.1f} CPU minutes"
            )
    for failure in tally.failures:
        print(f"  {failure.seed}: {failure.message}")
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument("rival")
    parser.add_argument("--precons", type=Path, default=Path("../shared/data/precons.jsonl"))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--budget", type=int, default=DEFAULT_BUDGET)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--least", type=float, default=0, help="the lowest rate that passes")
    args = parser.parse_args()
    bots = with_budget(args.bot, args.budget), with_budget(args.rival, args.budget)
    if args.games < 1:
        parser.error("--games must be above 0.")
    if not Library().has_real_cards:
        parser.error("Real decks need real cards: run `manaquest cards sync`.")
    try:
        read_precons(args.precons)
        for name in bots:
            make_bot(name, 0)
    except InputError as error:
        parser.error(str(error))
    seeds = range(game_seed(args.seed, 0), game_seed(args.seed, args.games))
    tally = measure(args.precons, bots, seeds, args.jobs)
    return int(bool(tally.errors) or tally.win_rate("seat1") < args.least)


if __name__ == "__main__":
    raise SystemExit(main())
