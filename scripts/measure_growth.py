"""Do decks grow? Each bot's last deck of a league plays the best build of its first 25 cards.

python -m scripts.measure_growth [CUBE] --players 4 --leagues 10 --games 20 --seed 1
"""

import argparse
from collections import Counter
from statistics import fmean

from manaquest.bots.league.building import rebuilt
from manaquest.cli.running import house_rule
from manaquest.formats.cube_quest.duels import Duellist, DuelOfLeague
from manaquest.formats.cube_quest.league.starting import expected_length
from manaquest.formats.cube_quest.league.state import League
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed
from manaquest.sim.leagues import line_up_league, play_league
from manaquest.sim.runs import play_batch
from manaquest.sim.tally import Tally, wilson_interval


def best_build(library: Library, league: League, player: int, name: str) -> Duellist:
    """Heroes and emblems stay at home, so that only the decks are compared."""
    return Duellist(name, tuple(league.cards[each] for each in rebuilt(library, league, player)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cube", nargs="?")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--leagues", type=int, default=10)
    parser.add_argument("--games", type=int, default=20, help="for each bot of each league")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    library, rules = Library(), dict(map(house_rule, args.rule))
    lineup = line_up_league(library, args.cube, args.players, house_rules=rules)
    whole, rates, rounds, spent = Tally(), [], [], Counter[str]()
    for number in range(args.leagues):
        first = last = lineup.new_league(game_seed(args.seed, number))
        for last, _, _ in play_league(library, first):  # noqa: B007
            pass
        rounds.append(last.round)
        for entry in last.ledger:
            spent[entry.reason] += max(0, -entry.amount)
        for player in range(args.players):
            decks = (best_build(library, e, player, f"Round {e.round}") for e in (last, first))
            start = game_seed(args.seed, whole.games)
            duel = Lineup(DuelOfLeague(list(decks)), ("steady", "steady"))
            tally = play_batch(duel, range(start, start + args.games))
            whole.add(tally)
            rates.append(tally.win_rate("seat1"))
    low, high = wilson_interval(whole.wins["seat1"], whole.finished)
    print(f"The last deck won {whole.win_rate('seat1'):.1%} of {whole.finished} games", end=" ")
    print(f"({low:.1%} to {high:.1%}); {whole.errors} errors, {whole.unfinished} unfinished.")
    print(f"It won most of its games for {sum(rate > 0.5 for rate in rates)} of {len(rates)} bots.")
    expected = expected_length(args.players, lineup.settings).rounds
    print(f"A league took {fmean(rounds):.1f} rounds; set-up expects {expected}.")
    print("Gold spent:", ", ".join(f"{gold} on {reason}" for reason, gold in (+spent).items()))


if __name__ == "__main__":
    main()
