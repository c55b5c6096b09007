"""E27-E28: why a spell is not cast, or an ability is not used. Each reason is a clause."""

from collections.abc import Iterator, Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.autopilot.aiming import Aim, aim, source_of
from manaquest.formats.shared.autopilot.sacrifices import is_too_dear
from manaquest.formats.shared.intent import HELPFUL, Use, intent, uses
from manaquest.formats.shared.mattering import would_matter

WRONG_SIDE: Final = "it could only help the party or harm the dungeon"
TOO_DEAR: Final = "it has no creature to spare"
POINTLESS: Final = "it would do nothing"

_NEEDS_A_PLAYER: Final = t.GainLife | t.Scry | t.Search | t.AddMana | t.Mill | t.Discard


def against_casting(
    view: Perspective,
    effect: t.Effect | None,
    costs: Sequence[t.Cost],
    context: Context,
    spell: Characteristics,
) -> str | None:
    """A spell is cast even for little, but never against its own side."""
    if isinstance(effect, t.Modal):
        reasons = [against_casting(view, m.effect, costs, context, spell) for m in effect.modes]
        return None if reasons.count(None) >= effect.fewest else next(filter(None, reasons), None)
    aims = list(_aims(view, effect, context, spell))
    if any(needed and not (found.good or found.idle) for found, needed in aims):
        return WRONG_SIDE
    gainers = [id for found, _ in aims if found.intent == HELPFUL for id in found.good[:1]]
    own = (use.weight for use in uses(effect, spell) if use.whom == t.THIS) if effect else ()
    gainers += [context.source] if sum(own) > 0 else []
    return TOO_DEAR if is_too_dear(view, costs, context, gainers) else None


def against_using(
    view: Perspective, effect: t.Effect, costs: Sequence[t.Cost], context: Context
) -> str | None:
    """An ability must also do some good."""
    source = source_of(view, context)
    if isinstance(effect, t.Modal):
        reasons = [against_using(view, mode.effect, costs, context) for mode in effect.modes]
        return None if None in reasons else reasons[0]
    if reason := against_casting(view, effect, costs, context, source):
        return reason
    if aims := [found for found, _ in _aims(view, effect, context, source)]:
        best = [id for found in aims for id in found.good[:1]]
        equips = isinstance(effect, t.Attach) and effect.what == t.THIS
        stays = equips and best == [view.object(context.source).attached_to]
        return POINTLESS if stays or not best else None
    return against_doing(view, effect, context)


def against_doing(view: Perspective, effect: t.Effect, context: Context) -> str | None:
    """For an effect whose targets, if it has any, are already chosen."""
    worths = [_worth(view, use, context) for use in uses(effect, source_of(view, context))]
    if not worths or max(worths) > 0:
        return None
    return WRONG_SIDE if min(worths) < 0 else POINTLESS


def _aims(
    view: Perspective, effect: t.Effect | None, context: Context, source: Characteristics
) -> Iterator[tuple[Aim, bool]]:
    """Each target's options, and whether it needs one."""
    for slot, options in view.targets(effect, context, source):
        purpose = intent(effect or slot.effect, slot.target.slot, source)
        yield aim(view, slot.effect, context, purpose, options), slot.target.fewest != 0


def _worth(view: Perspective, use: Use, context: Context) -> int:
    """1 if it serves this side at all, -1 if it only harms it, 0 if it does nothing."""
    if use.whom == t.YOU and isinstance(use.instruction, _NEEDS_A_PLAYER):
        return 0
    if any(isinstance(node, t.Recalled | t.Current) for node in t.walk(use.whom)):
        return 0  # What it means follows from an earlier instruction, which is weighed itself.
    ids = [
        e for e in view.select(use.whom, context) if would_matter(view, use.instruction, context, e)
    ]
    if any(use.weight == 0 or view.is_friendly(id) == (use.weight > 0) for id in ids):
        return 1
    return -bool(ids)
