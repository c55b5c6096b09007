"""Dungeon Deck: allies explore a map that grows from a deck of rooms."""

from collections.abc import Iterator
from pathlib import Path

from manaquest.cards.card import Card
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import ContentKind
from manaquest.formats.dungeon import effects, phrases  # noqa: F401 - they add to the grammar
from manaquest.formats.dungeon.arrangement import DungeonArrangement
from manaquest.formats.dungeon.checking import check_rooms, check_scenario
from manaquest.formats.dungeon.content import RoomFile, ScenarioFile
from manaquest.formats.dungeon.hints import HINTS
from manaquest.formats.dungeon.kit import rooms_kit, scenario_kit
from manaquest.formats.dungeon.landmarks import landmarks
from manaquest.formats.dungeon.loading import load_scenario
from manaquest.formats.dungeon.rules import DungeonDeck
from manaquest.formats.dungeon.state import PARTY_SIZES
from manaquest.formats.levers import Lever
from manaquest.formats.offerings import ContentOffering
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

FIRST_SCENARIO = "the-rat-cellars"


class DungeonOffering(ContentOffering[ScenarioFile]):
    title = "Dungeon Deck"
    rules = DungeonDeck()
    players = PARTY_SIZES
    default_players = 2
    default_decks = ("torchbearer", "beastwarden", "graverobber", "sapper")
    content_type = ScenarioFile
    default_content = FIRST_SCENARIO
    content_kinds = (
        ContentKind(ScenarioFile, check_scenario, scenario_kit),
        ContentKind(RoomFile, check_rooms, rooms_kit),
    )
    master_seat = "Game master"
    levers = (
        Lever("life", "easier", 1, 999),
        Lever("turn_limit", "easier", 5, 99, zero_is_off=True),
    )
    rulebook = Path(__file__).with_name("rules.md")
    summary = Path(__file__).with_name("summary.md")
    hints = HINTS
    arranger = DungeonArrangement

    def cover(self, library: Library, source: Source[ScenarioFile]) -> Card | None:
        sheet = load_scenario(library, source, [0])
        return next((card for card in sheet.enemies if card.name in sheet.bosses[:1]), None)

    def landmarks(self, final: GameState) -> Iterator[tuple[str, str]]:
        return landmarks(final)


OFFERING = DungeonOffering()
