"""What happens as a permanent enters the battlefield (CR 614.1c-d, 614.12)."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine import daylight
from manaquest.engine.asking import choose
from manaquest.engine.attachments import can_attach
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import NOTHING, Context
from manaquest.engine.counters import place_counters
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import context_of, holds, perform
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import foresee
from manaquest.engine.rules import binding


def prepare_to_enter(game: Game, new: GameObject, counters: Mapping[str, int]) -> bool:
    """Make the choices for an object that is not there yet. False if it cannot enter after all."""
    new.arriving = True
    game.objects[new.id] = new
    daylight.welcome(game, new)
    if _has_entering_text(new.base):
        _follow_own_text(game, new)
    if "AsEnters" in game.index.rules:
        foresee(game, new)
        for rule, context in list(binding(game, t.AsEnters, new)):
            perform(game, rule.effect, _entering(new, context))
    if (new.attached_to != NOBODY or "Aura" in new.base.subtypes) and not _find_host(game, new):
        del game.objects[new.id]
        return False
    if counters or new.counters or new.base.loyalty or "Saga" in new.base.subtypes:
        _put_counters_on(game, new, counters)
    new.chars = new.base
    return True


def _put_counters_on(game: Game, new: GameObject, more: Mapping[str, int]) -> None:
    """CR 122.6: all of a kind come at once, so what replaces their number does so once."""
    wanted = Counter(new.counters) + Counter(more)
    new.counters = NOTHING
    foresee(game, new)
    own = (static for static in new.chars.abilities.static if static.affects == t.THIS)
    if any(t.Cant("get_counters") in static.changes for static in own):  # CR 614.12
        return
    if "Planeswalker" in new.chars.types:
        wanted["loyalty"] += new.chars.loyalty  # CR 306.5b
    if "Saga" in new.chars.subtypes:
        wanted["lore"] += 1  # CR 714.3a
    for kind, count in wanted.items():
        place_counters(game, new, kind, count, new.controller)


def _has_entering_text(chars: Characteristics) -> bool:
    statics = chars.abilities.static
    return any(type(change) is t.AsEnters for static in statics for change in static.changes)


def _follow_own_text(game: Game, new: GameObject) -> None:
    """One that enters as a copy then follows the text that it copied (CR 707.5)."""
    done: list[t.Static] = []
    while True:
        foresee(game, new)
        due = [s for s in new.chars.abilities.static if s.affects == t.THIS and s not in done]
        if not due:
            return
        done += due
        for static in due:
            for change in static.changes:
                if isinstance(change, t.AsEnters):
                    context = _entering(new, context_of(new))
                    if holds(game, static.while_, context):
                        perform(game, change.effect, context)


def _entering(new: GameObject, context: Context) -> Context:
    event = Event(t.EventKind.MOVE, new.id, player=new.controller, destination=new.zone)
    return replace(context, events=(event,))


def _find_host(game: Game, aura: GameObject) -> bool:
    """CR 301.5e, 303.4f-i: with no host given, an Aura enchants what its controller picks."""
    if aura.attached_to != NOBODY:
        given = game.entity(aura.attached_to)
        if not (given and can_attach(game, aura, given)):
            aura.attached_to = NOBODY
        return aura.attached_to != NOBODY or "Aura" not in aura.chars.subtypes
    everyone: list[Entity] = [*game.permanents, *game.players]
    hosts = [each for each in everyone if can_attach(game, aura, each)]
    if hosts:
        outer, game.instruction = game.instruction, t.Attach(t.THIS, t.Recalled())
        prompt, context = f"Choose what {aura.name} enchants.", context_of(aura)
        (host,) = choose(game, aura.controller, hosts, 1, 1, Purpose.CHOOSE, prompt, context)
        aura.attached_to, game.instruction = host.id, outer
    return bool(hosts)
