"""How hard is each challenge, for a league's first deck and for the best of larger pools?

python -m scripts.measure_challenges [CHALLENGE...] --games 100 --seed 1
"""

import argparse
from random import Random

from manaquest.bots.league.building import best_deck
from manaquest.cli.running import house_rule
from manaquest.formats.cube_quest.challenge.arrangement import ChallengeArrangement
from manaquest.formats.cube_quest.challenge.content import ChallengeFile
from manaquest.formats.cube_quest.challenge.loading import build_challenge
from manaquest.formats.cube_quest.cubes import load_cube
from manaquest.formats.cube_quest.duels import Duellist
from manaquest.formats.cube_quest.league.starting import FIRST_CARDS, FIRST_LANDS
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed
from manaquest.sim.runs import play_batch
from manaquest.sim.tally import Tally

POOLS = (FIRST_CARDS, 50, 84)
GAMES_A_DECK = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("challenges", nargs="*", default=["hydra", "horde"])
    parser.add_argument("--games", type=int, default=100, help="for each size of pool")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    library, rules = Library(), dict(map(house_rule, args.rule))
    cube = load_cube(library).cards
    for word in args.challenges:
        challenge = build_challenge(library, library.shelf.read(ChallengeFile, word), rules)
        for size in POOLS:
            tally, first = Tally(), game_seed(args.seed, 0)
            for seed in range(first, first + args.games, GAMES_A_DECK):
                pool = tuple(Random(seed).sample(cube, size))
                if size == FIRST_CARDS:
                    deck = pool + tuple(map(library.card, FIRST_LANDS))
                else:
                    deck = tuple(map(library.card, best_deck(library, pool)))
                lineup = Lineup(ChallengeArrangement(challenge, [Duellist("A", deck)]), ("steady",))
                tally.add(play_batch(lineup, range(seed, seed + GAMES_A_DECK)))
            print(
                f"{word}, pool of {size}: won {tally.win_rate('party'):.0%} of {tally.finished}"
                f" in {tally.mean_turns:.0f} turns; {tally.errors} errors",
                *tally.failures[:1],
            )


if __name__ == "__main__":
    main()
