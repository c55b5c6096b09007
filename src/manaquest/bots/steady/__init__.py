"""The `steady` bot: it imagines each play on a sketch of the board, and takes what gains most.

It keeps nothing between decisions, so a saved game loses nothing of its plans.
"""

from manaquest.bots.steady.playbooks import playbook_of
from manaquest.engine.decisions import Answer, Decision
from manaquest.engine.perspective import Perspective


class SteadyBot:
    def decide(self, view: Perspective, decision: Decision) -> Answer:
        return playbook_of(view.format_name).decide(view, decision)
