"""E26-E31: the fixed rules by which a side that is no player makes its choices.

Every answer that does something carries its reason, with the rule's id at the end.
"""

from msgspec.structs import replace

from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.autopilot import aiming, options, sacrifices
from manaquest.formats.shared.autopilot.abilities import use_an_ability
from manaquest.formats.shared.autopilot.fighting import attack, divide


class Autopilot:
    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        if isinstance(decision, d.Priority):
            return use_an_ability(view)
        answer = _answer(view, decision)
        if answer and view.allows(answer):
            return answer
        return replace(view.default_answer(), reason=options.usual_reason(decision))


def _answer(view: Perspective, decision: d.Decision) -> d.Answer | None:
    match decision:
        case d.Attack():
            return attack(view, decision)
        case d.Divide():
            return divide(view, decision)
        case d.Choose(purpose=d.Purpose.TARGET):
            return aiming.choose_targets(view, decision)
        case d.Choose(purpose=d.Purpose.SACRIFICE | d.Purpose.CREW):
            return sacrifices.give_up(view, decision)
        case d.Choose(purpose=d.Purpose.LEGEND):
            return sacrifices.keep(view, decision)
        case d.Choose():
            return aiming.choose(view, decision)
        case d.Confirm():
            return options.confirm(view, decision)
        case d.Pick():
            return options.pick(view, decision)
        case d.Number():
            return d.Answer(view.seat, (decision.high,), reason="It pays no mana (E13).")
    return None


AUTOPILOT = Autopilot()
