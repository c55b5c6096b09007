"""Territory: a war for a grid of face-down lands."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import ContentKind
from manaquest.formats.checking import unread_warnings
from manaquest.formats.offerings import ContentOffering
from manaquest.formats.territory import phrases  # noqa: F401 - it adds to the grammar
from manaquest.formats.territory.arrangement import TerritoryArrangement
from manaquest.formats.territory.content import USUAL_MAP, MapFile
from manaquest.formats.territory.hints import HINTS
from manaquest.formats.territory.kit import map_kit
from manaquest.formats.territory.loading import MapLoader
from manaquest.formats.territory.rules import Territory
from manaquest.library.content.reader import Source
from manaquest.library.decks import listed_cards
from manaquest.library.library import Library

DECKS: Final = ("pathfinders", "reavers", "wardens", "foundry", "five-banners")


def check_map(library: Library, source: Source[MapFile]) -> Iterator[str]:
    setting = MapLoader(library, source, {}).setting([Deck("", ())] * OFFERING.players[-1])
    wilds = listed_cards(library, source, "wild_pile")
    return unread_warnings(source, (*setting.nonbasics, *setting.wild_pile, *wilds))


class TerritoryOffering(ContentOffering[MapFile]):
    title = "Territory"
    rules = Territory()
    players = range(2, 5, 2)
    default_players = 2
    default_decks = DECKS
    content_type = MapFile
    default_content = USUAL_MAP
    content_kinds = (ContentKind(MapFile, check_map, map_kit),)
    rulebook = Path(__file__).with_name("rules.md")
    summary = Path(__file__).with_name("summary.md")
    hints = HINTS
    arranger = TerritoryArrangement

    def cover(self, library: Library, source: Source[MapFile]) -> Card | None:
        return next(iter(listed_cards(library, source, "lands")), None)

    def landmarks(self, final: GameState) -> Iterable[tuple[str, str]]:
        return [("Players out because", each.lost) for each in final.players if each.lost]

    def check_players(self, count: int) -> None:
        if count not in self.players:
            raise InputError(f"{self.title} is for 2 or 4 players, not {count}.")


OFFERING = TerritoryOffering()
