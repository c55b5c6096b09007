"""E13, E27-E28: what is optional, and picks among modes or words."""

from collections import Counter

from manaquest.cards import tree as t
from manaquest.cards.mana import colors_named
from manaquest.engine import decisions as d
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.autopilot import objections
from manaquest.formats.shared.autopilot.aiming import source_of
from manaquest.formats.shared.autopilot.sacrifices import is_too_dear

OVERRULE = "overrule"
"""The purpose of asking a game master whether to do what the autopilot would not."""


def confirm(view: Perspective, decision: d.Confirm) -> d.Answer:
    if decision.purpose == OVERRULE:
        return d.Answer(view.seat, (0,))
    if objection := _objection(view, decision):
        return d.Answer(view.seat, (0,), reason=f"{objection.capitalize()} (E28).")
    if decision.purpose in (d.Purpose.PAY, d.Purpose.EXTRA_COST):
        return d.Answer(view.seat, (1,), reason="It pays no mana or life, once a turn (E13).")
    return d.Answer(view.seat, (1,), reason="It uses every ability that it can (E27).")


def _objection(view: Perspective, decision: d.Confirm) -> str | None:
    effect, context = decision.effect, decision.context
    if context is None:
        return None
    if decision.purpose == d.Purpose.EXTRA_COST:
        extras = source_of(view, context).abilities.additional_costs
        costs = [cost for extra in extras for cost in extra.costs]
        return objections.TOO_DEAR if is_too_dear(view, costs, context) else None
    if isinstance(effect, t.MayPay):
        if is_too_dear(view, effect.costs, context, [context.source]):
            return objections.TOO_DEAR
        effect = None if effect.otherwise else effect.then
    if isinstance(effect, t.Sacrifice):
        dear = is_too_dear(view, [t.Perform(effect)], context, [context.source])
        return objections.TOO_DEAR if dear else None
    objection = effect and objections.against_doing(view, effect, context)
    return objection if objection == objections.WRONG_SIDE else None


def pick(view: Perspective, decision: d.Pick) -> d.Answer | None:
    context = decision.context
    if decision.purpose == d.Purpose.COLOR:
        foes = (each for each in view.permanents if not view.is_friendly(each.id))
        seen = Counter(color for each in foes for color in each.chars.colors)
        offered = colors_named(decision.labels)
        place = offered.index(max(offered, key=seen.__getitem__))
        return d.Answer(view.seat, (place,), reason="The colour that it faces most (E28).")
    if not (decision.outcomes and context):
        return None
    reasons = [objections.against_using(view, each, (), context) for each in decision.outcomes]
    rank = [None, objections.POINTLESS, objections.TOO_DEAR, objections.WRONG_SIDE]
    places = sorted(range(len(reasons)), key=lambda place: rank.index(reasons[place]))
    count = max(decision.fewest, min(decision.most, reasons.count(None)))
    return d.Answer(view.seat, tuple(places[:count]), reason="The first that does it good (E28).")


def usual_reason(decision: d.Decision) -> str:
    """Leaving things in the order in which they came is no choice, and needs none."""
    if isinstance(decision, d.Reminder | d.Order):
        return ""
    if isinstance(decision, d.Divide):
        return "It shares it out, and wastes none (E30)."
    return "It takes the first choice that the rules allow (E31)."
