"""R1, R3-R4: raiders and a raid, checked and ready to be played."""

from collections.abc import Mapping, Sequence
from typing import Final, Self

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant
from manaquest.formats.house_rules import with_house_rules
from manaquest.formats.raid import pre_raid
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.loading import load_deck, load_fights
from manaquest.formats.raid.rules import Raid
from manaquest.formats.raid.state import DM, RAIDERS, Fight, RaidState, Settings
from manaquest.formats.shared.small_decks import reshuffles
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

DM_NAME: Final = "Dungeon Master"


class RaidArrangement(Arrangement):
    def __init__(
        self,
        title: str,
        fights: tuple[Fight, ...],
        dm_deck: tuple[Card, ...],
        entrants: Sequence[Entrant],
        life: int,
        settings: Settings,
    ) -> None:
        self.title, self.fights, self.dm = title, fights, Seat(DM_NAME, DM, dm_deck)
        self.raiders = [Seat(each.name, RAIDERS, each.cards, life) for each in entrants]
        sizes = enumerate(len(seat.library) for seat in self.raiders)
        small = tuple(seat for seat, size in sizes if reshuffles(settings.empty_library, size))
        self.settings = replace(settings, reshufflers=small)

    @classmethod
    def of_file(
        cls,
        library: Library,
        source: Source[RaidFile],
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> Self:
        rules = with_house_rules(source.value, house_rules or {})
        settings = Settings(
            turns=rules.turns,
            removal=rules.removal,
            hp_percent=rules.hp_percent,
            empty_library=rules.empty_library,
        )
        fights, deck = load_fights(library, source), load_deck(library, source)
        return cls(source.title, fights, deck, entrants, rules.life, settings)

    @classmethod
    def like(cls, opening: GameState, entrants: Sequence[Entrant]) -> Self:
        """R2: a competition goes on where its raid's file is missing."""
        raid, raider, dm = opening.format_state, opening.players[0], opening.players[-1]
        assert isinstance(raid, RaidState)
        deck = tuple(card for id in dm.library if (card := opening.objects[id].card))
        return cls(raid.title, raid.fights, deck, entrants, raider.starting_life, raid.settings)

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
