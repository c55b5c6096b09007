"""Continuous effects, applied in layers (CR 613).

Whatever changes the permanents or the effects in play calls `refresh`, so `chars` is always right
to read. Other changes need it only while `index.volatile` says that some effect depends on them.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec import Struct

from manaquest.cards import tree as t
from manaquest.engine.abilities import Abilities, is_constant_definition, works_in
from manaquest.engine.context import Context
from manaquest.engine.dependence import is_volatile, layers_read
from manaquest.engine.dispatch import context_of, holds, seats, select
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.game import Game
from manaquest.engine.indexing import build_index
from manaquest.engine.modifications import LAYER_OF, Layer, counter_change, modifies

Changes = tuple[t.Modification, ...]

_AFTER_COPIES: Final = sorted(set(LAYER_OF.values()) - {Layer.COPY})


class _Effect(Struct, eq=False):
    """`affected` is fixed in the first layer in which the effect applies (CR 613.6)."""

    rank: tuple[bool, int]
    layers: dict[int, Changes]
    context: Context
    affected: Sequence[Entity] | None = None
    source: Entity | None = None
    static: t.Static | None = None


def refresh(game: Game) -> None:
    state = game.state
    game.unchecked = True
    controllers = {each.id: each.controller for each in game.modified}
    _recompute(game)
    ended = [e for e in state.effects if e.while_ and not holds(game, e.while_, e.context)]
    if ended:
        state.effects = tuple(each for each in state.effects if each not in ended)
        _recompute(game)
    for each in game.modified:
        if isinstance(each, GameObject):
            controllers.setdefault(each.id, each.default_controller)
    stolen = set()
    for id, before in controllers.items():
        if (permanent := game.objects.get(id)) and permanent.controller != before:
            permanent.summoning_sick, permanent.upkeeps = True, 0  # CR 302.6
            state.combat = state.combat.without(id)  # CR 506.4
            stolen.add(id)
            game.note(game.players[permanent.controller], " gains control of ", permanent, ".")
    if state.pairs:
        _part_pairs(game, stolen)


def come_and_go(game: Game, moved: Sequence[GameObject]) -> None:
    """As `refresh`, after objects have moved; but plain ones among no effects change nothing."""
    state = game.state
    if game.index.layered or state.effects or state.pairs:
        refresh(game)
        return
    for each in moved:
        if each.counters or each.chars.abilities.standing:
            refresh(game)
            return
    game.unchecked = True


def _part_pairs(game: Game, stolen: set[int]) -> None:
    """CR 702.95e."""

    def holds_together(pair: tuple[int, int]) -> bool:
        first, second = map(game.permanent, pair)
        creatures = [each for each in (first, second) if each and each.chars.is_creature]
        return len(creatures) == 2 and stolen.isdisjoint(pair)

    pairs = game.state.pairs
    game.state.pairs = tuple(filter(holds_together, pairs))
    if game.state.pairs != pairs:
        refresh(game)


def foresee(game: Game, arriving: GameObject) -> None:
    """CR 614.12: give an object the characteristics that it would have on the battlefield."""
    permanents, index = game.permanents, game.index
    if not (index.layered or game.state.effects or _layered_statics(arriving.base.abilities)):
        return
    game.permanents = [*permanents, arriving]
    _recompute(game)
    chars = arriving.chars
    game.permanents = permanents
    _recompute(game)
    arriving.chars, game.index = chars, index
    game.modified.append(arriving)


def _recompute(game: Game) -> None:
    for each in game.modified:
        if game.entity(each.id) is each:
            each.chars = each.base
            if isinstance(each, GameObject):
                each.controller = each.default_controller
    game.modified = []
    effects = _lasting_effects(game) if game.state.effects else []
    for effect in effects:
        if Layer.COPY in effect.layers:
            _apply(game, effect, Layer.COPY)
    sources: list[Entity] = [each for each in game.permanents if each.chars.abilities.standing]
    sources += game.watchers.values()
    effects += [effect for source in sources for effect in _static_effects(source)]
    effects += _counter_effects(game)
    if effects:
        effects.sort(key=lambda effect: effect.rank)
        _apply_layers(game, effects)
        gainers = [each for each in game.modified if each.chars.abilities.standing]
        sources = list({each.id: each for each in sources + gainers}.values())
    game.index = build_index(game, sources)
    volatile = any(effect.static and is_volatile(effect.static) for effect in effects)
    game.index.layered = any(effect.static for effect in effects)
    game.index.volatile = volatile or any(effect.while_ for effect in game.state.effects)


def _apply_layers(game: Game, effects: list[_Effect]) -> None:
    used = {layer for effect in effects for layer in effect.layers}
    for layer in _AFTER_COPIES:
        if layer not in used:
            continue
        due = [effect for effect in effects if layer in effect.layers]
        granting = due and layer == Layer.ABILITY
        while due:
            effect = _independent(game, due, layer) if len(due) > 1 else due[0]
            due.remove(effect)
            _apply(game, effect, layer)
        if granting:
            gained = _granted_effects(game, effects)
            effects += gained
            used.update(layer for effect in gained for layer in effect.layers)


def _affected(game: Game, effect: _Effect) -> Sequence[Entity]:
    """A static ability does nothing once an earlier layer has taken it away."""
    static, source, context = effect.static, effect.source, effect.context
    if effect.affected is not None or static is None or source is None:
        return effect.affected or ()
    context.controller = source.controller
    if static not in source.chars.abilities.static or not holds(game, static.while_, context):
        return ()
    return [each for each in select(game, static.affects, context) if game.entity(each.id) is each]


def _apply(game: Game, effect: _Effect, layer: int) -> None:
    effect.affected = affected = _affected(game, effect)
    game.modified += affected
    context = effect.context
    for change in effect.layers[layer]:
        if isinstance(change, t.GiveControl):
            for player in seats(game, change.player, context)[:1]:
                for each in affected:
                    if isinstance(each, GameObject) and game.format.may_change_control(game, each):
                        each.controller = player.id
            continue
        modify = modifies[type(change)]
        for each in affected:
            context.current = each.id
            changed = modify(game, change, each.chars, context)
            if each.designations:
                changed = game.format.temper(game, each, changed, change, context)
            each.chars = changed


def _independent(game: Game, due: list[_Effect], layer: int) -> _Effect:
    """CR 613.8: the first effect that waits for no other; in a loop, just the first."""
    if layer >= Layer.SET_SIZE:
        return due[0]
    for effect in due:
        if not any(_depends(game, effect, other, layer) for other in due if other is not effect):
            return effect
    return due[0]


def _depends(game: Game, effect: _Effect, other: _Effect, layer: int) -> bool:
    """Whether applying `other` would change what `effect` does, found by trying it."""
    static = effect.static
    if static is None or effect.affected is not None or effect.rank[0] != other.rank[0]:
        return False
    silences = any(isinstance(c, t.LoseAbilities | t.SetTypes) for c in other.layers[layer])
    if not (silences or layer in layers_read(static)):
        return False

    def outcome() -> tuple[list[int], int]:
        return [each.id for each in _affected(game, effect)], effect.context.controller

    before, fixed = outcome(), other.affected
    saved = [(each, each.chars, each.controller) for each in _affected(game, other)]
    _apply(game, other, layer)
    after, other.affected = outcome(), fixed
    for each, chars, controller in saved:
        each.chars, each.controller = chars, controller
    return before != after


def _lasting_effects(game: Game) -> list[_Effect]:
    return [
        _Effect(
            (True, lasting.timestamp),
            layers,
            lasting.context.fork(),
            [each for id in lasting.affects if (each := game.entity(id))],
        )
        for lasting in game.state.effects
        if (layers := _by_layer(lasting.changes)) and isinstance(lasting.affects, tuple)
    ]


def _static_effects(source: Entity) -> list[_Effect]:
    statics = _layered_statics(source.chars.abilities)
    if not (statics and isinstance(source, GameObject)):
        return []
    return [
        _Effect(
            (not each.defining, source.timestamp), layers, context_of(source), None, source, each
        )
        for each, layers in statics
        if works_in(each, source.zone, source.in_force)
    ]


def _granted_effects(game: Game, effects: list[_Effect]) -> list[_Effect]:
    """The static abilities gained in layer 6, which still apply in layer 7."""
    known = {(effect.source.id, effect.static) for effect in effects if effect.source}
    gainers = {each.id: each for each in game.modified if each.chars.abilities.static}
    return [
        effect
        for source in gainers.values()
        for effect in _static_effects(source)
        if (source.id, effect.static) not in known
    ]


def _counter_effects(game: Game) -> list[_Effect]:
    return [
        _Effect(
            (True, each.stamps.get(kind, each.timestamp)),
            _by_layer((change,)),
            context_of(each),
            [each],
        )
        for each in game.permanents
        if each.counters
        for kind, count in each.counters.items()
        if (change := counter_change(kind, count))
    ]


@lru_cache(maxsize=8192)
def _by_layer(changes: Changes) -> dict[int, Changes]:
    layers: dict[int, Changes] = {}
    for change in changes:
        if layer := LAYER_OF.get(type(change)):
            layers[layer] = (*layers.get(layer, ()), change)
    return layers


@lru_cache(maxsize=8192)
def _layered_statics(abilities: Abilities) -> list[tuple[t.Static, dict[int, Changes]]]:
    statics = (static for static in abilities.static if not is_constant_definition(static))
    return [(static, layers) for static in statics if (layers := _by_layer(static.changes))]
