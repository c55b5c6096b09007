"""Auras and Equipment (CR 301.5, 303.4, 701.3)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.dispatch import context_of, includes
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.rules import protected
from manaquest.engine.triggers import emit


def can_attach(game: Game, attachment: GameObject, host: Entity) -> bool:
    chars = attachment.chars
    if host is attachment or chars.is_creature or protected(game, host, attachment):
        return False
    if "Aura" in chars.subtypes:
        wanted = chars.abilities.enchant
        return wanted is None or includes(game, wanted, host, context_of(attachment))
    wanted_type = "Land" if "Fortification" in chars.subtypes else "Creature"
    fits = "Equipment" in chars.subtypes or "Fortification" in chars.subtypes
    return fits and host.zone == Zone.BATTLEFIELD and wanted_type in host.chars.types


def attach(game: Game, attachment: GameObject, host: Entity) -> bool:
    if attachment.attached_to == host.id or not can_attach(game, attachment, host):
        return False
    attachment.attached_to = host.id
    attachment.timestamp = game.state.new_id()  # CR 613.7e
    refresh(game)
    emit(game, [Event(t.EventKind.ATTACH, attachment.id, host.id, attachment.controller)])
    return True


def detach(game: Game, attachment: GameObject) -> None:
    attachment.attached_to = NOBODY
    refresh(game)
