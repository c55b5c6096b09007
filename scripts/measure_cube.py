"""What each colour of a cube wins, and what its heroes and emblems are worth, with steady bots.

python scripts/measure_cube.py colors --pods 300
python scripts/measure_cube.py wares --pods 500
"""

import argparse
import gc
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations
from math import exp
from random import Random
from typing import Final, NamedTuple

from manaquest.bots.building import build_deck
from manaquest.bots.building.ratings import rate
from manaquest.cards.card import Card
from manaquest.cards.mana import COLORS
from manaquest.formats.cube_quest.cubes import BUILT_IN_CUBE, Cube, Ware, count_off, load_cube
from manaquest.formats.cube_quest.duels import Duellist, DuelOfLeague, Outfit
from manaquest.formats.cube_quest.settings import Settings
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed, play_game
from manaquest.sim.runs import RARE_COLLECTIONS, spread
from manaquest.sim.tally import wilson_interval

POD: Final = 4
POOLS: Final = (40, 55, 70, 84)
"""A quest's pools grow from 25 to 84. The smallest have no colours to speak of."""
MAIN_COLOR: Final = 6
"""The spells that make a colour one of a deck's own."""
EMPTY_HANDED: Final = 0.25
POINTS_A_GOLD: Final = 1.25
"""Of win rate. At this rate a middling ware costs about three rounds of income."""


class Result(NamedTuple):
    """The colours, or the names of the wares, that only the winner had, and only the loser."""

    winner: frozenset[str]
    loser: frozenset[str]


@cache
def opened(cube_id: str) -> tuple[Library, Cube]:
    library = Library()
    return library, load_cube(library, cube_id)


def main_colors(deck: Iterable[Card]) -> frozenset[str]:
    spells = Counter(pip for card in deck for pip in set(rate(card).pips))
    return frozenset(color for color in COLORS if spells[color] >= MAIN_COLOR)


def play_pod(cube_id: str, with_wares: bool, seed: int) -> list[Result | None]:
    """Four players build from pools of one size, and each pair plays. None is a game not won."""
    (library, cube), chance = opened(cube_id), Random(seed)
    cards = count_off(cube, POD, Settings(repeat=True, assisted=False), chance)
    size = POOLS[seed % len(POOLS)]
    decks = [build_deck(library, cards[seat::POD][:size], 40).cards for seat in range(POD)]
    results: list[Result | None] = []
    for number, pair in enumerate(combinations(decks, 2)):
        wares = [dealt_wares(cube, chance) if with_wares else [] for _ in pair]
        sides = [Duellist("Bot", deck, outfit(own)) for deck, own in zip(pair, wares, strict=True)]
        outcome = play_game(Lineup(DuelOfLeague(sides), ()), seed * 7 + number).outcome
        if outcome is None or len(outcome.winners) != 1:
            results.append(None)
            continue
        names = [frozenset(ware.card.name for ware in own) for own in wares]
        first, second = names if with_wares else map(main_colors, pair)
        winner, loser = (first, second) if outcome.winners == ("seat1",) else (second, first)
        results.append(Result(winner - loser, loser - winner))
    return results


def dealt_wares(cube: Cube, chance: Random) -> list[Ware]:
    shelves = ([ware for ware in cube.wares if ware.kind == kind] for kind in ("hero", "emblem"))
    return [chance.choice(shelf) for shelf in shelves if shelf and chance.random() > EMPTY_HANDED]


def outfit(wares: Sequence[Ware]) -> Outfit:
    heroes = tuple(ware.card for ware in wares if ware.kind == "hero")
    return Outfit(None, heroes, next((w.card for w in wares if w.kind == "emblem"), None))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def strengths(results: Sequence[Result]) -> dict[str, float]:
    """What each ware adds to the log odds of a win: a Bradley-Terry fit, one ware at a time."""
    names = sorted({name for result in results for name in result.winner | result.loser})
    fitted = dict.fromkeys(names, 0.0)
    for name in names * 40:
        # One game's worth of doubt keeps a ware that never lost finite.
        slope, weight = -fitted[name] / 4, 1 / 4
        for winner, loser in results:
            if sign := (name in winner) - (name in loser):
                upset = logistic(sum(fitted[n] for n in loser) - sum(fitted[n] for n in winner))
                slope, weight = slope + sign * upset, weight + upset * (1 - upset)
        fitted[name] += slope / weight
    return fitted


def color_rows(results: Sequence[Result]) -> Iterator[str]:
    yield "| colour | games | wins | 95% interval |\n|---|---|---|---|"
    for color in COLORS:
        won = sum(color in result.winner for result in results)
        games = won + sum(color in result.loser for result in results)
        low, high = wilson_interval(won, games)
        yield f"| {color} | {games} | {won / max(1, games):.1%} | {low:.0%} to {high:.0%} |"


def ware_rows(cube: Cube, results: Sequence[Result]) -> Iterator[str]:
    yield "| for sale | games | wins | fair price | price |\n|---|---|---|---|---|"
    fitted = strengths(results)
    for ware in cube.wares:
        name = ware.card.name
        games = sum(name in result.winner | result.loser for result in results)
        wins = logistic(fitted.get(name, 0))
        fair = max(1, round((100 * wins - 50) / POINTS_A_GOLD))
        yield f"| {name} | {games} | {wins:.0%} | {fair} | {ware.price} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("colors", "wares"))
    parser.add_argument("--cube", default=BUILT_IN_CUBE, help="an id or a file")
    for option, default in {"pods": 300, "seed": 1, "jobs": 1}.items():
        parser.add_argument(f"--{option}", type=int, default=default)
    options = parser.parse_args()
    gc.set_threshold(RARE_COLLECTIONS)
    with_wares, (_, cube) = options.what == "wares", opened(options.cube)
    seeds = (game_seed(options.seed, number) for number in range(options.pods))
    pods = spread(partial(play_pod, options.cube, with_wares), seeds, options.jobs)
    games = [result for pod in pods for result in pod]
    results = [result for result in games if result]
    print(f"{cube.title}: {len(games)} games, {len(games) - len(results)} drawn or unfinished")
    print(*(ware_rows(cube, results) if with_wares else color_rows(results)), sep="\n")


if __name__ == "__main__":
    main()
