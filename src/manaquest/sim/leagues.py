"""A whole league of Cube Quest between bots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from manaquest.bots import DEFAULT_BOT
from manaquest.bots.league import act_for_bots
from manaquest.engine.game import Observer
from manaquest.engine.state import GameState
from manaquest.formats.cube_quest.challenge.loading import load_challenges
from manaquest.formats.cube_quest.challenge.state import Challenge
from manaquest.formats.cube_quest.cubes import Cube, load_cube
from manaquest.formats.cube_quest.league import bouts, games
from manaquest.formats.cube_quest.league.starting import Newcomer, start
from manaquest.formats.cube_quest.league.state import League
from manaquest.formats.cube_quest.settings import Settings
from manaquest.formats.house_rules import with_house_rules
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, play_game
from manaquest.sim.tally import Tally

_library = cache(Library)


def play_bout(league: League, id: int, observer: Observer | None = None) -> GameState:
    """A game that is under way, played by its players' bots."""
    bots = tuple(league.players[each].bot or DEFAULT_BOT for each in league.bout(id).players)
    return play_game(Lineup(games.arrange(league, id), bots), games.seed_of(league, id), observer)


@dataclass(frozen=True)
class LeagueLineup:
    """All that a league needs but its seed. It can be sent to another process."""

    cube: Cube
    settings: Settings
    challenges: tuple[Challenge, ...]
    bots: tuple[str, ...]

    @classmethod
    def of(
        cls,
        library: Library,
        content: str | Path,
        bots: Sequence[str],
        house_rules: Mapping[str, object],
    ) -> "LeagueLineup":
        cube = load_cube(library, content)
        settings = with_house_rules(cube.rules, house_rules)
        lineup = cls(cube, settings, tuple(load_challenges(library)), tuple(bots))
        lineup.new_league(0)  # A cube that is too small is bad input, not an error in each game.
        return lineup

    @property
    def title(self) -> str:
        return f"Cube Quest with {self.cube.title}"

    def new_league(self, seed: int) -> League:
        newcomers = [Newcomer(f"Seat {n}", bot) for n, bot in enumerate(self.bots, 1)]
        return start(_library(), self.cube, newcomers, self.settings, seed, self.challenges)

    def play(
        self, seed: int, watch: Callable[[League, int, GameState], None] | None = None
    ) -> League:
        """It has no champion if one of its games was unfinished."""
        league = self.new_league(seed)
        while (league := act_for_bots(_library(), league)).phase != "over":
            id = league.open_bouts[0].id
            league = bouts.begin(league, id)
            final = play_bout(league, id)
            if final.outcome:
                league = games.conclude(league, id, final)
            if watch:
                watch(league, id, final)
            if not final.outcome:
                break
        return league

    def blank_tally(self) -> Tally:
        return Tally(wins={_side(seat): 0 for seat in range(len(self.bots))})

    def play_into(self, tally: Tally, seed: int) -> None:
        """A league counts as one game, as long as all of its games together."""
        inner = Tally()
        league = self.play(seed, lambda _, __, final: inner.count(seed, final))
        winners = None if league.champion is None else (_side(league.champion),)
        tally.count_result(seed, sum(inner.lengths.elements()), winners)
        tally.assisted.update({card: min(1, games) for card, games in inner.assisted.items()})


def _side(seat: int) -> str:
    return f"seat{seat + 1}"
