"""Counters on objects and players (CR 122)."""

from collections.abc import Sequence

from manaquest.cards import tree as t
from manaquest.engine.dispatch import LARGEST
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.modifications import KEYWORD_COUNTERS
from manaquest.engine.replacement import replaced
from manaquest.engine.rules import cant
from manaquest.engine.triggers import emit


def add_counters(game: Game, entities: Sequence[Entity], kind: str, count: int, by: int) -> int:
    """Returns how many were put on in all. An entering permanent's are only noted for now."""
    events = []
    for each in entities if count > 0 else ():
        if isinstance(each, GameObject) and each.arriving:
            if game.format.may_change_counters(game, each, by):
                _change(each, kind, count)
        elif event := place_counters(game, each, kind, count, by):
            events.append(event)
    _announce(game, events)
    return sum(event.amount for event in events)


def place_counters(game: Game, entity: Entity, kind: str, count: int, by: int) -> Event | None:
    """Returns the event, for the caller to announce."""
    if not game.format.may_change_counters(game, entity, by) or cant(game, "get_counters", entity):
        return None
    event = replaced(game, Event(t.EventKind.ADD_COUNTERS, entity.id, NOBODY, by, count, kind))
    if event:
        _change(_holder(game, entity, kind), kind, event.amount)
        if kind in KEYWORD_COUNTERS and isinstance(entity, GameObject):
            entity.stamps = {**entity.stamps, kind: game.state.new_id()}
    return event


def remove_counters(game: Game, entity: Entity, kind: str, count: int, by: int) -> int:
    """Returns how many there were to remove."""
    holder = _holder(game, entity, kind)
    count = min(count, holder.counters.get(kind, 0))
    if count <= 0 or not game.format.may_change_counters(game, entity, by):
        return 0
    _change(holder, kind, -count)
    _announce(game, [Event(t.EventKind.REMOVE_COUNTERS, entity.id, NOBODY, by, count, kind)])
    return count


def spend_counter(game: Game, entity: Entity, kind: str) -> bool:
    """CR 122.1c-d: a shield or stun counter is removed in place of what it guards against."""
    if kind not in entity.counters:
        return False
    _change(entity, kind, -1)
    spent = Event(t.EventKind.REMOVE_COUNTERS, entity.id, NOBODY, entity.controller, 1, kind)
    _announce(game, [spent])
    return True


def _holder(game: Game, entity: Entity, kind: str) -> Entity:
    """CR 810.10: teammates who share life share poison."""
    if kind == "poison" and isinstance(entity, Player):
        return game.players[entity.life_holder]
    return entity


def _change(entity: Entity, kind: str, by: int) -> None:
    counters = {**entity.counters, kind: min(entity.counters.get(kind, 0) + by, LARGEST)}
    entity.counters = {name: count for name, count in counters.items() if count}


def _announce(game: Game, events: list[Event]) -> None:
    if events:
        refresh(game)
        emit(game, events)
