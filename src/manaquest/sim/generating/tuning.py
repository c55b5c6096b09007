"""Trying drafts out with bots, until one is won as often as was ordered."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from math import ceil, floor
from typing import Final, NamedTuple

from msgspec.structs import replace

from manaquest.bots import DEFAULT_BOT
from manaquest.formats.catalogue import Entrant
from manaquest.formats.encounter import OFFERING
from manaquest.formats.encounter.arrangement import EncounterArrangement
from manaquest.formats.encounter.settings import usual_life
from manaquest.formats.encounter.state import PARTY
from manaquest.library.content.reader import Source
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.sim.games import Lineup
from manaquest.sim.generating.ladders import Draft, for_party
from manaquest.sim.generating.orders import Order
from manaquest.sim.generating.searching import Belief, Search
from manaquest.sim.runs import simulate
from manaquest.sim.tally import wilson_interval

OnProgress = Callable[[int, float], None]
"""Is told the games played, and about what share of the work is done."""

ENOUGH: Final = 0.03
"""It stops once the win rate is known to this standard deviation."""
TOLERANCE: Final = 0.12
TURNS_A_GAME: Final = 24
"""Where games are longer than this, fewer are played."""
SPARE_TURNS: Final = 15
"""A trial that goes on for so long in the last room is a standoff, and is not won."""
FIRST_SEED: Final = 1_000_000
"""Its games are those of `sim --seed` from here on, which no one's own check will reuse."""
_ALIKE: Final = 1.25


class Trial(NamedTuple):
    setting: Belief
    wins: int
    games: int


class Tuned(NamedTuple):
    """`wins` are of the `games` that were played with these cards and rules, at much this life."""

    draft: Draft
    order: Order
    life: int
    wins: int
    games: int
    ladder_ran_out: bool

    @property
    def is_on_target(self) -> bool:
        """Unless the trials show that it is not."""
        low, high = wilson_interval(self.wins, self.games)
        aim = self.order.win_rate
        return low <= aim <= high or abs(self.wins / self.games - aim) <= TOLERANCE

    @property
    def verdict(self) -> str:
        order = self.order
        party = "one bot" if order.players == 1 else f"{order.players} bots"
        decks = "the given decks" if order.decks else "the class decks"
        result = f"With {decks}, {party} won {self.wins} of {self.games} trial games."
        return f"{result} {self.shortfall}".rstrip()

    @property
    def shortfall(self) -> str:
        """Empty if there is none."""
        if self.is_on_target:
            return ""
        aim = f"{self.order.difficulty.capitalize()} is {self.order.win_rate:.0%}"
        if self.ladder_ran_out:
            return f"{aim}, which these cards did not reach."
        return f"{aim}, and the trials ended before it was found. Try another seed."


def tune(
    library: Library,
    ladder: Sequence[Draft],
    order: Order,
    jobs: int = 1,
    on_progress: OnProgress | None = None,
) -> Tuned:
    """One order gives one result, whatever `jobs` is."""
    library = library.with_cards(dict.fromkeys(card for each in ladder for card in each.cards))
    decks = order.decks or [load_deck(library, id) for id in OFFERING.default_decks]
    party = [Entrant(f"Seat {n + 1}", decks[n % len(decks)]) for n in range(order.players)]
    search = Search([each.menace for each in ladder], usual_life(order.players), order.win_rate)
    belief, trials, turns = search.first(), list[Trial](), 0
    for games in _batches(order.games):
        draft = _with_life(ladder[belief.rung], belief.life, order.players)
        seed = FIRST_SEED * (order.seed + 1) + len(trials)
        tally = simulate(_lineup(library, draft, party), games, seed, jobs)
        trials.append(Trial(belief, tally.wins[PARTY], games))
        belief = belief.after(tally.wins[PARTY], games)
        turns += round(tally.mean_turns * games)
        played = sum(trial.games for trial in trials)
        spent = max(played, min(turns / TURNS_A_GAME, 3 * played)) / order.games
        last_word, belief = search.moved(belief, belief.rung), search.next(belief)
        done = max(spent, min(played / 100, (ENOUGH / belief.doubt) ** 2))
        if on_progress:
            on_progress(played, min(1, done))
        if done >= 1:
            break
    belief = _within_sight(last_word, trials[-1].setting)
    alike = _like(trials, belief)
    wins, games = sum(each.wins for each in alike), sum(each.games for each in alike)
    draft = _with_life(ladder[belief.rung], belief.life, order.players)
    made = f"{order.difficulty.capitalize()} for a party of {order.players}."
    draft = replace(draft, file=replace(draft.file, blurb=f"{draft.file.blurb} {made}"))
    return Tuned(draft, order, belief.life, wins, games, belief.rung in (0, len(ladder) - 1))


def _batches(games: int) -> Iterator[int]:
    """Small while the guess is rough."""
    for size in chain((10, 10, 20, 20, 20), repeat(40)):
        if games <= 0:
            return
        yield min(size, games)
        games -= size


def _within_sight(setting: Belief, tried: Belief) -> Belief:
    """What is handed over is much like something that has been played."""
    least, most = ceil(tried.life / _ALIKE), floor(tried.life * _ALIKE)
    return setting._replace(life=max(least, min(most, setting.life)))


def _like(trials: Sequence[Trial], setting: Belief) -> list[Trial]:
    same_rung = (trial for trial in trials if trial.setting.rung == setting.rung)
    return [each for each in same_rung if _within_sight(setting, each.setting) == setting]


def _with_life(draft: Draft, life: int, players: int) -> Draft:
    formula = None if life == usual_life(players) else for_party(life, players)
    return replace(draft, file=replace(draft.file, life=formula))


def _lineup(library: Library, draft: Draft, party: Sequence[Entrant]) -> Lineup:
    source = Source(replace(draft.file, min_deck=1), draft.file.title, "")
    turns = draft.rooms * draft.file.patience + SPARE_TURNS
    return Lineup(EncounterArrangement(library, source, party), (DEFAULT_BOT,) * len(party), turns)
