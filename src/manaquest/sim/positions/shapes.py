"""A position and its result, as JSON. `docs/positions.md` describes the fields."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

SeatName = Literal["A", "B"]
SEATS: tuple[SeatName, ...] = ("A", "B")

StepName = Literal[
    "untap",
    "upkeep",
    "draw",
    "main1",
    "begin_combat",
    "attackers",
    "blockers",
    "first_damage",
    "damage",
    "end_combat",
    "main2",
    "end",
    "cleanup",
]
MOST_CARDS = 1000
TurnNumber = Annotated[int, Meta(ge=1, le=400)]


class Entry(Struct):
    card: str
    count: Annotated[int, Meta(ge=0, le=MOST_CARDS)] = 1
    tapped: bool = False


class Choice(Struct):
    confirm: bool | None = None
    number: int | None = None
    word: str | None = None
    pick: list[str] | None = None


class Answers(Struct):
    modes: list[int] = []
    targets: list[list[str]] = []
    choices: list[Choice] = []


class Side(Struct):
    life: int = 20
    battlefield: list[Entry] = []
    hand: list[Entry] = []
    library: list[Entry] = []
    graveyard: list[Entry] = []
    exile: list[Entry] = []
    answers: Answers | None = None

    def __post_init__(self) -> None:
        if sum(entry.count for entry in self.entries) > MOST_CARDS:
            raise ValueError(f"a player has over {MOST_CARDS} cards")

    @property
    def entries(self) -> list[Entry]:
        return self.battlefield + self.hand + self.library + self.graveyard + self.exile


class Stop(Struct):
    turn: TurnNumber
    step: StepName


class Play(Stop, eq=False):
    player: SeatName
    do: Literal["play_land", "cast", "activate", "wait", "wait_one", "attack", "block"]
    card: str = ""
    text: str = ""
    targets: list[str] = []
    responding_to: str = ""
    at: str = ""
    attacker: str = ""

    def __post_init__(self) -> None:
        if not (self.card or self.do.startswith("wait")):
            raise ValueError(f'"{self.do}" needs a `card`')
        if self.do == "activate" and not self.text:
            raise ValueError('"activate" needs the `text` of the ability')
        if self.do == "block" and not self.attacker:
            raise ValueError('"block" needs an `attacker`')


class Position(Struct):
    players: dict[SeatName, Side]
    stop: Stop
    script: list[Play] = []


class PlayerResult(Struct):
    life: int
    lost: bool
    counters: dict[str, int]
    hand: list[str]
    library: list[str]
    graveyard: list[str]
    exile: list[str]


class PermanentResult(Struct):
    name: str
    controller: SeatName
    tapped: bool
    token: bool
    power: int | None
    toughness: int | None
    damage: int
    counters: dict[str, int]
    types: list[str]
    subtypes: list[str]
    keywords: list[str]
    attached_to: str | None


class Result(Struct, omit_defaults=True):
    status: Literal["played", "assisted", "error"]
    detail: str = ""
    players: dict[SeatName, PlayerResult] | None = None
    battlefield: list[PermanentResult] | None = None
