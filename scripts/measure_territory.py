"""Measure Territory between bots: the figures of docs/figures.md.

Run it as `make measure-territory ARGS="two four --games N --seed S"`.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from manaquest.formats.territory import DECKS
from manaquest.library.library import Library
from manaquest.sim.games import line_up
from manaquest.sim.runs import cores, simulate
from manaquest.sim.tally import Tally

Table = Sequence[str]

PAIRS = list(combinations(DECKS, 2))
FOURS = [(DECKS * 2)[first : first + 4] for first in range(len(DECKS))]
TRIALS: dict[str, tuple[Sequence[Table], Sequence[str], dict[str, object]]] = {
    "two": (PAIRS, ["steady"], {}),
    "four": (FOURS, ["steady"], {}),
    "wilds": (PAIRS, ["steady"], {"wilds": 25}),
    "random": (PAIRS + [pair[::-1] for pair in PAIRS], ["steady", "random"], {}),
}
"""The decks at each table, their bots, and the house rules. The games are shared among tables."""


def measure(trial: str, games: int, seed: int, jobs: int) -> None:
    tables, bots, house_rules = TRIALS[trial]
    library, whole, won, played = Library(), Tally(), Counter[str](), Counter[str]()
    for number, decks in enumerate(tables):
        lineup = line_up(library, "territory", decks=decks, bots=bots, house_rules=house_rules)
        tally = simulate(lineup, games // len(tables), 100 * seed + number, jobs)
        whole.add(tally)
        won.update(dict(zip(decks, tally.wins.values(), strict=True)))
        played.update(dict.fromkeys(decks, tally.finished))
    counts = f"{whole.errors} errors, {whole.unfinished} unfinished, {whole.draws} draws"
    print(f"{trial}: {whole.games} games, {counts}, {whole.mean_turns:.1f} turns")
    if len(bots) > 1:
        print(f"  {bots[0]} won {whole.win_rate('seat1'):.1%}")
    else:
        print(" ", ", ".join(f"{deck} {won[deck] / played[deck]:.1%}" for deck in DECKS))
    print(" ", ", ".join(f"{why}: {count}" for (_, why), count in whole.landmarks.most_common()))
    for failure in whole.failures:
        print(" ", failure, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", default=list(TRIALS), help=", ".join(TRIALS))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    for trial in asked.trials:
        measure(trial, asked.games, asked.seed, asked.jobs)


if __name__ == "__main__":
    main()
