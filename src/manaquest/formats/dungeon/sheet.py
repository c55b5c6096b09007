"""D1: a scenario sheet, which does not change during a delve. Its names are stored in saves."""

from typing import Literal

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.formats.dungeon.plan import Module, Room


class Aim(Struct, frozen=True):
    """One way to meet a part of the goal.

    `name` is the enemy, room, module or object. With `carry`, it is where `thing` must be taken.
    """

    verb: Literal["beat", "reach", "interact", "carry"]
    name: str
    thing: str = ""
    everyone: bool = False


class GoalPart(Struct, frozen=True):
    """It is met by any of its `aims`, by the end of round `within`. Then `rouses` appear."""

    text: str
    aims: tuple[Aim, ...]
    within: int | None = None
    scene: str = ""
    rouses: tuple[Card, ...] = ()


class Wanderers(Struct, frozen=True):
    """D2: they come in round `first` and `every` so many after, once more each time if `grow`."""

    enemies: tuple[Card, ...]
    first: int
    every: int
    grow: bool = False


class Scenario(Struct, frozen=True, kw_only=True):
    """A scenario sheet, worked out for one party. `reshufflers` are the seats that E6 spares."""

    title: str
    scene: str = ""
    victory: str = ""
    start: Room
    rooms: tuple[Room, ...]
    modules: tuple[Module, ...] = ()
    bands: tuple[tuple[Card, ...], ...] = ()
    loot: tuple[Card, ...] = ()
    special_rules: Card | None = None
    goal: tuple[GoalPart, ...]
    in_order: bool = True
    turn_limit: int | None = None
    wanderers: Wanderers | None = None
    bosses: tuple[str, ...] = ()
    stationary: tuple[str, ...] = ()
    relentless: tuple[str, ...] = ()
    one_move_a_turn: bool = False
    reshufflers: tuple[int, ...] = ()

    @property
    def enemies(self) -> tuple[Card, ...]:
        groups = (
            *self.bands,
            *(each.enemies for each in self.rooms),
            *(each.enemies for each in self.modules),
            *(part.rouses for part in self.goal),
            self.wanderers.enemies if self.wanderers else (),
        )
        return tuple(dict.fromkeys(card for group in groups for card in group))

    @property
    def cards(self) -> tuple[Card, ...]:
        features = (*(e.card for e in (self.start, *self.rooms)), *(e.card for e in self.modules))
        rules = (self.special_rules,) if self.special_rules else ()
        return tuple(dict.fromkeys((*self.enemies, *self.loot, *features, *rules)))
