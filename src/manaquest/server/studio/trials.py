"""Simulating and balancing a file, as the work of a job. Each report is changes to its `Trial`."""

import pickle
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import msgspec

from manaquest.formats.catalogue import offering
from manaquest.formats.checking import parse_any
from manaquest.formats.cube_quest.content import CubeFile
from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import load_story
from manaquest.library.library import Library
from manaquest.library.text_files import read_text
from manaquest.server.hosting.replays import store_replay
from manaquest.server.jobs import Report
from manaquest.server.protocol.studio import (
    Balancing,
    ReportRow,
    ReportSection,
    TrialOrder,
    TrialReport,
    WatchableGame,
)
from manaquest.sim import campaigns
from manaquest.sim.balancing.tuning import Changes, Tuner, listed
from manaquest.sim.games import Lineup, line_up
from manaquest.sim.leagues import line_up_league
from manaquest.sim.reports.results import Results
from manaquest.sim.reports.sections import CAVEAT, heading, sections
from manaquest.sim.runs import cores, simulate
from manaquest.sim.tally import Played, Tally
from manaquest.studio.editing import FormEdit
from manaquest.studio.starting import format_for

CAMPAIGN: Final = CampaignFile.kind_name()
CUBE: Final = CubeFile.kind_name()
WATCHABLE: Final = 6
"""Of each result."""


class Task(NamedTuple):
    folder: Path
    file: Path
    kind: str
    order: TrialOrder


def played_by(kind: str) -> str:
    """The format whose games try a file of this kind, if any do."""
    return "encounter" if kind == CAMPAIGN else format_for(kind)


def usual_games(kind: str) -> int:
    """A whole campaign or league counts as one."""
    return 5 if kind in (CAMPAIGN, CUBE) else 100


def work(task: Task, report: Report) -> None:
    library = Library(task.folder)
    if task.order.win_rate is not None:
        report(balancing=_balance(library, task, task.order.win_rate, report))
    elif task.kind == CAMPAIGN:
        report(report=_campaigns(library, task, report))
    else:
        report(report=_games(library, task, report))


def replay(folder: Path, lineup: bytes, seed: int, report: Report) -> None:
    report(table=store_replay(folder, pickle.loads(lineup), seed))


def _line_up(library: Library, task: Task, changes: Changes) -> Lineup:
    format = format_for(task.kind)
    players = task.order.players + offering(format).master_is_player
    return line_up(library, format, task.file, players=players, house_rules=changes)


def _games(library: Library, task: Task, report: Report) -> TrialReport:
    order, watchable = task.order, list[WatchableGame]()
    if task.kind == CUBE:
        league = line_up_league(library, task.file, order.players)
        title, run = league.title, league.simulate
    else:
        lineup = _line_up(library, task, {})
        title, run = lineup.arrangement.title, partial(simulate, lineup)
        report(lineup=pickle.dumps(lineup))  # For replays, whatever the file has become by then.

    def show(tally: Tally, played: Sequence[Played]) -> None:
        for game in (game for game in played if game.ended and task.kind != CUBE):
            result = f"Won by {' and '.join(game.winners)}" if game.winners else "Drawn"
            if Counter(each.result for each in watchable)[result] < WATCHABLE:
                watchable.append(WatchableGame(game.seed, result, game.turns))
        side = next(iter(tally.wins))
        won = f"won by {side}: {tally.win_rate(side):.0%}"
        report(progress=f"{tally.games} of {order.games}; {won}", share=tally.games / order.games)

    results = Results(title, order.seed, run(order.games, order.seed, cores(), show))
    told = msgspec.convert(sections(results), tuple[ReportSection, ...], from_attributes=True)
    return TrialReport(heading(results), told, tuple(watchable))


def _campaigns(library: Library, task: Task, report: Report) -> TrialReport:
    order, story = task.order, load_story(library, library.shelf.read(CampaignFile, task.file))

    def show(tally: campaigns.CampaignTally) -> None:
        report(progress=f"{tally.runs} of {order.games} parties", share=tally.runs / order.games)

    def row(title: str, record: campaigns.Record, id: str) -> ReportRow:
        rate = record.rate(id)
        return ReportRow(
            title, (str(record.tries[id]), "" if rate is None else f"{rate:.0%}"), rate
        )

    tally = campaigns.simulate_campaign(
        story, order.players, order.games, order.seed, cores(), show
    )
    stages = tuple(row(each.title, tally.earned, each.id) for each in story.stages)
    classes = tuple(row(each.title, tally.classes, each.id) for each in story.classes)
    columns = ("first tries", "won")
    return TrialReport(
        f"{story.title}: {tally.completed} of {tally.runs} parties reached the end",
        (
            ReportSection("Stages", stages, columns, CAVEAT),
            ReportSection("Classes", classes, columns),
        ),
    )


def _balance(library: Library, task: Task, target: float, report: Report) -> Balancing:
    order, played = task.order, 0

    def show(changes: Changes, wins: int, games: int) -> None:
        nonlocal played
        played += games
        report(progress=f"{played} games so far. Won {wins} of {games} with {listed(changes)}.")

    content = parse_any(read_text(task.file), task.file).value
    levers, seat = offering(format_for(task.kind)).levers, partial(_line_up, library, task)
    tuner = Tuner(
        content, levers, order.players, seat, seed=order.seed, jobs=cores(), on_trial=show
    )
    tuned = tuner.tune(target, order.games)
    edits = tuple(FormEdit((key,), value) for key, value in tuned.changes.items())
    return Balancing(edits=edits, reached=tuned.is_on_target, verdict=tuned.verdict)
