"""`manaquest sim`: bots play many games."""

import sys
import time
import tomllib
import traceback
from collections.abc import Callable
from functools import partial
from typing import Annotated, Final

import typer

from manaquest.bots import BOTS, DEFAULT_BOT, MOST_BUDGET, with_budget
from manaquest.bots.deep import DEFAULT_BUDGET
from manaquest.cards.errors import InputError
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.formats.catalogue import BUILT_IN
from manaquest.library.library import Library
from manaquest.sim import report
from manaquest.sim.games import MOST_GAMES, Lineup, line_up, play_game
from manaquest.sim.runs import cores, simulate
from manaquest.sim.tally import Tally
from manaquest.sim.transcript import Transcript

app = typer.Typer()

INTERRUPTED: Final = 130
MOST_JOBS: Final = 256
_EACH_SEAT: Final = "Give it once for all seats, or once a seat."


@app.command()
def sim(
    format: Annotated[str, typer.Argument(help=f"One of: {', '.join(BUILT_IN)}.")],
    content: Annotated[str | None, typer.Argument(help="What to play: an id or a file.")] = None,
    players: Annotated[int | None, typer.Option(help="How many seats.")] = None,
    deck: Annotated[list[str] | None, typer.Option(help=f"An id or a file. {_EACH_SEAT}")] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(help=f"One of: {', '.join(BOTS)}; {DEFAULT_BOT} by default. {_EACH_SEAT}"),
    ] = None,
    budget: Annotated[
        int,
        typer.Option(min=1, max=MOST_BUDGET, help="The decisions that deep imagines for each."),
    ] = DEFAULT_BUDGET,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(min=0, help="One seed gives one result.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="Processes; by default one a core.")
    ] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A house rule, such as life=15.")
    ] = None,
    replay: Annotated[
        int | None,
        typer.Option(min=0, metavar="SEED", help="Print the one game with this seed instead."),
    ] = None,
    as_json: JsonFlag = False,
) -> int:
    """Have bots play many games, and report who won."""
    if replay is not None and as_json:
        raise InputError("A replay is printed as text. Leave out --json.")
    library, rules = Library(), dict(map(house_rule, rule or ()))
    bots = [with_budget(name, budget) for name in bot or ()]
    if format == "cube-quest":
        from manaquest.sim.leagues import line_up_league  # No other format needs all of this.

        if deck:
            raise InputError("A league deals its own decks. Leave out --deck, and name a cube.")
        league = line_up_league(library, content, players, bots, rules)
        title, run, tell = league.title, league.simulate, partial(league.tell, write=print)
    else:
        lineup = line_up(
            library,
            format,
            content,
            players=players,
            decks=deck or (),
            bots=bots,
            house_rules=rules,
        )
        title, run = lineup.arrangement.title, partial(simulate, lineup)
        tell = partial(_tell, lineup)
    if replay is not None:
        return _replay(tell, replay)
    progress, code = _Progress(games), 0
    try:
        run(games, seed, jobs or cores(), progress.show)
    except KeyboardInterrupt:
        code = INTERRUPTED
    progress.clear()
    if code:
        notice(f"Stopped after {progress.tally.games} of {games} games.")
    if as_json:
        print_json(report.as_data(progress.tally, seed))
    elif progress.tally.games:
        print(report.as_text(progress.tally, title, seed))
    return code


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
    except tomllib.TOMLDecodeError:
        return key, value


def _replay(tell: Callable[[int], None], seed: int) -> int:
    try:
        tell(seed)
    except BrokenPipeError:
        raise
    except Exception:
        notice(f"\nThe game stopped on a fault of Manaquest's:\n{traceback.format_exc()}")
        return 1
    return 0


def _tell(lineup: Lineup, seed: int) -> None:
    outcome = play_game(lineup, seed, Transcript(print)).outcome
    if outcome is None:
        print("\nThe game is unfinished.")
    else:
        result = f"Won by {' and '.join(outcome.winners)}." if outcome.winners else "A draw."
        print(f"\n{result} {outcome.reason}".rstrip())


class _Progress:
    """One line that is rewritten on a terminal. In a log, a line every few seconds."""

    def __init__(self, games: int) -> None:
        self.games = games
        self.tally = Tally()
        self.live = sys.stderr.isatty()
        self.shown_at = time.monotonic()
        self.width = 0

    def show(self, tally: Tally) -> None:
        self.tally = tally
        if time.monotonic() - self.shown_at < (0.1 if self.live else 5):
            return
        self.shown_at = time.monotonic()
        side = next(iter(tally.wins))
        line = f"{tally.games} of {self.games} games; {side} has won {tally.win_rate(side):.0%}"
        self.width = max(self.width, len(line))
        print(line.ljust(self.width), end="\r" if self.live else "\n", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.live:
            print(" " * self.width, end="\r", file=sys.stderr, flush=True)
