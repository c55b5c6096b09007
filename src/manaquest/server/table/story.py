"""What has happened, with who may know each part of it."""

from collections import deque
from typing import Final

from msgspec import Struct

from manaquest.engine.events import NOBODY
from manaquest.engine.state import GameState
from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.story import Event

MOST_BEATS: Final = 48
"""A connection that is further behind than this skips the older ones."""

Knowers = tuple[int, ...] | None
"""The seats that may know something. None is everyone, spectators too."""


class Mention(Struct, frozen=True, omit_defaults=True):
    """A card in a sentence. To all but its `knowers` it is "a card"."""

    card: CardView
    knowers: Knowers = None


class Line(Struct, frozen=True, omit_defaults=True):
    """`reason` is told only to `confidants`, since a bot's may speak of its hand.

    `errand` is the paper seat that is to do what the line says.
    """

    parts: tuple[str | Mention, ...]
    heading: bool = False
    rule: str = ""
    reason: str = ""
    confidants: Knowers = None
    errand: int | None = None


class Cue(Struct, frozen=True):
    """Something for all to watch, but for the seat that did it."""

    event: Event
    doer: int = NOBODY


class Beat(Struct, frozen=True):
    """The game once the log was `lines` long. Beats are counted by `number`, and never saved."""

    number: int
    state: GameState
    cues: tuple[Cue, ...]
    lines: int


class Story:
    """`hints` are the ids of the format's rules that have come up, in order."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.hints: list[str] = []
        self.cues: list[Cue] = []
        self.beats: deque[Beat] = deque(maxlen=MOST_BEATS)
        self.beat_count = 0
        self.told = 0
        """The lines that beats cover."""

    @property
    def has_news(self) -> bool:
        return bool(self.cues) or self.told < len(self.lines)

    def hint(self, rule: str) -> None:
        if rule and rule not in self.hints:
            self.hints.append(rule)

    def cut(self, state: GameState) -> None:
        """End a beat."""
        self.beat_count += 1
        self.told = len(self.lines)
        self.beats.append(Beat(self.beat_count, state.copy(), tuple(self.cues), self.told))
        self.cues = []

    def drop_beats(self, up_to: int) -> None:
        """Each holds a whole game, so none is kept once every connection has had it."""
        while self.beats and self.beats[0].number <= up_to:
            self.beats.popleft()

    def take_back(self, lines: int) -> None:
        """Keep only so many lines, and the beats that lead up to them."""
        del self.lines[lines:]
        self.cues, self.told = [], min(self.told, lines)
        while self.beats and self.beats[-1].lines > lines:
            self.beats.pop()
