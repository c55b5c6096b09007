"""Putting triggered abilities on the stack, and resolving what is there (CR 603.3, 608)."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.activating import put_on_stack, stack_object
from manaquest.engine.asking import ask
from manaquest.engine.context import Context
from manaquest.engine.decisions import Order, Purpose
from manaquest.engine.dispatch import holds, perform
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.lasting import start_effect
from manaquest.engine.limits import resolutions_of, use
from manaquest.engine.loops import count_work
from manaquest.engine.retargeting import retarget
from manaquest.engine.rules import cant
from manaquest.engine.state import Trigger
from manaquest.engine.targets import (
    announce_modes,
    can_aim,
    choose_targets,
    drop_illegal_targets,
    targeting_events,
)
from manaquest.engine.triggers import emit
from manaquest.engine.zones import (
    Placement,
    add_object,
    cease_to_exist,
    create_tokens,
    move,
    new_object,
)


def stack_triggers(game: Game) -> None:
    """CR 603.3b: the active player's first, each player's in the order that they choose."""
    waiting, game.state.triggered = game.state.triggered, ()
    for player in game.seats_in_order():
        own = [each for each in waiting if each.context.controller == player.id]
        for trigger in reversed(_ordered(game, player.id, own)):
            _stack_trigger(game, trigger)


def _ordered(game: Game, seat: int, triggers: list[Trigger]) -> list[Trigger]:
    """The one to resolve first, first."""
    if len({trigger.ability for trigger in triggers}) < 2:
        return triggers
    decision = Order(
        (seat,),
        tuple(trigger.context.source for trigger in triggers),
        tuple(trigger.ability.text for trigger in triggers),
        purpose=Purpose.TRIGGERS,
        prompt="Choose the order in which these abilities resolve.",
    )
    return [triggers[place] for place in ask(game, decision).picks]


def _stack_trigger(game: Game, trigger: Trigger) -> None:
    context = trigger.context.fork()
    count_work(game)
    source = game.last_known(context.source) or game.players[context.controller]
    if isinstance(source, GameObject) and "Aura" in source.chars.subtypes and source.successor > 0:
        context.followed = {source.id: source.successor, **context.followed}  # CR 400.7f
    ability = stack_object(source, trigger.ability, context)
    if can_aim(game, ability.effect, ability, context):
        announce_modes(game, ability, context)
        if choose_targets(game, ability, context):
            put_on_stack(game, ability)
            triggered = Event(t.EventKind.TRIGGER, source.id, ability.id, context.controller)
            emit(game, [triggered, *targeting_events(game, ability, context)])
            return
    game.unchecked |= "Saga" in source.chars.subtypes  # CR 714.4
    game.note("The ability of ", source, " has no legal target.")


def resolve_top(game: Game) -> None:
    top = game.objects[game.stack[-1]]
    context = replace(top.context or Context(top.id, top.controller), controller=top.controller)
    ability = top.ability
    if isinstance(ability, t.Triggered) and not holds(game, ability.only_if, context):  # CR 603.4
        game.note("The ability of ", top, " does nothing: its condition no longer holds.")
        _put_away(game, top, Zone.GRAVEYARD)
    elif context.targets and not drop_illegal_targets(game, top, context) and not _unbestow(top):
        game.note(top, " does nothing: it has no legal target left.")
        _put_away(game, top, Zone.GRAVEYARD)
    elif ability is None and top.chars.is_permanent:
        _enter(game, top, context)
    else:
        if game.observer:
            game.observer.happened(
                game, [Event(t.EventKind.RESOLVE, top.id, NOBODY, top.controller)]
            )
        if ability:
            use(game, context.source, resolutions_of(ability))
        if isinstance(top.effect, t.Modal):
            for mode in context.modes:
                perform(game, top.effect.modes[mode].effect, context)
        else:
            perform(game, top.effect, context)
        _finish(game, top, context)


def _unbestow(spell: GameObject) -> bool:
    """CR 702.103e: a bestowed spell with no legal target resolves as a creature."""
    if spell.ability or not spell.base.unbestowed:
        return False
    spell.base = spell.chars = spell.base.unbestowed
    return True


def _enter(game: Game, spell: GameObject, context: Context) -> None:
    """CR 608.3. A copy of a permanent spell becomes a token."""
    host = next((id for ids in context.targets.values() for id in ids), NOBODY)
    how = Placement(spell.controller, face=spell.face, attached_to=host, context=context)
    if spell.concealed:
        how = replace(how, face_down=spell.base.abilities.listed)
    elif context.paid:
        how = replace(how, values=spell.base)
    if spell.serial:
        spell.leaves_to = ""
        move(game, [spell], Zone.BATTLEFIELD, how)
    else:
        create_tokens(game, [spell.base], how)
    _put_away(game, spell, Zone.GRAVEYARD)


def _finish(game: Game, resolved: GameObject, context: Context) -> None:
    """CR 608.2n, with buyback (CR 702.27a), adventures (CR 715.3d) and omens (CR 720.3d)."""
    if resolved.card and resolved.card.layout == "adventure":
        if "Omen" in resolved.chars.subtypes:
            perform(game, t.Move(t.THIS, Zone.LIBRARY), context)
            perform(game, t.Shuffle(t.OwnerOf(t.THIS)), context)
            return
        for card in move(game, [resolved], Zone.EXILE):
            card.adventuring = True
            start_effect(game, (card.id,), (t.Can("play"),), context, "forever")
        return
    extras = resolved.chars.abilities.additional_costs
    paid = (each.resolves_to for each in extras if context.paid.get(each.name))
    _put_away(game, resolved, next((zone for zone in paid if zone), Zone.GRAVEYARD))


def _put_away(game: Game, each: GameObject, zone: str) -> None:
    game.unchecked |= "Saga" in each.chars.subtypes  # CR 714.4
    if each.id in game.objects and each.serial:
        move(game, [each], zone)
    elif each.id in game.objects:
        cease_to_exist(game, each)


def counter(game: Game, each: GameObject, to: str = Zone.GRAVEYARD) -> bool:
    """CR 701.6."""
    if each.zone != Zone.STACK or (each.ability is None and cant(game, "be_countered", each)):
        return False
    emit(game, [Event(t.EventKind.COUNTER, each.id, NOBODY, each.controller)])
    _put_away(game, each, to)
    return True


def copy_spell(game: Game, original: GameObject, seat: int, *, new_targets: bool) -> GameObject:
    """CR 707.10: with the same modes, targets, X and paid costs; but it is not cast."""
    copy = new_object(game, original.base, seat, Zone.STACK)
    chosen = original.context or Context(copy.id, seat)
    context = replace(chosen, controller=seat, cast_from="", spent="")
    if original.ability is None:
        context.source = copy.id
    copy.ability, copy.effect, copy.context = original.ability, original.effect, context
    add_object(game, copy)
    game.note(game.players[seat], " copies ", copy, ".")
    if new_targets:
        retarget(game, copy, seat, optional=True)
    copied = [] if copy.ability else [Event(t.EventKind.COPY, copy.id, NOBODY, seat, 1)]
    emit(game, copied + targeting_events(game, copy, copy.context))
    return copy
