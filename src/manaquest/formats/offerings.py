"""The two usual kinds of offering: a format of decks alone, and one that plays a content file."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant, Offering
from manaquest.library.library import Library


class PlainOffering(Offering):
    """A format that is played with decks alone: it has no content, and no house rules."""

    @abstractmethod
    def new_state(self, entrants: Sequence[Entrant], seed: int, number: int) -> GameState:
        """`number` counts the games of a series, so that seats can take turns to start."""

    def arrange(
        self,
        library: Library,
        content: str | Path | None,
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> Arrangement:
        self.check_players(len(entrants))
        if content is not None:
            raise InputError(f'{self.title} takes decks, but no content such as "{content}".')
        if house_rules:
            raise InputError(f"{self.title} has no house rules, such as {next(iter(house_rules))}.")
        return PlainArrangement(self, entrants)


class PlainArrangement(Arrangement):
    def __init__(self, offered: PlainOffering, entrants: Sequence[Entrant]) -> None:
        self.title, self._offered, self._entrants = offered.title, offered, tuple(entrants)

    def new_state(self, seed: int, number: int = 0) -> GameState:
        return self._offered.new_state(self._entrants, seed, number)
