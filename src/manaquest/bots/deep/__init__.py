"""The `deep` bot: it tries `steady`'s answer and a few others in games that it imagines.

Hidden cards are dealt at random from what the seat knows, and `steady` plays on for every seat.
"""

from random import Random
from typing import Final

from manaquest.bots.deep.options import options_for
from manaquest.bots.deep.trials import Trials, Verdict
from manaquest.bots.steady import SteadyBot
from manaquest.engine.decisions import Answer, Decision
from manaquest.engine.perspective import Perspective

DEFAULT_BUDGET: Final = 1800
"""The decisions that it may imagine for each that it makes."""


class DeepBot:
    """It keeps nothing between decisions: its chance comes from its seed and the turn."""

    def __init__(self, seed: int, budget: int = DEFAULT_BUDGET) -> None:
        self.seed, self.budget = seed, budget

    def decide(self, view: Perspective, decision: Decision) -> Answer:
        return self.deliberate(view, decision).answer

    def deliberate(self, view: Perspective, decision: Decision) -> Verdict:
        usual = SteadyBot().decide(view, decision)
        options = options_for(view, decision, usual) if view.can_look_ahead else [usual]
        if len(options) == 1:
            return Verdict(usual)
        chance = Random(f"{self.seed} {view.turn.number} {view.turn.step}")
        return Trials(view, decision, options, chance).run(self.budget)
