"""E28-E30: what a spell or ability is aimed at."""

from collections.abc import Sequence

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.decisions import Answer, Choose
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.formats.shared.intent import (
    HARMFUL,
    HELPFUL,
    UNCLEAR,
    intent,
    sign,
    uses,
    whole_ability,
)
from manaquest.formats.shared.mattering import would_matter


class Aim(Struct, frozen=True):
    """The options, each list best first. `good` are on the right side, and would be affected."""

    intent: int
    good: list[int]
    idle: list[int]
    wrong: list[int]


def source_of(view: Perspective, context: Context) -> Characteristics:
    return Characteristics() if view.is_seat(context.source) else view.object(context.source).chars


def aim(
    view: Perspective, effect: t.Effect, context: Context, purpose: int, options: Sequence[int]
) -> Aim:
    """`purpose` is `HELPFUL`, `HARMFUL` or `UNCLEAR`."""
    found = Aim(purpose, [], [], [])
    for id in sorted(options, key=lambda id: _rank(view, effect, context, purpose, id)):
        if purpose != UNCLEAR and view.is_friendly(id) != (purpose == HELPFUL):
            found.wrong.insert(0, id)
        else:
            (found.good if _is_affected(view, effect, context, id) else found.idle).append(id)
    return found


def choose_targets(view: Perspective, decision: Choose) -> Answer | None:
    effect, context, slot = decision.effect, decision.context, decision.slot
    if effect is None or context is None or slot is None:
        return None
    found = aim(
        view, effect, context, intent(effect, slot, source_of(view, context)), decision.options
    )
    as_before = context.targets.get(slot, ())  # A copy looks for new ones (E23).
    found.good.sort(key=lambda id: (not view.is_seat(id), id in as_before))
    return _take(view, decision, found, effect, context)


def choose(view: Perspective, decision: Choose) -> Answer | None:
    """A choice that is no target follows the same rules."""
    effect, context = decision.effect, decision.context
    if effect is None or context is None:
        return None
    weight = sum(use.weight for use in uses(effect, source_of(view, context)))
    found = aim(view, effect, context, sign(weight), decision.options)
    return _take(view, decision, found, effect, context)


def kills(view: Perspective, effect: t.Effect, context: Context, victim: GameObject) -> bool:
    if not (isinstance(effect, t.DealDamage | t.DivideDamage) and victim.chars.is_creature):
        return False
    damage = view.amount(effect.amount, context)
    sources = [id for id in view.select(effect.source, context) if not view.is_seat(id)]
    return any(damage >= view.lethal_damage(view.object(id), victim) > 0 for id in sources)


def _rank(
    view: Perspective, effect: t.Effect, context: Context, purpose: int, id: int
) -> tuple[int, ...]:
    """Players first, taking turns; then the highest power, lowest toughness, earliest arrival."""
    own = view.is_friendly(id)
    if view.is_seat(id):
        return own, 0, (id - context.source) % len(view.players)
    each = view.object(id)
    chars = each.chars
    size = chars.power if chars.is_creature else chars.mana_value
    survives = purpose == HARMFUL and not kills(view, effect, context, each)
    return own, 1, not chars.is_creature, survives, -size, chars.toughness, each.id


def _is_affected(view: Perspective, effect: t.Effect, context: Context, id: int) -> bool:
    if not view.is_seat(context.source):
        source = view.object(context.source)
        if isinstance(effect, t.Attach) and source.attached_to == id:
            return True  # It stays where it is, unless there is a better bearer.
        if id == source.id and _is_wasted_on_its_source(effect, source):
            return False
    return would_matter(view, effect, context, id)


def _is_wasted_on_its_source(effect: t.Effect, source: GameObject) -> bool:
    """What lasts a turn does nothing for a creature that was tapped to pay for it."""
    whole = whole_ability(effect, source.chars)
    costs = (a.costs for a in source.chars.abilities.activated if a.effect == whole)
    brief = isinstance(effect, t.Apply) and effect.until == "end_of_turn"
    return brief and any(t.TapSymbol() in each for each in costs)


def _take(
    view: Perspective, decision: Choose, found: Aim, effect: t.Effect, context: Context
) -> Answer:
    picks = found.good[: decision.most]
    if isinstance(effect, t.DivideDamage) and picks and view.is_seat(picks[0]):
        picks = picks[:1]
    rest = [id for id in found.good + found.idle + found.wrong if id not in picks]
    picks += rest[: max(0, decision.fewest - len(picks))]
    return Answer(view.seat, tuple(picks), reason=_reason(view, found, picks, effect, context))


def _reason(
    view: Perspective, found: Aim, picks: list[int], effect: t.Effect, context: Context
) -> str:
    if not picks:
        return "Nothing on the right side would be affected (E28)."
    first = picks[0]
    if first not in found.good:
        return "It must choose, and has nothing better (E28)."
    if view.is_seat(first):
        return "It goes for a player whenever it can (E29)."
    each = view.object(first)
    if not each.chars.is_creature:
        return "The costliest one that it can affect (E30)."
    if found.intent == HELPFUL:
        return "Its strongest creature that would gain from it (E30)."
    if kills(view, effect, context, each):
        return "The strongest creature that the damage kills (E30)."
    return "The strongest creature that it can affect (E30)."
