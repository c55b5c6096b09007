"""D2: a party and a scenario, checked and ready to be played."""

from collections.abc import Mapping, Sequence

from manaquest.cards.card import Card
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant
from manaquest.formats.dungeon.content import ScenarioFile
from manaquest.formats.dungeon.loading import load_scenario
from manaquest.formats.dungeon.rules import DungeonDeck
from manaquest.formats.dungeon.state import DUNGEON, PARTY, Delve, Hero
from manaquest.formats.house_rules import with_house_rules
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


class DungeonArrangement(Arrangement):
    def __init__(
        self,
        library: Library,
        source: Source[ScenarioFile],
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> None:
        rules = with_house_rules(source.value, house_rules or {})
        self.title = source.title
        self.seats = [Seat(each.name, PARTY, each.cards, rules.life) for each in entrants]
        sizes = [len(seat.library) for seat in self.seats]
        self.scenario = load_scenario(library, source, sizes, rules)

    @property
    def content_cards(self) -> tuple[Card, ...]:
        return self.scenario.cards

    def new_state(self, seed: int, number: int = 0) -> GameState:
        sheet, first = self.scenario, number % len(self.seats)
        heroes = (Hero(),) * len(self.seats)
        delve = Delve(sheet, sheet.rooms, sheet.modules, sheet.loot, heroes)
        delve.leader = delve.last_player = first
        seats = [*self.seats, Seat("The dungeon", DUNGEON, life=0, is_player=False)]
        return new_state(DungeonDeck.name, seats, seed, first_team=first, format_state=delve)
