"""What a game of Territory keeps track of. Its names are stored in saves."""

from collections.abc import Mapping
from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.engine.context import NOTHING
from manaquest.engine.entities import Player
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.state import FormatState

FOG: Final = "fog"
"""The zone of the face-down lands. Each is an object with no card, no owner and no controller."""
OFF_THE_MAP: Final = -1
NONBASICS: Final = 14
EACH_BASIC: Final = 10
MOST_SWAPS: Final = 5

Swapping = Literal["suggested", "ask", "none"]
Swap = tuple[int, int]
"""The basic land that goes out and the one that comes in, as places in `Setting.basics`."""


class Way:
    """The special actions. Each has its square as `index`."""

    CLAIM: Final = "claim"
    """Its `source` is the land."""
    MOVE: Final = "move"
    PLACE: Final = "place"
    """Of a creature that waits off the map."""


class Asking:
    """The purposes of the format's questions. All but the swaps are a `Choose` of one land."""

    SWAP_OUT: Final = "swap_out"
    """A `Pick`: the first label is to stop, and the rest are the basic lands."""
    SWAP_IN: Final = "swap_in"
    START: Final = "start"
    PLACE: Final = "place"
    """The creature, or its card, is the context's `source`."""
    EXCHANGE: Final = "exchange"
    """The face-down land that was just lost is the context's `source`."""


class Happening:
    """The format's kinds of event. In each, `amount` is the square."""

    CLAIM: Final = "claim"
    """`player` takes the land `subject` from `other`, a seat or nobody."""
    MARCH: Final = "march"
    """The creature `subject` moves from the land `other`."""
    PLACE: Final = "place"
    """The creature `subject` comes onto the map."""
    LOSE_LAND: Final = "lose_land"
    """`player`'s land `subject` is turned face down."""
    WAKE: Final = "wake"
    """The wild `subject` is turned up."""


class Setting(Struct, frozen=True, kw_only=True):
    """What everyone knows before the game. `nonbasics` has more than 14 if they are to be drawn.

    If it has fewer, the rest are drawn from `makeweights`. `swaps` has those of each seat that
    named its own, and `identities` each commander's colours.
    """

    basics: tuple[Card, ...]
    nonbasics: tuple[Card, ...]
    makeweights: tuple[Card, ...] = ()
    identities: tuple[str, ...]
    diagonals: bool = False
    swapping: Swapping = "none"
    swaps: Mapping[int, tuple[Swap, ...]] = NOTHING
    wild_pile: tuple[Card, ...] = ()
    wild_share: int = 0

    @property
    def players(self) -> int:
        return len(self.identities)


class Plot(Struct, frozen=True):
    """The card on a square. T3: its owner is the first player to have controlled it."""

    card: Card
    owner: int = NOBODY


class Post(Struct, frozen=True):
    """Where a creature stands, and whose it was when it came there."""

    square: int
    seat: int


class Loss(Struct, frozen=True):
    """A land that has been turned face down, and is yet to be exchanged (T16)."""

    square: int
    seat: int


class TerritoryState(FormatState):
    """`plots` and `lairs` are secret. No id tells of them, since ids stay with their squares."""

    setting: Setting
    stock: tuple[int, ...] = ()
    """How many there are of each basic land, after the swaps."""
    lands: tuple[int, ...] = ()
    """The id of the land on each square."""
    plots: tuple[Plot, ...] = ()
    lairs: Mapping[int, Card] = NOTHING
    """The wilds that are still face down, by square."""
    posts: Mapping[int, Post] = NOTHING
    """By creature. One that has left the battlefield is remembered until the turn is over."""
    spent: frozenset[int] = frozenset()
    """The creatures that have moved or attacked in this turn."""
    losses: tuple[Loss, ...] = ()

    def copy(self) -> Self:
        return replace(self)


def war_of(game: Game) -> TerritoryState:
    war = game.state.format_state
    assert isinstance(war, TerritoryState)
    return war


def wilds_of(game: Game) -> Player | None:
    """The seat of the wilds, in a game that has any."""
    return None if game.players[-1].is_player else game.players[-1]
