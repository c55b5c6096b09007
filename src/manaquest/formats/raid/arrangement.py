"""R1, R3-R4: raiders and a raid, checked and ready to be played."""

from collections.abc import Mapping, Sequence
from typing import Final

from manaquest.cards.card import Card
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.raid import pre_raid
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.loading import load_deck, load_fights
from manaquest.formats.raid.rules import Raid
from manaquest.formats.raid.state import DM, RAIDERS, RaidState, Settings
from manaquest.formats.shared.small_decks import reshuffles
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

DM_NAME: Final = "Dungeon Master"


class RaidArrangement(Arrangement):
    def __init__(
        self,
        library: Library,
        source: Source[RaidFile],
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> None:
        """A raid has no command zone, so a list's commanders are shuffled in."""
        rules = with_house_rules(source.value, house_rules or {})
        self.title = source.title
        self.fights = load_fights(library, source)
        self.dm = Seat(DM_NAME, DM, load_deck(library, source))
        self.raiders = [
            Seat(each.name, RAIDERS, each.deck.cards + each.deck.commanders, rules.life)
            for each in entrants
        ]
        sizes = enumerate(len(seat.library) for seat in self.raiders)
        small = tuple(seat for seat, size in sizes if reshuffles(rules.empty_library, size))
        self.settings = Settings(
            turns=rules.turns, removal=rules.removal, reshufflers=small, hp_percent=rules.hp_percent
        )

    @property
    def content_cards(self) -> tuple[Card, ...]:
        return (*(card for fight in self.fights for card in fight.cards), *self.dm.library)

    def new_state(self, seed: int, number: int = 0) -> GameState:
        """R3: the raiders always start."""
        count = len(self.raiders)
        seats = tuple(range(count))
        teams = [seats] if self.settings.turns == "shared" else [(seat,) for seat in seats]
        turns = pre_raid.longest(self.fights[0], count)
        return new_state(
            Raid.name,
            [*self.raiders, self.dm],
            seed,
            teams=[*teams, (count,)],
            format_state=RaidState(self.title, self.fights, self.settings, count, turns),
        )
