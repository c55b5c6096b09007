"""E1-E2: a party and an encounter, checked and ready to be played."""

from collections.abc import Mapping, Sequence

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.encounter.loading import load_dungeon
from manaquest.formats.encounter.rules import EncounterMagic
from manaquest.formats.encounter.settings import settings_for
from manaquest.formats.encounter.state import DUNGEON, PARTY, EncounterState
from manaquest.formats.house_rules import with_house_rules
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


class EncounterArrangement(Arrangement):
    def __init__(
        self,
        library: Library,
        source: Source[EncounterFile],
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> None:
        house_rules = house_rules or {}
        rules = with_house_rules(source.value, house_rules)
        for deck in (entrant.deck for entrant in entrants):
            if (size := len(deck.cards) + len(deck.commanders)) < rules.min_deck:
                needs = f"this encounter needs at least {rules.min_deck} (E1)"
                raise InputError(f'The deck "{deck.title}" has {size} cards, and {needs}.')
        decks = [entrant.cards for entrant in entrants]
        depth = rules.boss_depth if "boss_depth" in house_rules else None
        self.title = source.title
        self.dungeon = load_dungeon(library, source, depth)
        self.settings = settings_for(source, house_rules, [len(deck) for deck in decks])
        self.seats = [
            Seat(entrant.name, PARTY, deck, self.settings.life, shares_life=True)
            for entrant, deck in zip(entrants, decks, strict=True)
        ]

    @property
    def content_cards(self) -> tuple[Card, ...]:
        return self.dungeon.cards

    def new_state(self, seed: int, number: int = 0) -> GameState:
        """E5: the party always starts."""
        party = tuple(range(len(self.seats)))
        return new_state(
            EncounterMagic.name,
            [*self.seats, Seat("The dungeon", DUNGEON, life=0, is_player=False)],
            seed,
            teams=[party, (len(party),)],
            format_state=EncounterState(self.dungeon, self.settings),
        )
