"""How `steady` plays ordinary Magic."""

from collections.abc import Mapping
from typing import ClassVar

from manaquest.bots.steady import questions
from manaquest.bots.steady.choosing import choose
from manaquest.bots.steady.combat.declaring import declare_attack, declare_blocks
from manaquest.bots.steady.hands import keeps_hand
from manaquest.bots.steady.priority import next_action
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective


class Playbook:
    """A format's playbook answers what it knows better, and leaves the rest to this one.

    In the simulator it is offered priority only at the times that `moments.py` allows.
    """

    motives: ClassVar[Mapping[str, str]] = {}
    """For hints: why it takes each of the format's special actions, or answers its questions so."""

    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        if type(decision) is d.Priority:
            return d.Answer(view.seat, action=next_action(view))
        match decision:
            case d.Attack():
                return declare_attack(view, decision)
            case d.Block():
                return declare_blocks(view, decision)
        return d.Answer(view.seat, _picks(view, decision))


def _picks(view: Perspective, decision: d.Decision) -> tuple[int, ...]:
    match decision:
        case d.Mulligan():
            return (int(keeps_hand(view)),)
        case d.Choose(purpose=d.Purpose.TARGET):
            return questions.targets(view, decision)
        case d.Choose():
            return tuple(choose(view, decision))
        case d.Pick():
            return questions.pick(view, decision)
        case d.Confirm():
            return (int(questions.confirm(view, decision)),)
        case d.Number():
            return (questions.number(view, decision),)
        case d.Divide():
            return questions.divide(view, decision)
        case d.Order():
            return questions.order(view, decision)
    return view.default_answer().picks
