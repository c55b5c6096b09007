"""What a delve keeps track of. Its names are stored in saves.

Nothing in it is secret: the room deck and the loot deck have no order, and are drawn from by lot.
"""

from collections.abc import Mapping
from typing import Any, Final, Self

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.engine.context import NOTHING
from manaquest.engine.decisions import Action
from manaquest.engine.entities import Player
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.state import FormatState
from manaquest.formats.dungeon.plan import Module, Room, Square, Tile
from manaquest.formats.dungeon.routes import Spot
from manaquest.formats.dungeon.sheet import Scenario

PARTY: Final = "party"
DUNGEON: Final = "dungeon"

ACTION_STEP: Final = "actions"
"""D15: it stands in the place of the combat phase, and comes again after each Combat."""
HUNT_STEP: Final = "hunt"
"""D30: the step of the enemies' turn in which they move."""
ACTIONS: Final = 2
LOOT_SLOTS: Final = 2
PARTY_SIZES: Final = range(1, 5)


class Way:
    """The special actions. Their source is the player's token, unless it is given here."""

    MOVE: Final = "move"
    """`index` is the side."""
    COMBAT: Final = "combat"
    INTERACT: Final = "interact"
    """`source` is one of the room's features."""
    LOOT: Final = "loot"
    SWAP: Final = "swap"
    """`source` is a card on the floor."""
    PICK_UP: Final = "pick_up"
    """An Interact, which takes the keys and the like that lie in the room."""
    DIG: Final = "dig"
    """D8: an Interact, which adds a door on the side `index`."""
    FORCE: Final = "force"
    """D8: an Interact, which makes the one-way door on the side `index` two-way, or unlocks it."""


class Asking:
    """The purposes of the format's questions."""

    TURN_ROOM: Final = "turn_room"
    """A `Pick` among `plan.turnings` of `Delve.drawn`, in that order."""
    ADD_DOOR: Final = "add_door"
    """A `Pick` among `plan.blank_sides` of the player's room."""
    TAKE_LOOT: Final = "take_loot"
    LEAVE_LOOT: Final = "leave_loot"
    CROWDING: Final = "crowding"
    """D4: a `Choose` of the creatures that phase out."""
    RETURNING: Final = "returning"
    """D4: a `Choose` of those that phase in again."""
    TRAMPLE: Final = "trample"
    """D24: a `Choose` of the enemy that takes what is left of a hit."""


class Pile:
    """The format's zones."""

    FEATURES: Final = "features"
    """The rooms and modules on the map, and the scenario's special rules."""
    FLOOR: Final = "floor"
    LURKING: Final = "lurking"


class Happening:
    """The format's kinds of event. Where one is about a room, `other` is its first feature."""

    PLACE: Final = "place_room"
    ARRIVE: Final = "arrive"
    """`player` enters a room. `detail` is `first` or `again`."""
    WAKE: Final = "wake"
    """The feature `subject` acts as if freshly drawn, for `player` (D9, D10)."""
    DIE: Final = "planar_die"
    """`player` rolls `detail`: `chaos`, `planeswalk` or `blank`."""
    CLEAR: Final = "clear_room"
    """There is one for each feature, its `subject`."""
    INTERACT: Final = "interact"
    LOOT: Final = "loot"
    """`player` draws `subject` from the loot deck."""
    DOOR: Final = "add_door"
    """A door is added on the side `amount`."""
    WOUND: Final = "lose_health"
    """`subject` loses `amount` Health to `other`."""
    GOAL: Final = "goal"
    """Part number `amount` of the goal, counted from 0, is met."""


class Hero(Struct, frozen=True):
    """A player's token, place and pack. `loot` has the ids of the cards in their slots."""

    token: int = NOBODY
    spot: Spot = Spot()
    loot: tuple[int, ...] = ()
    things: tuple[str, ...] = ()
    extra_moves: int = 0
    quiet_turns: int = -1
    """Their whole turns in a row with no combat (D23)."""


class Foe(Struct, frozen=True):
    """Where something of the dungeon's is, and the seat that it goes for (D30)."""

    spot: Spot
    quarry: int = NOBODY


class Drawn(Struct, frozen=True):
    """D6: a room that `seat` is yet to turn. It goes on `square`, with a door on `entry`."""

    room: Room
    modules: tuple[Module, ...]
    square: Square
    entry: int
    seat: int


class Delve(FormatState):
    scenario: Scenario
    rooms: tuple[Room, ...]
    """What is left of the room deck, with `modules`."""
    modules: tuple[Module, ...]
    loot: tuple[Card, ...]
    heroes: tuple[Hero, ...]
    plan: Mapping[Square, Tile] = NOTHING
    foes: Mapping[int, Foe] = NOTHING
    """By id. It keeps those that have left, for as long as the game remembers them."""
    sites: Mapping[int, Square] = NOTHING
    """Where each feature is."""
    health: Mapping[int, int] = NOTHING
    """The full Health of creatures that have none printed (D19)."""
    drawn: Drawn | None = None
    stirred: bool = False
    """Whether anything has happened since rooms and the goal were last looked at."""

    round: int = 0
    leader: int = 0
    """The seat whose turn begins each round."""
    last_player: int = NOBODY
    enemies_due: bool = False
    acting: tuple[int, ...] = ()
    """The enemies whose turn it is."""
    actions: int = 0
    """Those left in this turn."""
    moved: bool = False
    attackers: tuple[int, ...] = ()
    """Those that have attacked in this turn (D17)."""
    pending: Action | None = None
    """It is chosen, and is carried out as soon as the action phase has begun."""
    waves: int = 0
    """How many times the wanderers have come."""

    beaten: tuple[str, ...] = ()
    used: tuple[int, ...] = ()
    """The features that have been interacted with."""
    met: tuple[int, ...] = ()
    """The places of the parts of the goal that are met."""

    def copy(self) -> Self:
        return replace(self)

    def change_hero(self, seat: int, **changes: Any) -> None:
        heroes = self.heroes
        self.heroes = (*heroes[:seat], replace(heroes[seat], **changes), *heroes[seat + 1 :])

    def change_tile(self, square: Square, **changes: Any) -> None:
        self.plan = {**self.plan, square: replace(self.plan[square], **changes)}

    def tile_of(self, seat: int) -> Tile:
        return self.plan[self.heroes[seat].spot.square]

    def name_of(self, feature: int) -> str:
        tile = self.plan[self.sites[feature]]
        return tile.names[tile.features.index(feature)]


def delve_of(game: Game) -> Delve:
    delve = game.state.format_state
    assert isinstance(delve, Delve)
    return delve


def dungeon_of(game: Game) -> Player:
    return game.players[-1]


def party_of(game: Game) -> list[Player]:
    """Those who are still in the game."""
    return [each for each in game.players[:-1] if not each.lost]
