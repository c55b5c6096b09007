"""Against the hydra and the horde."""

from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.reprisals import onslaught
from manaquest.bots.steady.playbooks.playbook import Playbook
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective

A_CARD_MILLED: Final = 0.35
"""What one card fewer in the horde's deck is worth, on the scale of a creature's worth."""


class ChallengePlaybook(Playbook):
    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        horde = view.players[-1]
        if isinstance(decision, d.Attack) and horde.is_player:
            attacks = dict(decision.default) | dict.fromkeys(_raiders(view, decision), horde.seat)
            own = (pair for pair in attacks.items() if view.object(pair[0]).controller == view.seat)
            if view.allows(answer := d.Answer(view.seat, pairs=tuple(own))):
                return answer
        return super().decide(view, decision)


def _raiders(view: Perspective, decision: d.Attack) -> list[int]:
    """The horde never blocks, and outlives its deck (H10): all that matters is who stays home."""
    board, cards = Board(view), view.players[-1].life
    later, sent = board.next_turn(), [id for id, _ in decision.declared]
    free = [id for id in decision.options if id not in sent and board.bodies[id].power > 0]
    free.sort(key=lambda id: board.bodies[id].toughness - board.bodies[id].power)

    def points(attackers: list[int]) -> float:
        milled = min(cards, sum(board.bodies[id].power for id in attackers))
        away = [id for id in attackers if "vigilance" not in board.bodies[id].keywords]
        home = [id for id in later.creatures(1) if id not in away and id not in later.tapped]
        return A_CARD_MILLED * milled + onslaught(later, later.creatures(-1), home)

    for id in free:
        if points([*sent, id]) > points(sent):
            sent.append(id)
    return sent


PLAYBOOK = ChallengePlaybook()
