"""T4, T5: decks and a map, checked and ready to be played."""

from collections.abc import Mapping, Sequence
from typing import Final

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.engine.paper.stand_ins import UNLISTED
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant
from manaquest.formats.territory.content import MapFile
from manaquest.formats.territory.loading import MapLoader
from manaquest.formats.territory.rules import Territory
from manaquest.formats.territory.state import TerritoryState
from manaquest.library.content.reader import Source
from manaquest.library.legality import DECK_RULES, deck_faults, in_full
from manaquest.library.library import Library

WILDS: Final = Seat("The wilds", "", life=0, is_player=False)


class TerritoryArrangement(Arrangement):
    def __init__(
        self,
        library: Library,
        source: Source[MapFile],
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> None:
        decks = [entrant.deck for entrant in entrants]
        check_decks(library, decks)
        self.title = source.title
        self.setting = MapLoader(library, source, house_rules or {}).setting(decks)
        self.seats = [
            Seat(each.name, f"seat{n}", each.deck.cards, commanders=each.deck.commanders)
            for n, each in enumerate(entrants, 1)
        ]

    @property
    def content_cards(self) -> tuple[Card, ...]:
        return self.setting.nonbasics + self.setting.makeweights + self.setting.wild_pile

    def new_state(self, seed: int, number: int = 0) -> GameState:
        return new_state(
            Territory.name,
            [*self.seats, WILDS] if self.setting.wild_share else self.seats,
            seed,
            first_team=number % len(self.seats),
            format_state=TerritoryState(self.setting),
        )


def check_decks(library: Library, decks: Sequence[Deck]) -> None:
    """T4: the error names each card that breaks it, and why."""
    lines = []
    for deck in dict.fromkeys(each for each in decks if each != UNLISTED):
        if faults := deck_faults(library, deck, DECK_RULES[Territory.name]):
            lines += [f'The deck "{deck.title}" breaks T4.', *map(in_full, faults)]
    if lines:
        cure = "The deck builder, or `manaquest deck cut`, cuts a Commander deck down in one step."
        raise InputError("\n".join([*lines, cure]))
