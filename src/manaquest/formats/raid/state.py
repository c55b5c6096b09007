"""What a raid keeps track of. Its names are stored in saves."""

from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.engine.entities import Player
from manaquest.engine.game import Game
from manaquest.engine.state import FormatState
from manaquest.formats.shared.small_decks import EmptyLibrary

RAIDERS: Final = "raiders"
DM: Final = "dm"

PILE: Final = "bosses"
"""The zone that a boss or an Encounter enters from. Until then it is no object (R13)."""

Turns = Literal["shared", "separate"]
Removal = Literal["share", "defeats", "immune"]


class Happening:
    """The format's kinds of event."""

    FIGHT: Final = "fight"
    """Fight number `amount` is about to begin."""
    HEAL: Final = "heal"
    """The boss `subject` regains `amount` hit points."""
    WOUND: Final = "wound"
    """The boss `subject` loses `amount` hit points, other than by damage."""
    WANE: Final = "wane"
    """The boss `subject` has fewer hit points than the `amount` that it last had."""
    DEFEAT: Final = "defeat"
    """The boss `subject` is defeated."""
    FALL: Final = "fall"
    """The raider `player` is eliminated, for time number `amount`."""
    RETURN: Final = "return"
    """The raider `player` is back."""


class Asked:
    """The purposes of the format's questions."""

    BOSS: Final = "boss"
    PRE_RAID: Final = "pre_raid"


class Boss(Struct, frozen=True):
    """`suffix` tells twins apart (R6)."""

    card: Card
    suffix: str = ""
    encounters: tuple[Card, ...] = ()


class Fight(Struct, frozen=True):
    """`encounters` are those that name the number of twins, and so last until all are defeated."""

    bosses: tuple[Boss, ...]
    encounters: tuple[Card, ...] = ()

    @property
    def title(self) -> str:
        return " and ".join(boss.card.front.name for boss in self.bosses)

    @property
    def cards(self) -> tuple[Card, ...]:
        own = (card for boss in self.bosses for card in (boss.card, *boss.encounters))
        return (*own, *self.encounters)


class Settings(Struct, frozen=True, kw_only=True):
    """`reshufflers` are the seats whose decks are too small to be lost with."""

    turns: Turns
    removal: Removal
    reshufflers: tuple[int, ...] = ()
    hp_percent: int = 100
    empty_library: EmptyLibrary = "auto"

    def scaled(self, hit_points: int) -> int:
        """Rounded up."""
        return -(-hit_points * self.hp_percent // 100)


class Fielded(Struct, frozen=True):
    """A boss that has entered. `share` is one raider's part of its hit points (R11).

    `hit_points` is as they were last noticed, and `encounters` holds serials.
    """

    id: int
    serial: int
    fight: int
    share: int
    hit_points: int
    encounters: tuple[int, ...] = ()
    defeated: bool = False


class Bonus(Struct, frozen=True):
    """R9: what an earlier boss has left to each boss of a fight."""

    fight: int
    power: int
    hit_points: int


class Fall(Struct, frozen=True):
    """An elimination. The pre-raid is fight 0."""

    seat: int
    fight: int


class RaidState(FormatState):
    """Fights are numbered from 1."""

    title: str
    fights: tuple[Fight, ...]
    settings: Settings
    raiders: int
    """X (R7)."""
    pre_raid: int = 0
    """Its length in turns."""
    dm_turns: int = 0
    """How many have begun, those of the pre-raid too."""
    turn_noticed: int = 0
    fight: int = 0
    won: int = 0
    """How many fights."""
    fielded: tuple[Fielded, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    falls: tuple[Fall, ...] = ()
    truce: bool = False
    """R19: there is no combat until the DM's next turn."""
    effects_noticed: int = 0
    """The timestamp up to which R9 has looked at what lowers toughness."""
    basics: tuple[int, ...] = ()
    """A seat for each basic land that has been played in this turn of the pre-raid."""
    last_to_act: int = 0

    def copy(self) -> Self:
        return replace(self)

    @property
    def pre_raid_left(self) -> int:
        """In a raiders' turn, this one is counted."""
        return max(0, self.pre_raid - self.dm_turns)

    @property
    def has_begun(self) -> bool:
        """Whether the DM's first real turn has."""
        return self.dm_turns > self.pre_raid

    @property
    def standing(self) -> list[Fielded]:
        return [boss for boss in self.fielded if not boss.defeated]

    @property
    def next_fight(self) -> Fight | None:
        """R13: it is shown to all."""
        return self.fights[self.fight] if self.fight < len(self.fights) else None

    def eliminations(self, seat: int) -> int:
        return sum(fall.seat == seat for fall in self.falls)


def raid_of(game: Game) -> RaidState:
    raid = game.state.format_state
    assert isinstance(raid, RaidState)
    return raid


def dm_of(game: Game) -> Player:
    return game.players[-1]


def raiders_of(game: Game) -> list[Player]:
    return game.players[:-1]
