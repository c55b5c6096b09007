"""Fit the model by which `deep` judges a game, to games between `steady` bots.

`fit_standing.py duel --precons FILE --games 3200` plays mirror matches of real decks.
Any other format plays its built-in content, with parties of several sizes.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import numpy as np

from manaquest.bots.deep.features import Features
from manaquest.bots.deep.standing import WEIGHTS, contest
from manaquest.cards import tree as t
from manaquest.cards.zones import Step
from manaquest.engine.decisions import Answer, Decision
from manaquest.engine.events import Event, Note
from manaquest.engine.game import Game
from manaquest.formats.catalogue import offering
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed, line_up, play_game
from manaquest.sim.soak.duels import mirror_match, read_precons

SEED = 90
CAUTION = 60
"""The pull of each weight towards 0, for a feature scaled to a spread of 1."""
LONGEST = 30
"""Turns a seat. A longer game would weigh too much."""

Row = tuple[Features, bool]


class Onlooker:
    """Takes the features once in each turn, after its untap step."""

    def __init__(self) -> None:
        self.seen: list[tuple[str, str, str, Features]] = []
        self._turn = 0

    def happened(self, game: Game, events: Sequence[Event]) -> None:
        turn = game.state.turn
        stepping = events and events[0].kind == t.EventKind.STEP
        if stepping and turn.number > self._turn and turn.step != Step.UNTAP:
            self._turn, moving = turn.number, game.players[turn.active[0]].side
            sides = dict.fromkeys(each.side for each in game.players if not each.lost)
            for side, rival in permutations(sides, 2):
                if side == moving:
                    self.seen.append((rival, *contest(game, side, rival)))

    def noted(self, game: Game, note: Note) -> None:
        pass

    def answered(self, game: Game, decision: Decision, answer: Answer) -> None:
        pass


def rows_of(lineup: Lineup, seed: int) -> Iterator[tuple[str, Row]]:
    onlooker = Onlooker()
    outcome = play_game(Lineup(lineup.arrangement, lineup.bots, LONGEST), seed, onlooker).outcome
    for rival, model, mover, found in onlooker.seen if outcome else ():
        if outcome and (mover in outcome.winners) != (rival in outcome.winners):
            yield model, (found, mover in outcome.winners)


def fit(rows: Sequence[Row]) -> Features:
    """Logistic regression, by Newton's method."""
    names = sorted({name for found, _ in rows for name in found})
    table = np.array([[found.get(name, 0.0) for name in names] for found, _ in rows])
    won = np.array([won for _, won in rows], float)
    spread = np.where(table.std(0) > 1e-9, table.std(0), 0.1)
    table, weights = table / spread, np.zeros(len(names))
    for _ in range(12):
        odds = 1 / (1 + np.exp(-table @ weights))
        curvature = (table.T * (odds * (1 - odds))) @ table + CAUTION * np.eye(len(names))
        weights -= np.linalg.solve(curvature, table.T @ (odds - won) + CAUTION * weights)
    print(f"  calls {np.mean((table @ weights > 0) == won):.0%} of {len(rows)} turns rightly")
    return {name: round(float(w), 4) for name, w in zip(names, weights / spread, strict=True) if w}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("format")
    parser.add_argument("content", nargs="*", help="ids; by default the format's own")
    parser.add_argument("--players", type=int, nargs="+", default=[None])
    parser.add_argument("--precons", type=Path)
    parser.add_argument("--games", type=int, default=400)
    args, library = parser.parse_args(), Library()

    @cache
    def built_in(content: str | None, players: int | None, decks: tuple[str, ...]) -> Lineup:
        return line_up(library, args.format, content, players=players, decks=decks)

    offered, rows = offering(args.format), defaultdict(list)
    for seed in range(game_seed(SEED, 0), game_seed(SEED, args.games)):
        chance = Random(seed)
        if args.precons:
            lineup = mirror_match(library, read_precons(args.precons), seed, ("steady", "steady"))
        else:
            players = chance.choice(args.players)
            seats = players - offered.master_is_player if players else offered.default_players
            usual, first = offered.default_decks, chance.randrange(len(offered.default_decks))
            decks = tuple(usual[(first + n) % len(usual)] for n in range(seats))
            lineup = built_in(chance.choice(args.content or [None]), players, decks)
        for model, row in rows_of(lineup, seed):
            rows[model].append(row)
    models = json.loads(WEIGHTS.read_text("utf-8"))
    for model, own in rows.items():
        print(model)
        models[model] = fit(own)
    WEIGHTS.write_text(json.dumps(models, indent=1, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
