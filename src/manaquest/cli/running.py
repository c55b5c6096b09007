"""What the commands that have bots play share: their options, and a line of progress."""

import sys
import time
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Final, TextIO

import typer

from manaquest.bots import BOTS, DEFAULT_BOT, MOST_BUDGET, with_budget
from manaquest.cards.errors import InputError
from manaquest.sim.cluster import Cluster
from manaquest.sim.games import MOST_GAMES
from manaquest.sim.runs import Jobs, cores

INTERRUPTED: Final = 130
MOST_JOBS: Final = 256
_EACH_SEAT: Final = "Give it once for all seats, or once a seat."

Players = Annotated[int | None, typer.Option("--players", help="How many seats.")]
Decks = Annotated[list[str] | None, typer.Option("--deck", help=f"An id or a file. {_EACH_SEAT}")]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot", help=f"One of: {', '.join(BOTS)}; {DEFAULT_BOT} by default. {_EACH_SEAT}"
    ),
]
Budget = Annotated[
    int,
    typer.Option(
        "--budget", min=1, max=MOST_BUDGET, help="The decisions that deep imagines for each."
    ),
]
Games = Annotated[int, typer.Option("--games", min=1, max=MOST_GAMES, help="How many games.")]
Seed = Annotated[int, typer.Option("--seed", min=0, help="One seed gives one result.")]
Processes = Annotated[
    int | None,
    typer.Option("--jobs", min=1, max=MOST_JOBS, help="Processes; by default one a core."),
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead."),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="A house rule, such as life=15."),
]


def jobs_of(processes: int | None, scheduler: str | None) -> Jobs:
    if scheduler is None:
        return processes or cores()
    if processes:
        raise InputError("A cluster has its own workers. Leave out --jobs.")
    return Cluster(scheduler)


def bots_of(names: Sequence[str] | None, budget: int) -> list[str]:
    return [with_budget(name, budget) for name in names or ()]


def house_rule(text: str) -> tuple[str, object]:
    """The value is written as in a content file, though plain words need no quotes.

    >>> house_rule("life=15"), house_rule("order = listed")
    (('life', 15), ('order', 'listed'))
    """
    key, _, value = (part.strip() for part in text.partition("="))
    if not key or not value:
        raise InputError(f'"{text}" is no house rule. Write it as key=value, such as life=15.')
    try:
        return key, tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return key, value


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open it before the games are played, so that a bad path wastes none of them."""
    try:
        with path.open("w", encoding=encoding, newline="") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


class ProgressLine:
    """One line that is rewritten on a terminal. In a log, a line every few seconds."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._shown_at = time.monotonic()
        self._width = 0

    def show(self, line: str) -> None:
        if time.monotonic() - self._shown_at >= (0.1 if self._live else 5):
            self._shown_at, self._width = time.monotonic(), max(self._width, len(line))
            end = "\r" if self._live else "\n"
            print(line.ljust(self._width), end=end, file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._live:
            print(" " * self._width, end="\r", file=sys.stderr, flush=True)
