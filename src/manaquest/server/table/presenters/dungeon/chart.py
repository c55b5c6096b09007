"""The map, with those who are on it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from manaquest.formats.dungeon import features, plan
from manaquest.formats.dungeon.goals import unmet
from manaquest.formats.dungeon.places import enemies_in
from manaquest.formats.dungeon.plan import Module, Plan, Square, Tile
from manaquest.formats.dungeon.state import LOOT_SLOTS, Delve, delve_of
from manaquest.server.protocol.boards.dungeon import (
    ChamberView,
    DoorView,
    ExplorerView,
    FeatureKind,
    FeatureView,
)
from manaquest.server.table.sight import Sight


def chambers(sight: Sight) -> Iterator[ChamberView]:
    game, delve = sight.game, delve_of(sight.game)
    for square, tile in delve.plan.items():
        enemies = [each.id for each in enemies_in(game, square)]
        objects = [features.is_an_object(delve, game.objects[id]) for id in tile.features]
        yield replace(
            _bare(delve.plan, square),
            features=tuple(_features(delve, tile, objects)),
            enemies=sight.show(enemies),
            lying=sight.show(tile.floor),
            things=tile.things,
            unlooted=not tile.looted and bool(delve.loot),
        )


def turnings(delve: Delve) -> Iterator[ChamberView]:
    """D6: the room that was just drawn, in each way that it can be laid."""
    if (drawn := delve.drawn) is None:
        return
    for doors in plan.turnings(drawn.room.layout, drawn.entry):
        laid = {**delve.plan, drawn.square: Tile(drawn.room, doors, drawn.modules)}
        modules = tuple(_module(delve, each, usable=False, used=False) for each in drawn.modules)
        yield replace(_bare(laid, drawn.square), features=modules)


def explorers(sight: Sight) -> Iterator[ExplorerView]:
    delve = delve_of(sight.game)
    for seat, hero in enumerate(delve.heroes if delve.plan else ()):
        loot = sight.show(id for id in hero.loot if id in sight.game.objects)
        yield ExplorerView(
            seat=seat,
            token=hero.token,
            square=hero.spot.square,
            came_by=hero.spot.came_by,
            progress=hero.spot.progress,
            loot=(*loot, *[None] * (LOOT_SLOTS - len(loot))),
            carried=hero.things,
            sees=tuple(plan.sight(delve.plan, hero.spot.square)),
        )


def _bare(rooms: Plan, square: Square) -> ChamberView:
    """A room as its card gives it."""
    tile = rooms[square]
    return ChamberView(
        square=square,
        name=tile.name,
        size=tile.room.size,
        holds=tile.capacity,
        traverse=tile.traverse,
        scene=tile.room.scene,
        text=tile.room.card.faces[0].text,
        doors=tuple(_door(rooms, square, side) for side in tile.doors),
    )


def _door(rooms: Plan, square: Square, side: int) -> DoorView:
    other = rooms.get(plan.beyond(square, side))
    return DoorView(
        side=side,
        open=side in rooms[square].opened,
        one_way=plan.is_one_way(rooms, square, side),
        lock=f"the {other.lock}" if other and other.lock else "",
    )


def _features(delve: Delve, tile: Tile, objects: Sequence[bool]) -> Iterator[FeatureView]:
    """The room itself is one only if the goal names it, or it can be interacted with."""
    used = [id in delve.used for id in tile.features]
    if _is_sought(delve, tile.name):
        yield FeatureView(kind="goal", name="The goal leads here")
    elif objects[0] or used[0]:
        yield FeatureView(kind="object", name="Interact with this room", spent=used[0])
    for module, usable, spent in zip(tile.modules, objects[1:], used[1:], strict=True):
        yield _module(delve, module, usable=usable, used=spent)


def _module(delve: Delve, module: Module, *, usable: bool, used: bool) -> FeatureView:
    name = module.card.name
    boss = next((each for each in module.enemies if each.name in delve.scenario.bosses), None)
    sought = _is_sought(delve, name)
    kind: FeatureKind = "object" if usable or used else "other"
    return FeatureView(
        kind="goal" if sought else "boss" if boss else kind,
        name=name,
        text=module.card.faces[0].text or module.scene,
        spent=not (sought or usable) and (used or bool(boss and boss.name in delve.beaten)),
    )


def _is_sought(delve: Delve, name: str) -> bool:
    parts = (delve.scenario.goal[place] for place in unmet(delve))
    return any(aim.name == name for part in parts for aim in part.aims)
