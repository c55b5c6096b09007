"""The two usual kinds of offering: one that plays a content file, and one of decks alone."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant, Offering, Synopsis
from manaquest.formats.house_rules import house_rules_of
from manaquest.library.content.reader import C, Source
from manaquest.library.library import Library


class ContentOffering(Offering, Generic[C]):
    """A format that plays one content file, whose titled keys are its house rules."""

    content_type: ClassVar[type[Any]]
    default_content: ClassVar[str]
    arranger: Callable[[Library, Source[C], Sequence[Entrant], Mapping[str, object]], Arrangement]

    @abstractmethod
    def cover(self, library: Library, source: Source[C]) -> Card | None:
        """The card to show for it. Raises `InputError` for a file that cannot be played."""

    def rules_alone(self, file: C) -> Mapping[str, str]:
        """The house rules to suggest to a lone player."""
        return {}

    def arrange(
        self,
        library: Library,
        content: str | Path | None,
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> Arrangement:
        self.check_players(len(entrants))
        source = library.shelf.read(self.content_type, content or self.default_content)
        return self.arranger(library, source, entrants, house_rules or {})

    def synopsis(self, library: Library, content: str | Path) -> Synopsis:
        source = library.shelf.read(self.content_type, content)
        file, cover = source.value, self.cover(library, source)
        alone = self.rules_alone(file)
        return Synopsis(source.title, file.blurb, cover, house_rules_of(file), alone)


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
