"""What a format in a separate package is built from.

These are the engine's own classes. Of their members, only those that docs/new-format.md lists are
public.
"""

from manaquest.engine.characteristics import Characteristics
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import FormatState, GameState, Outcome, Turn
from manaquest.formats.catalogue import Entrant
from manaquest.formats.offerings import PlainOffering

__all__ = [
    "Characteristics",
    "Entity",
    "Entrant",
    "Event",
    "Format",
    "FormatState",
    "Game",
    "GameObject",
    "GameState",
    "Outcome",
    "PlainOffering",
    "Player",
    "Seat",
    "Turn",
    "new_state",
]
