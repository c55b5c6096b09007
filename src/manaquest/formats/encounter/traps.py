"""E19-E21: springing traps."""

from functools import lru_cache
from typing import Any, Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.engine.abilities import abilities_of
from manaquest.engine.characteristics import Characteristics, printed
from manaquest.engine.dispatch import context_of
from manaquest.engine.entities import Entity
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.loops import count_resolution
from manaquest.engine.stack import resolve_top, stack_triggers
from manaquest.engine.state import Trigger
from manaquest.engine.triggers import emit
from manaquest.engine.zones import add_object, cease_to_exist, new_object
from manaquest.formats.encounter.state import Happening, Pile, dungeon_of, run_of
from manaquest.oracle import register_card_type
from manaquest.oracle.building import rewrite

TRAP: Final = "Trap"
register_card_type(TRAP)


def trap_card(name: str, text: str) -> Card:
    return Card.of(Face(name, TRAP, text=text))


def is_trap(each: Entity) -> bool:
    """True of a trap's abilities on the stack too."""
    return TRAP in each.chars.types


def is_lasting(trap: Characteristics) -> bool:
    return trap.abilities.standing or bool(trap.abilities.activated)


def spring(game: Game) -> None:
    """Its instructions are followed at once: no one gets priority in between (E20)."""
    run, seat = run_of(game), dungeon_of(game).id
    run.traps_due -= 1
    if not run.dungeon.traps:
        return
    count_resolution(game)
    trap = new_object(game, _armed(_next_trap(game)), seat, Pile.TRAPS)
    trap.in_force = True
    add_object(game, trap)
    emit(game, [Event(Happening.TRAP, trap.id, NOBODY, seat)])
    if effect := trap.chars.abilities.spell:
        text = trap.chars.card.front.text if trap.chars.card else ""
        waiting = game.state.triggered
        game.state.triggered = (Trigger(t.Later((), effect, text=text), context_of(trap)),)
        stack_triggers(game)
        game.state.triggered += waiting
        if game.stack:
            resolve_top(game)


def clear(game: Game) -> None:
    for trap in game.contents(Pile.TRAPS):
        cease_to_exist(game, trap)


def _next_trap(game: Game) -> Card:
    run = run_of(game)
    traps = run.dungeon.traps
    if run.settings.roll_for_traps:
        return game.state.chance().choice(traps)
    if not run.trap_stack:
        at_work = [e.chars.card for e in game.contents(Pile.TRAPS) if is_lasting(e.chars)]
        places = [n for n, trap in enumerate(traps) if trap not in at_work] or range(len(traps))
        run.trap_stack = tuple(game.state.chance().sample(places, len(places)))
    *rest, top = run.trap_stack
    run.trap_stack = tuple(rest)
    return traps[top]


@lru_cache(maxsize=256)
def _armed(trap: Card) -> Characteristics:
    """E28: its targets are optional, so that it can do nothing rather than hit the wrong side."""

    def optional(node: Any) -> Any:
        return replace(node, fewest=0) if isinstance(node, t.Target) else node

    chars = printed(trap)
    listed = tuple(rewrite(ability, optional) for ability in chars.abilities.listed)
    return replace(chars, abilities=abilities_of(listed))
