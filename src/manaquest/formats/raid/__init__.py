"""Raid: one Dungeon Master runs a pile of bosses against any number of raiders."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from manaquest.cards.card import Card
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, ContentKind, Entrant
from manaquest.formats.levers import Lever
from manaquest.formats.offerings import ContentOffering
from manaquest.formats.raid import handlers, phrases  # noqa: F401 - each registers
from manaquest.formats.raid.arrangement import DM_NAME, RaidArrangement
from manaquest.formats.raid.checking import check_raid
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.hints import HINTS
from manaquest.formats.raid.kit import raid_kit
from manaquest.formats.raid.loading import load_fights
from manaquest.formats.raid.rules import Raid
from manaquest.formats.raid.state import DM, RaidState
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

FIRST_RAID = "emberdeep"


class RaidOffering(ContentOffering[RaidFile]):
    title = "Raid"
    rules = Raid()
    players = range(1, 41)
    default_players = 4
    default_decks = ("cutthroat", "protector", "healer", "berserker", "tactician")
    content_type = RaidFile
    default_content = FIRST_RAID
    content_kinds = (ContentKind(RaidFile, check_raid, raid_kit),)
    levers = (
        Lever("hp_percent", "harder", 10, 1000),
        Lever("life", "easier", 5, 99),
    )
    rulebook = Path(__file__).with_name("rules.md")
    summary = Path(__file__).with_name("summary.md")
    hints = HINTS
    master_seat = DM_NAME
    master_is_player = True
    arranger = RaidArrangement.of_file

    def rearrange(self, opening: GameState, entrants: Sequence[Entrant]) -> Arrangement:
        return RaidArrangement.like(opening, entrants)

    def cover(self, library: Library, source: Source[RaidFile]) -> Card | None:
        return load_fights(library, source)[-1].bosses[0].card

    def landmarks(self, final: GameState) -> Iterator[tuple[str, str]]:
        """The fight in which a lost raid ended, and the fight of each elimination."""
        raid = final.format_state
        assert isinstance(raid, RaidState)
        names = ["0: before the first boss"]
        names += [f"{number}: {fight.title}" for number, fight in enumerate(raid.fights, 1)]
        last = [each for each in final.players[:-1] if each.lost and not each.has_left]
        for fight in [*(fall.fight for fall in raid.falls), *[raid.fight] * len(last)]:
            yield "eliminations_by_fight", names[fight]
        if final.outcome and DM in final.outcome.winners:
            yield "raids_lost_by_fight", names[raid.fight]


OFFERING = RaidOffering()
