"""How fast games between bots are, and how strong `steady` is. docs/simulation.md has figures."""

import argparse
import time
from pathlib import Path
from random import Random

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Entrant
from manaquest.formats.duel import DuelArrangement
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed, line_up
from manaquest.sim.runs import play_batch
from manaquest.sim.soak.duels import read_precons
from manaquest.sim.tally import Tally

TABLES = (("duel", 2), ("encounter", 1), ("encounter", 2), ("encounter", 4))
LARGEST_DECK = 75
"""Larger ones are for Commander."""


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


def report_strength(library: Library, precons: Path, games: int) -> None:
    """Each game is a mirror match of a deck drawn at random."""
    decks = [each for each in read_precons(precons) if sum(each.cards.values()) <= LARGEST_DECK]
    tally = Tally()
    for seed in range(game_seed(1, 0), game_seed(1, games)):
        deck = Random(seed).choice(decks).deck(library)
        mirror = DuelArrangement([Entrant("Steady", deck), Entrant("Random", deck)])
        tally.add(play_batch(Lineup(mirror, ("steady", "random")), range(seed, seed + 1)))
    low, high = tally.interval("seat1")
    print(f"steady beats random in {tally.win_rate('seat1'):.1%} ({low:.1%} to {high:.1%})", end="")
    print(f" of {games} games; {tally.unfinished} unfinished, {tally.errors} errors")
    for failure in tally.failures:
        print(f"  {failure.seed}: {failure.message}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each speed")
    parser.add_argument("--precons", type=Path, help="real decks, to measure strength instead")
    parser.add_argument("--games", type=int, default=400, help="games for the strength")
    args, library = parser.parse_args(), Library()
    if args.games < 1 or args.seconds <= 0:
        parser.error("--games and --seconds must be above 0.")
    if args.precons is None:
        report_speed(library, args.seconds)
    elif not library.has_real_cards:
        parser.error("Real decks need real cards: run `manaquest cards sync`.")
    else:
        try:
            report_strength(library, args.precons, args.games)
        except InputError as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
