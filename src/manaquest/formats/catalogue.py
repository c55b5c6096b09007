"""The formats that can be played, and what the simulator and the server ask of each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic

from msgspec import Struct

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.engine.format import Format
from manaquest.engine.state import GameState
from manaquest.formats.house_rules import HouseRule
from manaquest.formats.kits import Kit, Party
from manaquest.formats.levers import Lever
from manaquest.library.content.reader import C, Content, Source
from manaquest.library.library import Library

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

BUILT_IN: Final = {
    "encounter": "manaquest.formats.encounter",
    "dungeon": "manaquest.formats.dungeon",
    "raid": "manaquest.formats.raid",
    "territory": "manaquest.formats.territory",
    "duel": "manaquest.formats.duel",
    "cube-quest": "manaquest.formats.cube_quest",
    "challenge": "manaquest.formats.cube_quest.challenge.offering",
}
"""Each module has an `OFFERING`. A separate package names such an object under `ENTRY_POINTS`."""
ENTRY_POINTS: Final = "manaquest.formats"


class Entrant(Struct, frozen=True):
    """Entrants take the first seats, in order; a seat that is no player comes after them."""

    name: str
    deck: Deck

    @property
    def cards(self) -> tuple[Card, ...]:
        """Their library in a format with no command zone, where commanders are shuffled in."""
        return self.deck.cards + self.deck.commanders


class Synopsis(Struct, frozen=True):
    """A piece of content, as a player sees it before choosing it."""

    title: str
    blurb: str = ""
    cover: Card | None = None
    house_rules: Sequence[HouseRule] = ()
    alone: Mapping[str, str] = {}
    """The house rules to suggest to a lone player."""


@dataclass(frozen=True)
class ContentKind(Generic[C]):
    """A kind of file. `check` raises `InputError` for a fault, and gives the warnings.

    `kit` says what to print for a real table. Without it, that is the cards that the file defines.
    """

    type: type[C]
    check: Callable[[Library, Source[C]], Iterable[str]]
    kit: Callable[[Library, Source[C], Party], Kit] | None = None


class Arrangement(ABC):
    """All that a game needs but its seed, checked and loaded. It can be sent to another process."""

    title: str

    @property
    def content_cards(self) -> Sequence[Card]:
        """The cards that come with the content, and are in no entrant's deck."""
        return ()

    @abstractmethod
    def new_state(self, seed: int, number: int = 0) -> GameState:
        """`number` counts the games of a series, so that seats take turns to start."""


class Offering(ABC):
    """A format, as it is offered to players."""

    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    """One line for the home page, for a format that the client does not know."""
    rules: ClassVar[Format]
    players: ClassVar[range]
    default_players: ClassVar[int]
    default_decks: ClassVar[tuple[str, ...]]
    """Built-in ids, dealt round the seats."""
    content_type: ClassVar[type[Content] | None] = None
    default_content: ClassVar[str | None] = None
    content_kinds: ClassVar[tuple[ContentKind[Any], ...]] = ()
    master_seat: ClassVar[str | None] = None
    """What a person is called who takes the seat after the entrants, if one may."""
    master_is_player: ClassVar[bool] = False
    """The master plays the content's own deck, and the simulator counts them among the players."""
    levers: ClassVar[tuple[Lever, ...]] = ()
    """House rules that the tuner may move. The first is the fine one."""
    rulebook: ClassVar[Path | None] = None
    """Markdown: a `#` title, an introduction, and `##` sections of `- **ID** text` lines."""
    summary: ClassVar[Path | None] = None
    """Markdown that fills one printed page. Without it, the rulebook is printed."""
    hints: ClassVar[Mapping[str, str]] = {}
    """Each rule in one line, by its id."""

    @abstractmethod
    def arrange(
        self,
        library: Library,
        content: str | Path | None,
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> Arrangement:
        """Raises `InputError` for whatever is wrong with the content, the decks or the rules."""

    def rearrange(self, opening: GameState, entrants: Sequence[Entrant]) -> Arrangement | None:
        """An earlier game's content and rules for other entrants, if its first state has them."""
        return None

    def synopsis(self, library: Library, content: str | Path) -> Synopsis:
        return Synopsis(Path(content).stem)

    def landmarks(self, final: GameState) -> Iterable[tuple[str, str]]:
        """What the simulator counts of a game besides its winner: a heading and a value each."""
        return ()

    def check_players(self, count: int) -> None:
        if count not in self.players:
            low, high = self.players[0], self.players[-1]
            raise InputError(f"{self.title} is for {low} to {high} players, not {count}.")


@cache
def offering(name: str) -> Offering:
    """Imports only the format that is asked for."""
    if name in BUILT_IN:
        built_in: Offering = import_module(BUILT_IN[name]).OFFERING
        return built_in
    found = _installed().get(name)
    if isinstance(found, Offering):
        return found
    known = ", ".join(format_names())
    raise InputError(found or f'No format is called "{name}". There are: {known}.')


def load_phrases() -> None:
    """Call it before compiling cards outside a game: built-in cards use their format's phrases."""
    for name in format_names():
        offering(name)


def format_names() -> list[str]:
    return [*BUILT_IN, *(name for name, e in _installed().items() if isinstance(e, Offering))]


def broken_formats() -> list[str]:
    """What is wrong with each installed format that is left out."""
    return [each for each in _installed().values() if isinstance(each, str)]


@cache
def _installed() -> dict[str, Offering | str]:
    from importlib.metadata import entry_points  # Slow to import, and seldom needed.

    points = entry_points(group=ENTRY_POINTS)
    return {each.name: _load(each) for each in points if each.name not in BUILT_IN}


def _load(point: "EntryPoint") -> Offering | str:
    """The offering, or what is wrong with it."""
    blame = f'The format "{point.name}" ({point.value})'
    try:
        found = point.load()
    except Exception as error:  # Another package's fault must not stop the other formats.
        return f"{blame} cannot be loaded: {type(error).__name__}: {error}"
    if not isinstance(found, Offering):
        return f"{blame} is not an instance of an offering."
    needed = ("title", "rules", "players", "default_players", "default_decks")
    if missing := [name for name in needed if not getattr(found, name, None)]:
        return f"{blame} does not give its {', '.join(missing)}."
    if found.rules.name != point.name:
        return f'{blame} has rules named "{found.rules.name}". The two names must be the same.'
    return found
