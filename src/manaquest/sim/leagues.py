"""Whole leagues of Cube Quest between bots."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from manaquest.bots import DEFAULT_BOT
from manaquest.bots.league import act_for_bots
from manaquest.engine.state import GameState
from manaquest.formats.cube_quest import OFFERING
from manaquest.formats.cube_quest.challenge.loading import load_challenges
from manaquest.formats.cube_quest.challenge.state import Challenge
from manaquest.formats.cube_quest.cubes import BUILT_IN_CUBE, Cube, load_cube
from manaquest.formats.cube_quest.league import bouts, games
from manaquest.formats.cube_quest.league.starting import Newcomer, start
from manaquest.formats.cube_quest.league.state import Bout, League
from manaquest.formats.cube_quest.settings import Settings
from manaquest.formats.house_rules import with_house_rules
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed, play_game, seat_bots
from manaquest.sim.runs import Jobs, OnProgress, add_up, rare_collections, spread
from manaquest.sim.tally import Tally

_library = cache(Library)
"""For the basic lands. A library cannot be sent to another process."""


def play_bout(league: League, id: int) -> GameState:
    """A game that is under way, played by its players' bots."""
    bots = tuple(league.players[each].bot or DEFAULT_BOT for each in league.bout(id).players)
    with rare_collections():
        return play_game(Lineup(games.arrange(league, id), bots), games.seed_of(league, id))


def play_league(library: Library, league: League) -> Iterator[tuple[League, int, GameState]]:
    """The league after each game, with that game's id and end. An unfinished game is the last."""
    while (league := act_for_bots(library, league)).phase != "over":
        id = league.open_bouts[0].id
        league = bouts.begin(league, id)
        final = play_bout(league, id)
        league = games.conclude(league, id, final) if final.outcome else league
        yield league, id, final
        if not final.outcome:
            return


@dataclass(frozen=True)
class LeagueLineup:
    """All that a league needs but its seed. It can be sent to another process."""

    cube: Cube
    settings: Settings
    challenges: tuple[Challenge, ...]
    bots: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"Leagues of {len(self.bots)} with {self.cube.title}"

    def new_league(self, seed: int) -> League:
        newcomers = [Newcomer(f"Seat {n}", bot) for n, bot in enumerate(self.bots, 1)]
        return start(_library(), self.cube, newcomers, self.settings, seed, self.challenges)

    def simulate(
        self,
        leagues: int,
        seed: int = 0,
        jobs: Jobs = 1,
        on_progress: OnProgress | None = None,
    ) -> Tally:
        """A league counts as one game, as long as all of its games together."""
        seeds = range(game_seed(seed, 0), game_seed(seed, leagues))
        return add_up(self._blank_tally(), spread(self._tally_of, seeds, jobs), on_progress)

    def tell(self, seed: int, write: Callable[[str], None]) -> None:
        """Each game's result, and the ledger, with nothing hidden."""
        league = self.new_league(seed)
        for after, id, _ in play_league(_library(), league):
            entries, league = after.ledger[len(league.ledger) :], after
            later = (n for n, e in enumerate(entries) if e.bout == id or e.reason == "wages")
            ends = next(later, len(entries))
            lines = [f"  {league.players[e.player].name} {e.amount:+}: {e.text}" for e in entries]
            for line in (*lines[:ends], _result(league, league.bout(id)), *lines[ends:]):
                write(line)
        if league.champion is not None:
            write(f"\nWon by {_side(league.champion)}.")

    def _blank_tally(self) -> Tally:
        return Tally(wins={_side(seat): 0 for seat in range(len(self.bots))})

    def _tally_of(self, seed: int) -> Tally:
        tally, within = self._blank_tally(), Tally()
        try:
            league = self.new_league(seed)
            for after, _, final in play_league(_library(), league):
                within.count(seed, final)
                league = after
        except Exception as error:  # One broken league must not cost the rest of the run.
            tally.count_failure(seed, error)
            return tally
        winners = None if league.champion is None else (_side(league.champion),)
        tally.count_result(
            seed, sum(within.lengths.elements()), winners, [("rounds", str(league.round))]
        )
        tally.assisted.update({card: min(1, count) for card, count in within.assisted.items()})
        return tally


def line_up_league(
    library: Library,
    content: str | Path | None = None,
    players: int | None = None,
    bots: Sequence[str] = (),
    house_rules: Mapping[str, object] | None = None,
) -> LeagueLineup:
    if players is None:
        players = len(bots) if len(bots) > 1 else OFFERING.default_players
    OFFERING.check_players(players)
    seated = seat_bots(bots, players)
    cube = load_cube(library, BUILT_IN_CUBE if content is None else content)
    settings = with_house_rules(cube.rules, house_rules or {})
    lineup = LeagueLineup(cube, settings, tuple(load_challenges(library)), seated)
    lineup.new_league(0)  # A cube that is too small is bad input, not an error of each league.
    return lineup


def _result(league: League, bout: Bout) -> str:
    names = [league.players[id].name for id in bout.players]
    names += [league.challenge(bout.quest.challenge).title] if bout.quest else []
    if bout.winner is not None:
        result = f"won by {league.players[bout.winner].name}"
    else:
        result = "unfinished" if bout.status != "over" else "lost" if bout.quest else "drawn"
    stage = "Showdown" if bout.kind == "showdown" else f"Round {bout.round}"
    antes = f" (ante: {', '.join(filter(None, bout.antes))})" if any(bout.antes) else ""
    return f"{stage}, {' against '.join(names)}: {result}{antes}"


def _side(seat: int) -> str:
    return f"seat{seat + 1}"
