"""`manaquest sim`: bots play many games."""

import codecs
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from manaquest.bots.deep import DEFAULT_BUDGET
from manaquest.cards.errors import InputError
from manaquest.cli import running as r
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.formats.catalogue import BUILT_IN, format_names
from manaquest.library.library import Library
from manaquest.sim.balancing.files import format_of
from manaquest.sim.games import Lineup, line_up, play_game
from manaquest.sim.reports.data import as_data
from manaquest.sim.reports.page import as_page
from manaquest.sim.reports.results import Results
from manaquest.sim.reports.sheet import Sheet
from manaquest.sim.reports.text import as_text
from manaquest.sim.runs import simulate
from manaquest.sim.sizes import other_sizes
from manaquest.sim.tally import Played, Tally
from manaquest.sim.transcript import Transcript

app = typer.Typer()


@app.command()
def sim(
    format: Annotated[str, typer.Argument(help=f"One of: {', '.join(BUILT_IN)}.")],
    content: Annotated[str | None, typer.Argument(help="What to play: an id or a file.")] = None,
    players: r.Players = None,
    deck: r.Decks = None,
    bot: r.Bots = None,
    budget: r.Budget = DEFAULT_BUDGET,
    games: r.Games = 100,
    seed: r.Seed = 0,
    processes: r.Processes = None,
    scheduler: r.Scheduler = None,
    rule: r.Rules = None,
    sizes: Annotated[
        str | None,
        typer.Option(metavar="N,N", help='Other numbers of players to try too, or "none".'),
    ] = None,
    html: Annotated[Path | None, typer.Option(help="Write the report as a page.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write a row for each game.")] = None,
    replay: Annotated[
        int | None,
        typer.Option(min=0, metavar="SEED", help="Print the one game with this seed instead."),
    ] = None,
    watch: Annotated[
        int | None,
        typer.Option(min=0, metavar="SEED", help="Save that game, to step through in a browser."),
    ] = None,
    as_json: JsonFlag = False,
) -> int:
    """Have bots play many games, and report who won."""
    if (replay is not None or watch is not None) and (as_json or html or csv):
        raise InputError("A replay is of one game. Leave out --json, --html and --csv.")
    _check_reports(html, csv)
    library, rules = Library(), dict(map(r.house_rule, rule or ()))
    if format not in format_names() and (meant := format_of(library, format)):
        raise InputError(f"Name the format first: `manaquest sim {meant} {format}`.")
    bots, jobs = r.bots_of(bot, budget), r.jobs_of(processes, scheduler)
    others: dict[int, tuple[Lineup, int]] = {}
    if format == "cube-quest":
        from manaquest.sim.leagues import line_up_league  # No other format needs all of this.

        if deck or sizes or watch is not None:
            raise InputError("A league deals its own decks. Leave out --deck, --sizes and --watch.")
        league = line_up_league(library, content, players, bots, rules)
        title, run, tell = league.title, league.simulate, partial(league.tell, write=print)
    else:
        seat = partial(line_up, library, format, content, house_rules=rules)
        lineup = seat(players=players, decks=deck or (), bots=bots)
        title, run, tell = (
            lineup.arrangement.title,
            partial(simulate, lineup),
            partial(_tell, lineup),
        )
        if watch is not None:
            return _watch(lineup, watch)
        if sizes is not None or not (as_json or replay is not None):
            others = other_sizes(seat, format, lineup, deck or (), games, _numbers(sizes))
    if replay is not None:
        return _replay(tell, replay)
    with ExitStack() as files:
        page = files.enter_context(r.writing(html)) if html else None
        sheet = Sheet(files.enter_context(r.writing(csv, "utf-8-sig"))) if csv else None
        progress, by_size, code = _Progress(games, sheet), {}, 0
        try:
            run(games, seed, jobs, progress.show)
            for size, (other, count) in others.items():
                by_size[len(lineup.bots)] = progress.tally
                by_size[size] = simulate(other, count, seed, jobs, partial(progress.aside, size))
        except KeyboardInterrupt:
            code = r.INTERRUPTED
        progress.line.clear()
        if code:
            notice(f"Stopped after {progress.tally.games} of {games} games.")
        results = Results(title, seed, progress.tally, by_size)
        if page and results.tally.games:
            page.write(as_page(results))
    if as_json:
        print_json(as_data(results))
    elif results.tally.games:
        print(as_text(results))
    return code


def _check_reports(html: Path | None, csv: Path | None) -> None:
    """Whoever takes `--csv` for a switch, as in `sim cube-quest --csv cube.csv`, keeps the cube."""
    if html and html == csv:
        raise InputError("Give --html and --csv a file each.")
    for path, start in ((html, b"<"), (csv, b"seed,")):
        if path and path.is_file():
            with path.open("rb") as file:
                head = file.read(16).removeprefix(codecs.BOM_UTF8)
            if head and not head.startswith(start):
                raise InputError(f"{path} exists, and is no earlier report. Name a file to write.")


def _numbers(sizes: str | None) -> list[int] | None:
    if sizes is None:
        return None
    try:
        return [] if sizes == "none" else [int(word) for word in sizes.split(",")]
    except ValueError:
        raise InputError(f'--sizes takes numbers such as 1,2,4 or "none", not "{sizes}".') from None


def _watch(lineup: Lineup, seed: int) -> int:
    from manaquest.server.hosting.replays import save_replay  # The server is slow to import.

    print(f'"{save_replay(lineup, seed)}" is among your games. Run `manaquest` to step through it.')
    return 0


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
    """Keeps what is known so far, in case the run is stopped."""

    def __init__(self, games: int, sheet: Sheet | None) -> None:
        self.line, self.tally = r.ProgressLine(), Tally()
        self._games, self._sheet = games, sheet

    def show(self, tally: Tally, played: Sequence[Played]) -> None:
        self.tally, side = tally, next(iter(tally.wins))
        if self._sheet:
            self._sheet.add(played)
        won = f"{side} has won {tally.win_rate(side):.0%}"
        self.line.show(f"{tally.games} of {self._games} games; {won}")

    def aside(self, size: int, tally: Tally, _: Sequence[Played]) -> None:
        self.line.show(f"With --players {size}: {tally.games} games")
