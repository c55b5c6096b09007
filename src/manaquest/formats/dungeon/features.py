"""D9, D11: the objects that carry the text of rooms, modules and the special rules.

"You", in that text, is the player in the room whose turn it is.
"""

from collections.abc import Iterable
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.engine.context import Context
from manaquest.engine.dispatch import holds
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.triggers import emit
from manaquest.engine.zones import add_card
from manaquest.formats.dungeon.plan import Square, Tile
from manaquest.formats.dungeon.state import Delve, Happening, Pile, delve_of, dungeon_of
from manaquest.oracle import register_card_type

ROOM: Final = "Chamber"
MODULE: Final = "Module"
RULES: Final = "Scenario"
for _type in (ROOM, MODULE, RULES):
    register_card_type(_type, instructions=False)


def feature_card(kind: str, name: str, text: str) -> Card:
    return Card.of(Face(name, kind, text=text))


def add_feature(game: Game, card: Card, square: Square | None) -> int:
    delve = delve_of(game)
    feature = add_card(game, card, dungeon_of(game).id, Pile.FEATURES, in_force=True)
    if square is not None:
        delve.sites = {**delve.sites, feature.id: square}
    return feature.id


def address(game: Game, seat: int) -> None:
    """Make "you" mean this player, in their room and in the special rules, and nowhere else."""
    delve, nobody = delve_of(game), dungeon_of(game).id
    here, changed = delve.heroes[seat].spot.square, False
    for each in game.contents(Pile.FEATURES):
        controller = seat if delve.sites.get(each.id, here) == here else nobody
        changed |= each.controller != controller and bool(each.chars.abilities.static)
        each.controller = each.default_controller = controller
    if changed:
        refresh(game)


def announce(game: Game, kind: str, features: Iterable[int], seat: int) -> None:
    """An event for each of a room's features, to which "you" is now this seat."""
    delve, events = delve_of(game), []
    for each in (game.objects[id] for id in features):
        each.controller = each.default_controller = seat
        events.append(Event(kind, each.id, delve.plan[delve.sites[each.id]].features[0], seat))
    emit(game, events)


def repeating(tile: Tile) -> list[int]:
    """D10: the features that chaos wakes again."""
    room, *modules = tile.features
    return [room, *(id for id, each in zip(modules, tile.modules, strict=True) if each.repeats)]


def interactions(feature: GameObject) -> list[t.Triggered]:
    triggered = feature.chars.abilities.triggered
    return [each for each in triggered if any(w.kind == Happening.INTERACT for w in each.when)]


def is_an_object(delve: Delve, feature: GameObject) -> bool:
    """Whether it is something to interact with, and has not been."""
    aims = (aim for part in delve.scenario.goal for aim in part.aims)
    wanted = any(aim.verb == "interact" and aim.name == feature.name for aim in aims)
    return feature.id not in delve.used and (wanted or bool(interactions(feature)))


def responds_to(game: Game, feature: GameObject, seat: int) -> bool:
    """An object whose every "if" fails cannot be interacted with yet."""
    ifs = [each.only_if for each in interactions(feature)]
    return not ifs or any(holds(game, each, Context(feature.id, seat)) for each in ifs)
