"""Trying answers out. All are tried in the same imagined games, and the clearly worse drop out."""

from math import sqrt
from random import Random
from statistics import fmean
from typing import Final

from msgspec import Struct

from manaquest.bots.deep.standing import chance_of_winning
from manaquest.bots.steady import SteadyBot
from manaquest.bots.steady.moments import waiver
from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer
from manaquest.engine.game import Game, Waiver
from manaquest.engine.guessing import come_to
from manaquest.engine.loops import EndlessLoop
from manaquest.engine.perspective import Perspective
from manaquest.engine.play import play_out

TURNS_AHEAD: Final = 1
"""Whole turns that are played after the present one."""
FEWEST_GAMES: Final = 4
AFFORDABLE_GAMES: Final = 3
CONVINCING_GAMES: Final = 8
"""`steady`'s answer is not dropped sooner."""
DOUBT: Final = 0.01
"""The spread of a gain that is assumed until games have shown it."""
PROOF: Final = 1.0
"""How many standard errors better than `steady`'s answer another must be."""
HOPE: Final = 1.4
"""An answer is dropped once this many standard errors would not make it the best."""
SLIGHT: Final = 0.006
"""A gain in the chance of winning that is not worth looking for."""
PROCRASTINATION: Final = 0.045
"""Holding a card or an attacker back looks about this much better a turn on than five turns on."""
DETOUR: Final = 0.15
"""What another move on a map must gain, since `steady` reads the map and the model does not."""
LONGEST_GAME: Final = 1500
"""In work. A decision counts as one, or as more among over `USUAL_BOARD` permanents."""
USUAL_BOARD: Final = 18
LONG_GAME: Final = 26
"""After this turn the budget shrinks, so that a stalled game is not a slow one."""


class Verdict(Struct, frozen=True):
    """`chance` is that of winning after `answer`, and `gain` is over the next best, in `games`."""

    answer: d.Answer
    games: int = 0
    chance: float = 0.0
    runner_up: d.Answer | None = None
    gain: float = 0.0


class Trials:
    def __init__(
        self, view: Perspective, decision: d.Decision, options: list[d.Answer], chance: Random
    ) -> None:
        self._guesser, self._seat, self._turn = view.guesser(), view.seat, view.turn.number
        self._decision, self._options, self._chance = decision, options, chance
        self._results: list[list[float]] = [[] for _ in options]
        self._biases = [self._bias(each) for each in options]
        self._work = 0.0
        self._toll = max(1.0, len(view.permanents) / USUAL_BOARD)

    def run(self, budget: int) -> Verdict:
        """It tries only as many answers as it can afford to try several times."""
        budget = budget * min(self._turn + 1, LONG_GAME) ** 2 // (self._turn + 1) ** 2
        seed, usual = self._chance.getrandbits(63), Verdict(self._options[0])
        if not self._try([0], seed):
            return usual
        affordable = int(budget / (self._work * AFFORDABLE_GAMES))
        tried = alive = list(range(min(affordable, len(self._options))))
        if len(tried) < 2 or not self._try(tried[1:], seed):
            return usual
        while len(alive) > 1 and self._work < budget:
            if not self._try(alive, self._chance.getrandbits(63)):
                return usual
            if len(self._results[0]) >= FEWEST_GAMES:
                alive = self._hopeful(alive)
        best = max(alive, key=self._proven_gain)
        others = (place for place in tried if place != best)
        second = min(others, key=lambda place: self._gain(best, place)[0])
        results = self._results[best]
        gain = self._gain(best, second)[0] + self._biases[best] - self._biases[second]
        answer, runner_up = self._options[best], self._options[second]
        return Verdict(answer, len(results), fmean(results), runner_up, gain)

    def _try(self, places: list[int], seed: int) -> bool:
        """False if the game cannot be imagined."""
        for place in places:
            if (result := self._play(self._options[place], seed)) is None:
                return False
            self._results[place].append(result)
        return True

    def _hopeful(self, alive: list[int]) -> list[int]:
        """`steady`'s answer stays as the measure of the rest, until it is clearly beaten."""
        best = max(alive, key=lambda place: self._gain(place, 0)[0])

        def may_beat(place: int, other: int, errors: float) -> bool:
            gain, error = self._gain(place, other)
            return place == other or gain + errors * error > SLIGHT

        others = [n for n in alive[1:] if may_beat(n, 0, HOPE) and may_beat(n, best, HOPE)]
        beaten = len(self._results[0]) >= CONVINCING_GAMES and not may_beat(0, best, 3 * HOPE)
        return others if beaten and others == [best] else [0, *others]

    def _proven_gain(self, place: int) -> float:
        gain, error = self._gain(place, 0)
        return gain - PROOF * error - SLIGHT if place else 0.0

    def _gain(self, place: int, other: int) -> tuple[float, float]:
        """The mean of one answer's lead over another, and its standard error."""
        leads = [a - b for a, b in zip(self._results[place], self._results[other], strict=False)]
        mean, count = fmean(leads), len(leads)
        variance = (DOUBT**2 + sum((lead - mean) ** 2 for lead in leads)) / count
        return mean - self._biases[place] + self._biases[other], sqrt(variance / count)

    def _bias(self, answer: d.Answer) -> float:
        usual = self._options[0]
        if isinstance(self._decision, d.Attack):
            return PROCRASTINATION if len(answer.pairs) < len(usual.pairs) else 0.0
        if usual.action is None or answer is usual:
            return 0.0
        if usual.action.kind == "special":
            return DETOUR
        return PROCRASTINATION if answer.action is None else 0.0

    def _play(self, first: d.Answer, seed: int) -> float | None:
        """None if the game cannot be imagined."""
        steady, limit, begun = SteadyBot(), self._work + LONGEST_GAME, False

        def answer(game: Game, decision: d.Decision) -> d.Answer:
            nonlocal begun
            self._work += self._toll
            if not begun and type(decision) is type(self._decision):
                if again := self._declared_again(game, decision):
                    return again
                if begun := self._seat in decision.seats:
                    game.waiver = _certain_passes(game)
                    return first
            if self._work > limit:
                raise EndlessLoop("An imagined game is too long.")
            seat = decision.seats[0]
            bot = game.format.autopilot(game.players[seat]) or steady
            given = bot.decide(Perspective(game, seat, decision), decision)
            return d.Answer(seat) if self._is_held_back(game, first, given) else given

        if (game := self._guesser.deal(Random(seed), answer)) is None:
            return None
        try:
            come_to(game, self._decision)
            play_out(game, self._turn + TURNS_AHEAD)
        except (EndlessLoop, IllegalAnswer):
            return None
        return chance_of_winning(game, self._seat)

    def _is_held_back(self, game: Game, first: d.Answer, given: d.Answer) -> bool:
        """To pass in place of a play is to do without it for the turn."""
        if given.action is None or first.action or game.state.turn.number != self._turn:
            return False
        return given.action == self._options[0].action

    def _declared_again(self, game: Game, decision: d.Decision) -> d.Answer | None:
        """The attack or block of a seat that has made it already, in the real game."""
        real = self._decision
        if not isinstance(real, d.Attack | d.Block):
            return None
        for seat in decision.seats:
            if seat not in real.seats:
                own = (pair for pair in real.declared if game.objects[pair[0]].controller == seat)
                return d.Answer(seat, pairs=tuple(own))
        return None


def _certain_passes(game: Game) -> Waiver:
    steady = frozenset(each.id for each in game.players if not game.format.autopilot(each))
    return waiver(tuple(each.side for each in game.players), steady)
