"""How often a built deck beats a random one from the same pool, with steady bots in both seats.

python scripts/measure_building.py CUBE --pool 45 --size 40 --pools 100
"""

import argparse
import time
from itertools import combinations
from random import Random

from manaquest.bots.building import build_deck, suggested_lands
from manaquest.bots.building.ratings import rate
from manaquest.cards.card import Card, Deck
from manaquest.cards.mana import COLORS
from manaquest.formats.catalogue import Entrant, offering
from manaquest.formats.cube_quest.cubes import load_cube
from manaquest.library.library import Library
from manaquest.oracle import compile_card
from manaquest.sim.games import Lineup, play_game


def random_deck(library: Library, pool: list[Card], size: int, focused: bool) -> Deck:
    """The first spells of a shuffled pool, or of its fewest and deepest colours, with fit lands."""
    spells = [rating for rating in map(rate, pool) if not rating.is_land]
    count = round(size * 23 / 40)
    for width in range(2, 6) if focused else ():
        sets = map("".join, combinations(COLORS, width))
        deepest = max(([s for s in spells if s.castable_with(each)] for each in sets), key=len)
        if len(deepest) >= 0.9 * count:
            spells = deepest
            break
    cards = [spell.card for spell in spells[:count]]
    for name, copies in suggested_lands(cards, size).items():
        cards += [library.card(name)] * copies
    return Deck("Random", tuple(cards))


def wins(library: Library, first: Deck, second: Deck, seed: int) -> int:
    """Of two games, in which each deck starts once."""
    entrants = [Entrant("Built", first), Entrant("Random", second)]
    lineup = Lineup(offering("duel").arrange(library, None, entrants, None), ("steady",) * 2)
    outcomes = [play_game(lineup, 2 * seed + game).outcome for game in range(2)]
    return sum(outcome is not None and outcome.winners == ("seat1",) for outcome in outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cube", help="an id or a file; only its automated cards are used")
    for option, default in {"pool": 45, "size": 40, "pools": 100, "seed": 1}.items():
        parser.add_argument(f"--{option}", type=int, default=default)
    options = parser.parse_args()
    library, random = Library(), Random(options.seed)
    listed = load_cube(library, options.cube).cards
    cube = [card for card in listed if compile_card(card).automated]
    won, seconds = {False: 0, True: 0}, 0.0
    for number in range(options.pools):
        pool = random.sample(cube, options.pool)
        start = time.process_time()
        built = build_deck(library, pool, options.size)
        seconds += time.process_time() - start
        for focused in won:
            rival = random_deck(library, pool, options.size, focused)
            won[focused] += wins(library, built, rival, number)
    games = 2 * options.pools
    print(f"{len(cube)} cards; {seconds / options.pools:.3f} CPU seconds a build")
    print(f"against random spells: {won[False] / games:.0%} of {games} games")
    print(f"against random spells of the deepest colours: {won[True] / games:.0%} of {games} games")


if __name__ == "__main__":
    main()
