"""`manaquest compare`: whether a change to a deck or to content made a real difference."""

from typing import Annotated

import typer

from manaquest.bots.deep import DEFAULT_BUDGET
from manaquest.cards.errors import InputError
from manaquest.cli import running as r
from manaquest.cli.output import JsonFlag, notice, print_json
from manaquest.formats.catalogue import offering
from manaquest.library.library import Library
from manaquest.sim.balancing import comparing
from manaquest.sim.balancing.comparing import Comparison
from manaquest.sim.balancing.files import format_of
from manaquest.sim.games import Lineup, line_up
from manaquest.sim.reports.data import win_rates

app = typer.Typer()


@app.command()
def compare(
    old: Annotated[str, typer.Argument(help="A deck or content: an id or a file.")],
    new: Annotated[str, typer.Argument(help="Another version of it.")],
    format: Annotated[
        str | None, typer.Option(help="For decks: the content's, or else duel.")
    ] = None,
    content: Annotated[str | None, typer.Option(help="For decks: what they play.")] = None,
    players: r.Players = None,
    deck: Annotated[
        list[str] | None, typer.Option(help="The decks; if decks are compared, the other seats'.")
    ] = None,
    bot: r.Bots = None,
    budget: r.Budget = DEFAULT_BUDGET,
    games: r.Games = 400,
    seed: r.Seed = 0,
    processes: r.Processes = None,
    scheduler: r.Scheduler = None,
    rule: r.Rules = None,
    as_json: JsonFlag = False,
) -> int:
    """Play two versions on the same seeds, and say whether the difference is real."""
    library, bots = Library(), r.bots_of(bot, budget)
    rules, own = dict(map(r.house_rule, rule or ())), format_of(library, old)
    if own and (content or format not in (None, own)):
        raise InputError(f'"{old}" is content of its own. Leave out --content and --format.')
    name = own or format or (format_of(library, content) if content else None) or "duel"
    if name == "cube-quest":
        raise InputError("Leagues cannot be compared. Compare two of their decks as a duel.")

    def seat(version: str) -> Lineup:
        played, decks = (
            (version, deck or []) if own else (content, _beside(name, version, deck, players))
        )
        count = players or (None if own else len(decks) + offering(name).master_is_player)
        return line_up(
            library, name, played, players=count, decks=decks, bots=bots, house_rules=rules
        )

    line, known, code = r.ProgressLine(), list[Comparison](), 0

    def show(found: Comparison) -> None:
        known[:] = [found]
        line.show(f"{found.old.games} of {games} seeds; the difference is {found.difference:+.1%}")

    try:
        comparing.compare(seat(old), seat(new), games, seed, r.jobs_of(processes, scheduler), show)
    except KeyboardInterrupt:
        code = r.INTERRUPTED
        notice("\nStopped early.")
    line.clear()
    for found in known:
        print_json(_as_data(found)) if as_json else print(_as_text(found, old, new))
    return code


def _beside(format: str, version: str, others: list[str] | None, players: int | None) -> list[str]:
    """The deck that is compared takes the first seat."""
    offered = offering(format)
    seats = players - offered.master_is_player if players else len(others or ()) + 1
    seats = seats if players or others else offered.default_players
    if others and len(others) not in (1, seats - 1):
        raise InputError(f"Give --deck once, or once for each of the {seats - 1} other seats.")
    rest = others or [*offered.default_decks[1:], offered.default_decks[0]]
    return [version, *(rest[n % len(rest)] for n in range(seats - 1))]


def _as_data(found: Comparison) -> dict[str, object]:
    versions = {"old": found.old, "new": found.new}
    return {
        "side": found.side,
        "games": found.old.games,
        **{
            name: win_rates(tally)[found.side]
            | {"unfinished": tally.unfinished, "errors": tally.errors}
            for name, tally in versions.items()
        },
        "gained": found.gained,
        "lost": found.lost,
        "difference": found.difference,
        "low": found.interval[0],
        "high": found.interval[1],
        "p_value": found.p_value,
        "real": found.is_real,
    }


def _as_text(found: Comparison, old: str, new: str) -> str:
    side, lines = found.side, []
    for name, tally in ((old, found.old), (new, found.new)):
        won = f"{side} won {tally.win_rate(side):.1%} of {tally.finished} games"
        unended = tally.games - tally.finished
        lines.append(f"With {name}, {won}{f', and {unended} did not end' * bool(unended)}.")
    swaps = f"{found.gained} losses became wins, and {found.lost} wins became losses"
    lines.append(f"On the same seeds, {swaps}.")
    points, low, high = (f"{100 * each:+.1f}" for each in (found.difference, *found.interval))
    size = f"{points} points (95% interval {low} to {high})"
    if found.is_real:
        lines.append(f"The difference is real: {size}.")
    elif (rates := {found.old.win_rate(side), found.new.win_rate(side)}) in ({0}, {1}):
        lines.append(f"Both are too {'easy' if 1 in rates else 'hard'} to be told apart.")
    else:
        lines.append(f"The difference could be luck: {size}. More --games would narrow it.")
    return "\n".join(lines)
