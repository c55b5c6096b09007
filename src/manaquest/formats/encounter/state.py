"""What an encounter keeps track of. Its names are stored in saves."""

from typing import Final, Self

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.engine.entities import Player
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.state import FormatState

PARTY: Final = "party"
DUNGEON: Final = "dungeon"

ROOM_STEP: Final = "room"
"""The step, after the dungeon untaps, in which the party may move on."""


class Pile:
    """The format's zones."""

    DECK: Final = "encounter"
    REVEALED: Final = "revealed"
    """Turned up, and waiting to be cast."""
    ASIDE: Final = "aside"
    TRAPS: Final = "traps"
    """Those sprung in this room."""
    CURSES: Final = "curses"
    LAIR: Final = "lair"
    """Where a boss that was sent to a hand or library waits to return (E14)."""


class Happening:
    """The format's kinds of event."""

    ROOM: Final = "room"
    """Room number `amount` is about to be revealed; `detail` is the rule that brought it."""
    TRAP: Final = "trap"
    """The trap `subject` is turned up."""


class Pinned(Struct, frozen=True):
    """A card with `depth` cards beneath it (E4)."""

    card: Card
    depth: int


class Settings(Struct, frozen=True, kw_only=True):
    """The house rules, worked out for one party. `reshufflers` are the seats that E6 spares."""

    life: int
    starting_creature: int
    shuffled: bool
    boss_face_up: bool
    reshufflers: tuple[int, ...]
    room_size: int
    patience: int
    x_value: int
    tapped_strike_back: bool
    flyers_out_of_reach: bool
    roll_for_traps: bool
    starting_traps: int
    traps_per_land: int
    toughness_bonus: int
    granted_keywords: tuple[str, ...]


class Dungeon(Struct, frozen=True):
    """An encounter's cards. `deck` is top first, without the boss and the mini-bosses."""

    deck: tuple[Card, ...]
    boss: Pinned | None = None
    mini_bosses: tuple[Pinned, ...] = ()
    traps: tuple[Card, ...] = ()
    curses: tuple[Card, ...] = ()
    scenes: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return len(self.deck) + len(self.mini_bosses) + bool(self.boss)

    @property
    def cards(self) -> tuple[Card, ...]:
        pinned = (pin.card for pin in (self.boss, *self.mini_bosses) if pin)
        return (*self.deck, *pinned, *self.traps, *self.curses)


class Find(Struct, frozen=True):
    """An Equipment card that a seat picked up (E10), which is loot if the party wins (E33)."""

    seat: int
    card: Card
    serial: int


class EncounterState(FormatState):
    dungeon: Dungeon
    settings: Settings
    room: int = 0
    turns_here: int = 0
    """The dungeon's turns in this room (E8)."""
    revealed: tuple[Card, ...] = ()
    """All that this room has turned up, in order."""
    spells_ordered: bool = True
    traps_due: int = 0
    trap_stack: tuple[int, ...] = ()
    """Places in `dungeon.traps`, the top one last."""
    curses_due: int = 0
    unpaired_land: bool = False
    """Whether the last card revealed was a land that is in no pair yet (E25)."""
    boss: int = NOBODY
    """The boss's latest id."""
    boss_serial: int = 0
    boss_beaten: bool = False
    sent_back: tuple[int, ...] = ()
    """The serials of cards that have been put on top of the deck once (E14)."""
    finds: tuple[Find, ...] = ()

    def copy(self) -> Self:
        return replace(self)


def run_of(game: Game) -> EncounterState:
    run = game.state.format_state
    assert isinstance(run, EncounterState)
    return run


def dungeon_of(game: Game) -> Player:
    return game.players[-1]


def party_of(game: Game) -> list[Player]:
    return game.players[:-1]
