"""What a challenge keeps track of. Its names are stored in saves."""

from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.state import FormatState
from manaquest.formats.cube_quest.duels import Outfit

PARTY: Final = "party"
FOE: Final = "challenge"

X_VALUE: Final = 3

Style = Literal["hydra", "horde"]


class Pile:
    """The format's zones."""

    DECK: Final = "challenge"
    """The hydra's. The horde's deck is its library."""
    REVEALED: Final = "revealed"
    """Turned up, and waiting to be played."""


class Challenge(Struct, frozen=True, kw_only=True):
    """A challenge deck, loaded. `reward` is what it pays in a league, in gold or in cards."""

    id: str
    title: str
    blurb: str = ""
    style: Style
    deck: tuple[Card, ...]
    start: tuple[Card, ...] = ()
    head_start: int = 0
    reveal: int = 1
    swell: int = 0
    regrow: int = 2
    reward: int = 3


class ChallengeState(FormatState):
    challenge: Challenge
    outfits: tuple[Outfit, ...] = ()
    reshufflers: tuple[int, ...] = ()
    turns: int = 0
    """How many of its turns have begun."""
    revealed: tuple[Card, ...] = ()
    """What it last turned up."""
    stumps: int = 0
    """Heads that have fallen, and have yet to grow back."""
    severed: int = 0
    strength: int = 0
    """The horde's life when it last matched its deck."""
    last_stands: int = 0
    """How many turns the horde has ended with an empty library."""

    @property
    def deck_size(self) -> int:
        return len(self.challenge.deck) * len(self.outfits)

    def copy(self) -> Self:
        return replace(self)


def run_of(game: Game) -> ChallengeState:
    run = game.state.format_state
    assert isinstance(run, ChallengeState)
    return run


def foe_of(game: Game) -> Player:
    return game.players[-1]


def deck_of(game: Game) -> list[GameObject]:
    """The challenge's, the top card first."""
    foe = foe_of(game)
    return game.contents(Zone.LIBRARY if foe.is_player else Pile.DECK, foe.id)[::-1]


def is_horde(game: Game) -> bool:
    return run_of(game).challenge.style == "horde"


def cards_left(game: Game) -> int:
    """Before the first turn, its deck has not been laid out."""
    return len(deck_of(game)) if game.state.turn.number else run_of(game).deck_size
