"""A row for each game, written as the games come in."""

import csv
from collections.abc import Iterable
from typing import TextIO

from manaquest.library.deck_exports import as_text_cell
from manaquest.sim.tally import Played


class Sheet:
    def __init__(self, file: TextIO) -> None:
        self._writer = csv.writer(file)
        self._writer.writerow(["seed", "result", "winners", "turns", "details"])

    def add(self, games: Iterable[Played]) -> None:
        self._writer.writerows(
            (e.seed, e.result, as_text_cell(" ".join(e.winners)), e.turns, as_text_cell(e.details))
            for e in games
        )
