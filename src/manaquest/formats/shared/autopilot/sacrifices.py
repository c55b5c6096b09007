"""E27: which creatures are given up, and when none is."""

from collections.abc import Collection, Iterable

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.decisions import Answer, Choose, Purpose
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.non_player import BOSS


def worth(each: GameObject) -> tuple[int, ...]:
    chars = each.chars
    return BOSS in each.designations, chars.is_creature, chars.power, chars.toughness, -each.id


def give_up(view: Perspective, decision: Choose) -> Answer:
    """Not the boss, nor what is meant to gain from it, while there is anything else."""
    context = decision.context
    targets = (id for ids in context.targets.values() for id in ids) if context else ()
    gainers = {*targets, context.source} if context else set()
    options = [view.object(id) for id in decision.options]
    options.sort(key=lambda each: (BOSS in each.designations, each.id in gainers, worth(each)))
    picks = tuple(each.id for each in options[: decision.fewest])
    spared = "" if decision.purpose == Purpose.CREW else " and never its boss"
    return Answer(view.seat, picks, reason=f"It spends its weakest first{spared} (E27).")


def keep(view: Perspective, decision: Choose) -> Answer:
    kept = max(map(view.object, decision.options), key=worth)
    return Answer(view.seat, (kept.id,), reason="It keeps the strongest (E27).")


def is_too_dear(
    view: Perspective, costs: Iterable[t.Cost], context: Context, gainers: Collection[int] = ()
) -> bool:
    """Whether the costs would take the boss, a gainer, or the last creature."""
    effects = (cost.effect for cost in costs if isinstance(cost, t.Perform))
    for effect in effects:
        if isinstance(effect, t.Sacrifice | t.Move):
            what = effect.what
            count = view.amount(what.fewest, context) if isinstance(what, t.Choice) else 1
            offered = [each for each in view.permanents if each.id in view.select(what, context)]
            spare = [e for e in offered if BOSS not in e.designations and e.id not in gainers]
            taken = sum(each.chars.is_creature for each in sorted(spare, key=worth)[:count])
            if (offered and len(spare) < count) or 0 < len(view.creatures(view.seat)) <= taken:
                return True
    return False
