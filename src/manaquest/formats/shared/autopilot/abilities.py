"""E27: every ability that can be used is used, before combat on its own turn."""

from collections.abc import Container

from manaquest.cards import tree as t
from manaquest.cards.zones import Step
from manaquest.engine.decisions import Answer
from manaquest.engine.dispatch import context_of
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.autopilot.objections import against_using


def use_an_ability(view: Perspective, sources: Container[int] | None = None) -> Answer:
    """With `sources`, only theirs are used."""
    turn = view.turn
    if turn.step == Step.MAIN1 and view.seat in turn.active and not view.stack:
        for action in view.actions():
            if action.kind == "activate" and (sources is None or action.source in sources):
                source, ability = view.object(action.source), view.ability_of(action)
                if _would_multiply(source, ability):
                    continue
                if not against_using(view, ability.effect, ability.costs, context_of(source)):
                    reason = "It uses every ability that it can, once a turn (E27)."
                    return Answer(view.seat, action=action, reason=reason)
    return Answer(view.seat)


def _would_multiply(source: GameObject, ability: t.Activated) -> bool:
    """A token that copies itself for nothing would never stop, so only a card makes copies."""
    abilities = (ability, *source.chars.abilities.triggered)
    return source.token and any(
        isinstance(node, t.TokenCopy) for each in abilities for node in t.walk(each)
    )
