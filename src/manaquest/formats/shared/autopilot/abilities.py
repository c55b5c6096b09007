"""E27: every ability that can be used is used, before combat on its own turn."""

from collections.abc import Container

from manaquest.cards.zones import Step
from manaquest.engine.decisions import Answer
from manaquest.engine.dispatch import context_of
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.autopilot.objections import against_using


def use_an_ability(view: Perspective, sources: Container[int] | None = None) -> Answer:
    """With `sources`, only theirs are used."""
    turn = view.turn
    if turn.step == Step.MAIN1 and view.seat in turn.active and not view.stack:
        for action in view.actions():
            if action.kind == "activate" and (sources is None or action.source in sources):
                ability, context = view.ability_of(action), context_of(view.object(action.source))
                if not against_using(view, ability.effect, ability.costs, context):
                    reason = "It uses every ability that it can, once a turn (E27)."
                    return Answer(view.seat, action=action, reason=reason)
    return Answer(view.seat)
