"""Keeping a bot from harming its teammates. What harms follows from the text, as `intent` reads it.

A bot's own things are its own affair.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count, islice, takewhile

from manaquest.cards import tree as t
from manaquest.engine import decisions as d
from manaquest.engine.casting import spell_effect
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.perspective import Perspective
from manaquest.engine.slots import all_slots
from manaquest.formats.shared.intent import HARMFUL, counter_weight, intent, uses, whole_ability

Picks = tuple[int, ...]


def betrays(view: Perspective, action: d.Action) -> bool:
    """Whether a play would harm a teammate however it is aimed. A permanent's text counts too."""
    if action.kind not in ("cast", "activate"):
        return False
    context = Context(action.source, view.seat)
    if action.kind == "activate":
        source = view.object(action.source).chars
        return _harms(view, view.ability_of(action).effect, context, source)
    face = view.face_of(action)
    if action.way == "overload" and (spell := spell_effect(face)):
        context.paid = {action.way: 1}
        return _harms(view, spell, context, face)
    return any(_harms(view, effect, context, face) for effect in _risky_effects(face))


def loyal_picks(view: Perspective, decision: d.Decision, picks: Picks) -> Picks:
    """An answer without what would harm a teammate, as far as the question allows."""
    if not isinstance(decision, d.Question) or not (decision.effect and decision.context):
        return picks
    found = view.find(decision.context.source)
    context, source = decision.context, found.chars if found else Characteristics()
    if isinstance(decision, d.Confirm):
        return (0,) if picks == (1,) and _harms(view, decision.effect, context, source) else picks
    if isinstance(decision, d.Pick) and decision.outcomes:
        modes = enumerate(decision.outcomes)
        fair = [place for place, mode in modes if not _harms(view, mode, context, source)]
    elif isinstance(decision, d.Choose) and any(_is_teammates(view, id) for id in picks):
        fair = [id for id in decision.options if not _is_harmed(view, decision, id, source)]
    else:
        return picks
    kept = [each for each in picks if each in fair]
    spare = [each for each in (*fair, *picks) if each not in kept]
    return tuple(dict.fromkeys(kept + spare))[: max(len(kept), decision.fewest)]


def _is_teammates(view: Perspective, id: int) -> bool:
    seat = id if view.is_seat(id) else view.object(id).controller
    return seat != view.seat and view.are_allied(seat, view.seat)


def _is_harmed(view: Perspective, decision: d.Choose, id: int, source: Characteristics) -> bool:
    effect = decision.effect
    if effect is None or not _is_teammates(view, id):
        return False
    if isinstance(effect, t.Proliferate):
        poisoned = view.is_seat(id) and view.poison(id) > 0
        kinds = () if view.is_seat(id) else view.object(id).counters
        return poisoned or any(counter_weight(kind) < 0 for kind in kinds)
    if decision.slot is None:
        return sum(use.weight for use in uses(effect, source)) < 0
    card = view.find(decision.context.source) if decision.context else None
    faces = (source, *(view.faces(card) if card else ()))
    face = next((each for each in faces if whole_ability(effect, each) is not effect), source)
    return intent(effect, decision.slot, face) == HARMFUL


def _harms(view: Perspective, effect: t.Effect, context: Context, source: Characteristics) -> bool:
    if isinstance(effect, t.Modal):
        fair = sum(not _harms(view, mode.effect, context, source) for mode in effect.modes)
        return fair < max(1, effect.fewest)
    if isinstance(effect, t.If) and effect.otherwise and t.TimesPaid("overload") in t.walk(effect):
        way = effect.then if view.holds(effect.condition, context) else effect.otherwise
        return _harms(view, way, context, source)
    swept, aimed = _victims(effect, source)
    if any(_is_teammates(view, id) for whom in swept for id in view.select(whom, context)):
        return True
    return any(_would_hit_a_teammate(view, target, context, source) for target in aimed)


def _would_hit_a_teammate(
    view: Perspective, target: t.Target, context: Context, source: Characteristics
) -> bool:
    """For want of enough other targets."""
    if t.ControlledBy(t.Players("opponents")) in t.walk(target):
        return False
    teammates, fewest = set(view.allies) - {view.seat}, view.amount(target.fewest, context)
    others = (each.id for each in view.permanents if each.controller not in teammates)
    seats = (seat for seat in takewhile(view.is_seat, count()) if seat not in teammates)
    found = view.targets_among(target, context, source, chain(seats, others))
    fair = list(islice((id for id in found if not _is_teammates(view, id)), fewest))
    return len(fair) < fewest and len(view.legal_targets(target, context, source)) > len(fair)


@lru_cache(maxsize=8192)
def _risky_effects(face: Characteristics) -> list[t.Effect]:
    abilities = face.abilities
    effects = [spell_effect(face), *map(_for_whom_it_triggers, abilities.triggered)]
    effects += [t.Apply(each.affects, each.changes) for each in abilities.static]
    return [each for each in effects if each and any(_victims(each, face))]


def _for_whom_it_triggers(ability: t.Triggered) -> t.Effect:
    """With all who could be "that player" in their place."""
    when = ability.when[0] if ability.when else None
    if when is None or when.kind in (t.EventKind.ATTACK, t.EventKind.DAMAGE):
        return ability.effect
    players = when.player or t.Players()
    return t.rewritten(ability.effect, lambda e: players if e == t.InEvent("player") else e)


@lru_cache(maxsize=8192)
def _victims(effect: t.Effect, source: Characteristics) -> tuple[list[t.Selector], list[t.Target]]:
    """Those that it harms with no choice, and the harmful targets that it cannot do without."""
    targets = (slot.target for slot in all_slots(effect))
    aimed = [e for e in targets if e.fewest != 0 and intent(effect, e.slot, source) == HARMFUL]
    return list(_swept(effect, source)), aimed


def _swept(effect: t.Effect, source: Characteristics) -> Iterator[t.Selector]:
    for use in uses(effect, source):
        nodes = set(map(type, t.walk(use.whom, stop_at=(t.Filter,))))
        if use.weight < 0 and nodes & {t.Each, t.Players} and not nodes & {t.Target, t.Choice}:
            yield use.whom
    for node in t.walk(effect, stop_at=(t.Ability,)):
        if isinstance(node, t.ForEach) and t.Target not in map(type, t.walk(node.what)):
            own = (use for use in uses(node.effect, source) if t.Current() in t.walk(use.whom))
            if sum(use.weight for use in own) < 0:
                yield node.what
