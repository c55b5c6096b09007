"""What a challenge keeps track of. Its names are stored in saves."""

from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.engine.entities import Player
from manaquest.engine.game import Game
from manaquest.engine.state import FormatState
from manaquest.formats.cube_quest.duels import Outfit

PARTY: Final = "party"
FOE: Final = "challenge"

Style = Literal["hydra", "horde"]


class Pile:
    """The format's zones."""

    DECK: Final = "challenge"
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
    regrow: int = 2
    reward: int = 3


class ChallengeState(FormatState):
    challenge: Challenge
    outfits: tuple[Outfit, ...] = ()
    turns: int = 0
    """How many of its turns have begun."""
    revealed: tuple[Card, ...] = ()
    """What it last turned up."""
    stumps: int = 0
    """Heads that have fallen, and have yet to grow back."""
    severed: int = 0
    milling: int = 0
    """Damage to the horde that has yet to be taken from its deck."""

    def copy(self) -> Self:
        return replace(self)


def run_of(game: Game) -> ChallengeState:
    run = game.state.format_state
    assert isinstance(run, ChallengeState)
    return run


def foe_of(game: Game) -> Player:
    return game.players[-1]
