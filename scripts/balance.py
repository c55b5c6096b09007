"""Check that `steady` bots win the built-in content as often as docs/figures.md says is meant.

`make balance ARGS="raids scenarios"` checks only some. It exits with 1 if a rate is out of bounds.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from manaquest.cards.mana import COLORS
from manaquest.formats.cube_quest.cubes import BUILT_IN_CUBE
from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import DEFAULT_CAMPAIGN, load_story
from manaquest.formats.territory import DECKS
from manaquest.library.library import Library
from manaquest.sim.campaigns import simulate_campaign
from manaquest.sim.games import game_seed, line_up
from manaquest.sim.runs import cores, simulate, spread
from scripts.measure_cube import play_pod
from scripts.measure_territory import PAIRS

LEEWAY = 0.12
CLASS_LEEWAY = 0.15
RAIDS = {"emberdeep": 0.7, "saltgrave": 0.5, "the-hollow-crown": 0.3}
SCENARIOS = {"the-rat-cellars": 0.8, "the-drowned-archive": 0.55, "the-ember-idol": 0.35}


class Run(NamedTuple):
    games: int
    seed: int
    jobs: int


class Figure(NamedTuple):
    """A game that did not end, or failed, is not won."""

    what: str
    wins: int
    games: int
    low: float
    high: float

    @property
    def holds(self) -> bool:
        return self.games > 0 and self.low - 1e-9 <= self.wins / self.games <= self.high + 1e-9


def adventures(format: str, players: int, aims: dict[str, float], run: Run) -> Iterator[Figure]:
    for id, aim in aims.items():
        tally = simulate(line_up(Library(), format, id, players=players), *run)
        yield Figure(id, next(iter(tally.wins.values())), tally.games, aim - LEEWAY, aim + LEEWAY)


def campaign(run: Run) -> Iterator[Figure]:
    library = Library()
    story = load_story(library, library.shelf.read(CampaignFile, DEFAULT_CAMPAIGN))
    tally = simulate_campaign(story, 2, run.games // 2, run.seed, run.jobs)
    first, last = story.stages[0].id, story.stages[-1].id
    for what, record, id, low, high in (
        (first, tally.earned, first, 0.75, 0.95),
        (last, tally.earned, last, 0.35, 0.65),
        (f"{last}, with starting decks", tally.starting, last, 0, 0.15),
    ):
        yield Figure(what, record.wins[id], record.tries[id], low, high)
    classes = tally.classes
    mean = fmean(classes.rate(id) or 0 for id in classes.tries)
    for id, tries in classes.tries.items():
        yield Figure(id, classes.wins[id], tries, mean - CLASS_LEEWAY, mean + CLASS_LEEWAY)


def territory(run: Run) -> Iterator[Figure]:
    won, played = Counter[str](), Counter[str]()
    for decks in PAIRS:
        lineup = line_up(Library(), "territory", decks=decks)
        tally = simulate(lineup, max(2, run.games // 6), run.seed, run.jobs)
        won.update(dict(zip(decks, tally.wins.values(), strict=True)))
        played.update(dict.fromkeys(decks, tally.games))
    return (Figure(deck, won[deck], played[deck], 0.35, 0.65) for deck in DECKS)


def cube(run: Run) -> Iterator[Figure]:
    seeds = range(game_seed(run.seed, 0), game_seed(run.seed, run.games))
    pods = spread(partial(play_pod, BUILT_IN_CUBE, False), seeds, run.jobs)
    results = [result for pod in pods for result in pod if result]
    for color in COLORS:
        won = sum(color in result.winner for result in results)
        yield Figure(color, won, won + sum(color in e.loser for e in results), 0.42, 0.58)


PARTS: dict[str, Callable[[Run], Iterator[Figure]]] = {
    "campaign": campaign,
    "raids": partial(adventures, "raid", 5, RAIDS),
    "scenarios": partial(adventures, "dungeon", 2, SCENARIOS),
    "territory": territory,
    "cube": cube,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=200, help="for a raid; the rest follow it")
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument("--jobs", type=int, default=cores())
    args, sound = parser.parse_args(), True
    if args.games < 2 or not PARTS.keys() >= set(args.parts):
        parser.error(f"Give 2 games or more, and parts among: {', '.join(PARTS)}.")
    for part in args.parts or PARTS:
        for each in PARTS[part](Run(args.games, args.seed, args.jobs)):
            rate = f"{each.wins / max(1, each.games):6.1%} of {each.games:4}"
            bounds = f"{each.low:.0%} to {each.high:.0%}{'' if each.holds else '  MISSED'}"
            print(f"{part:10} {each.what:44} {rate}  {bounds}", flush=True)
            sound = sound and each.holds
    return int(not sound)


if __name__ == "__main__":
    raise SystemExit(main())
