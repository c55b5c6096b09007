"""The HTTP messages of the encounter generator. Only the host may use it.

| request                           | body             | answer                         |
|-----------------------------------|------------------|--------------------------------|
| `POST api/generator/deck`         | `DeckChoice`     | `DeckAsDungeon`                |
| `POST api/generator`              | `EncounterOrder` | `Commission`                   |
| `GET api/generator`               |                  | the last `Commission`, or null |
| `DELETE api/generator/{id}`       |                  | 204: stopped and forgotten     |
| `POST api/generator/{id}/save`    |                  | `SavedEncounter`               |
| `GET api/generator/{id}/file`     |                  | the content file               |
"""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.lobby import DeckChoice


class EncounterOrder(Struct, frozen=True, kw_only=True):
    """From `theme`, unless there is a `deck`. `games` limits the trial games."""

    theme: str = ""
    deck: DeckChoice | None = None
    boss: str = ""
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    players: int = 2
    seed: int = 0
    games: int | None = None


class DeadCard(Struct, frozen=True):
    """`reason` is a clause."""

    card: CardView
    reason: str


class DeckAsDungeon(Struct, frozen=True, kw_only=True):
    """`bosses` has the suggested one first. `assisted` creatures stay, with unread text."""

    bosses: tuple[CardView, ...]
    dead: tuple[DeadCard, ...]
    assisted: tuple[CardView, ...]


class DungeonCard(Struct, frozen=True):
    card: CardView
    copies: int
    part: Literal["mini-boss", "creature", "spell", "land"]


class MadeEncounter(Struct, frozen=True, kw_only=True):
    """Bots had `wins` in `games`. `notes` are its house rules and what was left out, in words.

    `shortfall` says so if it is not as hard, or as easy, as was ordered.
    """

    title: str
    blurb: str
    boss: CardView
    cards: tuple[DungeonCard, ...]
    rooms: int
    room_size: int
    life: int
    notes: tuple[str, ...]
    wins: int
    games: int
    shortfall: str


class Commission(Struct, frozen=True, kw_only=True):
    """It is under way until it has `made` or `error`. `share` of the work is done, from 0 to 1."""

    id: str
    order: EncounterOrder
    games: int = 0
    share: float = 0
    made: MadeEncounter | None = None
    error: str = ""


class SavedEncounter(Struct, frozen=True):
    """`adventure` is its id at set-up."""

    adventure: str
