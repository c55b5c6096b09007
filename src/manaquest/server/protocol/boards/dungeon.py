"""The map, those who explore it, and the goal.

A square is (x, y), with x growing eastward and y southward. Sides count clockwise from north, 0.
"""

from typing import Literal

from msgspec import Struct

Square = tuple[int, int]
RoomSize = Literal["mini", "small", "medium", "large", "colossal"]
FeatureKind = Literal["goal", "boss", "object", "other"]
DeedKind = Literal["move", "combat", "interact", "loot", "swap"]


class DoorView(Struct, frozen=True, kw_only=True):
    """A `one_way` door leads out of its room, and is a wall from the other side (D7).

    `lock` is what it needs, if it is locked: "the Iron Key".
    """

    side: int
    open: bool = False
    one_way: bool = False
    lock: str = ""


class FeatureView(Struct, frozen=True, kw_only=True):
    """What a module put in a room (D11). It is `spent` once nothing is left to do with it."""

    kind: FeatureKind
    name: str
    text: str = ""
    spent: bool = False


class ChamberView(Struct, frozen=True, kw_only=True):
    """A room. It `holds` so many creatures, or any number, and takes `traverse` Moves to cross.

    `enemies` and `lying`, the loot that was left here, are ids of `View.cards`. `things` are the
    keys and the like that wait to be picked up.
    """

    square: Square
    name: str
    size: RoomSize
    holds: int | None
    traverse: int
    scene: str = ""
    text: str = ""
    doors: tuple[DoorView, ...] = ()
    features: tuple[FeatureView, ...] = ()
    enemies: tuple[int, ...] = ()
    lying: tuple[int, ...] = ()
    things: tuple[str, ...] = ()
    unlooted: bool = False


class ExplorerView(Struct, frozen=True, kw_only=True):
    """A player, who is `progress` Moves from the door that they came by, if any (D16).

    `loot` has an id or None for each slot (D25). `carried` names keys and the like.
    `sees` are the rooms in their line of sight (D18).
    """

    seat: int
    token: int
    square: Square
    came_by: int | None = None
    progress: int = 0
    loot: tuple[int | None, ...] = ()
    carried: tuple[str, ...] = ()
    sees: tuple[Square, ...] = ()


class DeedView(Struct, frozen=True, kw_only=True):
    """An action (D15). It is taken by the `Play` with the same `label`.

    A Move is toward `side`, where it takes `moves` of them to go through.
    """

    kind: DeedKind
    label: str
    side: int | None = None
    moves: int = 0


class RouteView(Struct, frozen=True, kw_only=True):
    """The quickest known way to the last square of `path`. It starts with a Move toward `side`."""

    path: tuple[Square, ...]
    side: int
    moves: int


class Lure(Struct, frozen=True):
    """The walk that the main button offers, when no action is `obvious`."""

    label: str
    to: Square


class VentureView(Struct, frozen=True, kw_only=True):
    """What the player whose turn it is can still do in it.

    `why_not` explains each kind of action that is not among `deeds`. `obvious` is the label of
    the one for the main button, if any is.
    """

    seat: int
    actions_left: int
    extra_moves: int = 0
    deeds: tuple[DeedView, ...] = ()
    obvious: str = ""
    why_not: dict[str, str] = {}
    routes: tuple[RouteView, ...] = ()
    lure: Lure | None = None


class AimView(Struct, frozen=True):
    """One part of the goal."""

    text: str
    done: bool


class DungeonBoard(Struct, frozen=True, kw_only=True, tag_field="kind", tag="dungeon"):
    """`turnings` is a room that was just drawn, as each label of the pending pick would lay it.

    `turns_left` counts each player's own turns, where the scenario has a limit. `undrawn`
    names the `cards_left` in the room deck, to a game master only. `followed` is the seat whose
    turn it is, or after whose turn the enemies are acting.
    """

    scene: str
    special_rules: tuple[str, ...]
    goal: tuple[AimView, ...]
    turns_left: int | None
    cards_left: int
    undrawn: tuple[str, ...] = ()
    rooms: tuple[ChamberView, ...]
    explorers: tuple[ExplorerView, ...]
    followed: int
    bosses: tuple[int, ...] = ()
    venture: VentureView | None = None
    turnings: tuple[ChamberView, ...] = ()
