"""`manaquest tune`: change content until bots win it as often as is wanted."""

import math
from pathlib import Path
from typing import Annotated

import typer

from manaquest.bots.deep import DEFAULT_BUDGET
from manaquest.cards.errors import InputError
from manaquest.cli import running as r
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.formats.catalogue import offering
from manaquest.library.content.reader import Content, Source
from manaquest.library.folders import BUILT_IN_CONTENT
from manaquest.library.library import Library
from manaquest.sim.balancing.files import tunable
from manaquest.sim.balancing.tuning import Changes, Tuned, Tuner, listed, rewritten
from manaquest.sim.games import Lineup, line_up
from manaquest.studio.keeping import write_whole

app = typer.Typer()


@app.command()
def tune(
    content: Annotated[str, typer.Argument(help="An id or a file.")],
    win_rate: Annotated[float, typer.Option(help="How often the players should win.")] = 0.5,
    players: r.Players = None,
    deck: r.Decks = None,
    bot: r.Bots = None,
    budget: r.Budget = DEFAULT_BUDGET,
    games: Annotated[
        int, typer.Option(min=20, max=100_000, help="For each search, and again to confirm it.")
    ] = 200,
    seed: r.Seed = 0,
    processes: r.Processes = None,
    scheduler: r.Scheduler = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default NAME-tuned.toml.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Write over that file.")] = False,
    as_json: JsonFlag = False,
) -> int:
    """Search a format's levers for a win rate, and write the content that has it."""
    if math.isnan(win_rate) or not 0.02 <= win_rate <= 0.98:
        raise InputError(f"--win-rate must be from 0.02 to 0.98, such as 0.5, not {win_rate:g}.")
    library, bots = Library(), r.bots_of(bot, budget)
    format, source = tunable(library, content)
    output, line = _output(source, output, force=force), r.ProgressLine()

    def seat(changes: Changes, file: str | Path = content) -> Lineup:
        return line_up(
            library, format, file, players=players, decks=deck or (), bots=bots, house_rules=changes
        )

    def show(changes: Changes, wins: int, tried: int) -> None:
        line.show(f"Won {wins} of {tried} with {listed(changes)}")

    offered, jobs = offering(format), r.jobs_of(processes, scheduler)
    party = len(seat({}).bots) - offered.master_is_player
    tuner = Tuner(source.value, offered.levers, party, seat, seed=seed, jobs=jobs, on_trial=show)
    try:
        tuned = tuner.tune(win_rate, games)
    except KeyboardInterrupt:
        notice("\nStopped. Nothing was written.")
        return r.INTERRUPTED
    line.clear()
    if tuned.is_on_target:
        write_whole(output.resolve(), rewritten(source, tuned.changes).encode())
        try:
            seat({}, output)
        except InputError as error:
            notice(f"The new file needs what lies beside the old one. {error}")
    _report(tuned, output, as_json=as_json)
    return int(not tuned.is_on_target)


def _output(source: Source[Content], given: Path | None, *, force: bool) -> Path:
    old = Path(source.name)
    folder = Path() if old.is_relative_to(BUILT_IN_CONTENT) else old.parent
    path = given or folder / f"{old.stem}-tuned.toml"
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: name a file in a folder that exists.")
    if path.exists() and not force:
        raise InputError(f"{path} exists. Name another with --output, or pass --force.")
    return path


def _report(tuned: Tuned, output: Path, *, as_json: bool) -> None:
    (low, high), reached = tuned.interval, tuned.is_on_target
    if as_json:
        rates = {"target": tuned.target, "rate": tuned.rate, "low": low, "high": high}
        file = str(output) if reached else None
        print_json(
            {"reached": reached, "file": file, "changes": tuned.changes, "games": tuned.games}
            | rates
        )
        return
    print(tuned.verdict)
    if reached:
        print(f"Wrote {output}.")
