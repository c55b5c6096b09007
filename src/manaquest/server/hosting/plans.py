"""What a table is to play, kept whole so that it can be started later, and started again."""

from collections.abc import Sequence
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.engine import saving
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant, offering
from manaquest.library.library import Library
from manaquest.server.hosting.paper import on_paper
from manaquest.server.protocol.lobby import Setting


class Place(Struct, frozen=True):
    """A seat. A player's has a deck, and a game master's a `role`. `bot` may play it.

    A player who was drawn as game master keeps their deck and their `name` for later games.
    With `paper`, the deck is on the real table.
    """

    deck: Deck | None = None
    role: str = ""
    bot: str = ""
    for_friend: bool = False
    name: str = ""
    paper: bool = False


class Result(Struct, frozen=True):
    """One game of a competition. `milestones` are those that the players reached."""

    winner: Literal["players", "master", "nobody"]
    milestones: int


class Plan(Struct, frozen=True, kw_only=True):
    """`games` counts those begun before this one, so that seats take turns to start.

    `opening` is the last game before its first shuffle, as `engine.saving` writes it. With
    `draws_master`, one of the places becomes the game master's as the game starts. `results` are
    those of a competition's earlier games, and None if there is no competition.
    """

    format: str
    adventure: str
    house_rules: dict[str, Setting]
    places: tuple[Place, ...]
    seed: int
    title: str = ""
    games: int = 0
    opening: str = ""
    draws_master: bool = False
    results: tuple[Result, ...] | None = None

    def arrange(self, library: Library, names: Sequence[str]) -> Arrangement:
        """Raises `InputError` for whatever is wrong with the adventure, the decks or the rules."""
        offered = offering(self.format)
        content = None
        if self.adventure:
            if offered.content_type is None:
                raise InputError(f"{offered.title} has no adventures to choose from.")
            content = library.shelf.find(offered.content_type.kind_name(), self.adventure)
        whole = offered.arrange(library, content, self._entrants(names), self.house_rules)
        return self._on_paper(whole)

    def arrange_again(self, library: Library, names: Sequence[str]) -> Arrangement:
        """An adventure whose file is broken, or is not on this machine, is played as before."""
        try:
            return self.arrange(library, names)
        except InputError:
            if not self.opening:
                raise
        opening = saving.load(self.opening.encode())[0]
        reseated = offering(self.format).rearrange(opening, self._entrants(names))
        return self._on_paper(reseated) if reseated else _AsBefore(self.title, opening)

    def _on_paper(self, whole: Arrangement) -> Arrangement:
        return on_paper(whole, [place.paper for place in self.places if not place.role])

    def _entrants(self, names: Sequence[str]) -> list[Entrant]:
        decks = [place.deck for place in self.places if place.deck and not place.role]
        return [*map(Entrant, names, decks)]


class _AsBefore(Arrangement):
    def __init__(self, title: str, opening: GameState) -> None:
        self.title, self._opening = title, opening

    def new_state(self, seed: int, number: int = 0) -> GameState:
        return replace(self._opening.copy(), seed=seed)


def told_apart(names: Sequence[str]) -> list[str]:
    """
    >>> told_apart(["Monk", "Monk", "Monk", "Ann", "Monk 2"])
    ['Monk', 'Monk 3', 'Monk 4', 'Ann', 'Monk 2']
    """
    result: list[str] = []
    for name in names:
        numbered = (f"{name} {number}" for number in count(2))
        free = (each for each in numbered if each not in names and each not in result)
        result.append(next(free) if name in result else name)
    return result
