"""One game between bots, or many."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from manaquest.api.loading import library
from manaquest.api.questions import Bot, OwnBot
from manaquest.bots import DEFAULT_BOT
from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.sim import runs
from manaquest.sim.games import MOST_GAMES, Lineup, line_up, play_game
from manaquest.sim.leagues import line_up_league
from manaquest.sim.tally import wilson_interval
from manaquest.sim.transcript import Transcript


class Result(Struct, frozen=True, kw_only=True):
    """`winners` are sides. A finished game with none is a draw. The `log` hides nothing."""

    finished: bool
    winners: tuple[str, ...]
    reason: str
    turns: int
    log: tuple[str, ...]


class Summary(Struct, frozen=True, kw_only=True):
    """`failures` has the first few errors, by the seed with which `play` shows each again."""

    games: int
    wins: Mapping[str, int]
    draws: int
    unfinished: int
    errors: int
    mean_turns: float
    failures: Mapping[int, str]

    def win_rate(self, side: str) -> float:
        """Of the finished games."""
        return self.wins[side] / max(1, self._finished())

    def interval(self, side: str) -> tuple[float, float]:
        """The 95% interval of the win rate."""
        return wilson_interval(self.wins[side], self._finished())

    def _finished(self) -> int:
        return self.games - self.unfinished - self.errors


def play(
    format: str,
    content: str | Path | None = None,
    *,
    players: int | None = None,
    decks: Sequence[Deck | str | Path] = (),
    bots: Sequence[Bot | str] = (),
    house_rules: Mapping[str, object] | None = None,
    seed: int = 0,
) -> Result:
    """`decks` and `bots` have one for all seats, or one a seat. A bot's error is raised."""
    _check_lists(decks, bots)
    _check_range("seed", seed, 0)
    lineup, log = _line_up(format, content, players, decks, bots, house_rules), list[str]()
    final = play_game(lineup, seed, Transcript(log.append))
    outcome = final.outcome
    return Result(
        finished=outcome is not None,
        winners=outcome.winners if outcome else (),
        reason=outcome.reason if outcome else "",
        turns=final.turn.number,
        log=tuple(line.lstrip("\n") for line in log),
    )


def simulate(
    format: str,
    content: str | Path | None = None,
    *,
    players: int | None = None,
    decks: Sequence[Deck | str | Path] = (),
    bots: Sequence[Bot | str] = (),
    house_rules: Mapping[str, object] | None = None,
    seed: int = 0,
    games: int = 100,
    jobs: int = 1,
) -> Summary:
    """As `manaquest sim`. An error in a game is counted, and the run goes on."""
    _check_lists(decks, bots)
    _check_range("seed", seed, 0)
    _check_range("games", games, 1, MOST_GAMES)
    _check_range("jobs", jobs, 1)
    if format == "cube-quest":
        names = [each for each in bots if isinstance(each, str)]
        if decks or len(names) < len(bots):
            raise InputError("A league deals its own decks, and is played by the built-in bots.")
        league = line_up_league(library(), content, players, names, house_rules)
        tally = league.simulate(games, seed, jobs)
    else:
        lineup = _line_up(format, content, players, decks, bots, house_rules)
        if jobs > 1:
            _check_sendable(lineup)
        tally = runs.simulate(lineup, games, seed, jobs)
    return Summary(
        games=tally.games,
        wins=tally.wins,
        draws=tally.draws,
        unfinished=tally.unfinished,
        errors=tally.errors,
        mean_turns=tally.mean_turns,
        failures={each.seed: each.message for each in tally.failures},
    )


def _line_up(
    format: str,
    content: str | Path | None,
    players: int | None,
    decks: Sequence[Deck | str | Path],
    bots: Sequence[Bot | str],
    house_rules: Mapping[str, object] | None,
) -> Lineup:
    names = [DEFAULT_BOT if callable(each) else each for each in bots]
    lineup = line_up(
        library(),
        format,
        content,
        players=players,
        decks=decks,
        bots=names,
        house_rules=house_rules,
    )
    seated = zip(range(len(lineup.bots)), cycle(bots))
    return replace(lineup, own_bots={seat: OwnBot(bot) for seat, bot in seated if callable(bot)})


def _check_lists(decks: object, bots: object) -> None:
    """A string is a sequence too, and would be read as its letters."""
    wanted: dict[str, tuple[object, Any]] = {
        "decks": (decks, Deck | str | Path),
        "bots": (bots, (str, Callable)),
    }
    for name, (given, kind) in wanted.items():
        if not isinstance(given, list | tuple) or not all(isinstance(e, kind) for e in given):
            raise InputError(
                f'"{name}" takes a list of {name}: one for all seats, or one for each.'
            )


def _check_range(name: str, number: int, low: int, high: int | None = None) -> None:
    if not isinstance(number, int) or not low <= number <= (high or number):
        span = f"from {low} to {high}" if high else f"of {low} or more"
        raise InputError(f'"{name}" must be a whole number {span}, not {number!r}.')


def _check_sendable(lineup: Lineup) -> None:
    try:
        pickle.dumps(lineup.own_bots)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        cure = "Define it at the top of a module, or leave jobs at 1."
        raise InputError(f"A bot cannot be sent to another process. {cure}") from error
