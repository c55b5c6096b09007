"""Encounter Magic: a party with one life total fights through a deck of rooms and traps."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, ContentKind, Entrant, Offering, Synopsis
from manaquest.formats.encounter import phrases  # noqa: F401 - it adds to the grammar
from manaquest.formats.encounter.arrangement import EncounterArrangement
from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.kit import campaign_kit
from manaquest.formats.encounter.campaign.loading import check_campaign
from manaquest.formats.encounter.checking import check_encounter, check_traps
from manaquest.formats.encounter.classes import CLASS_DECKS
from manaquest.formats.encounter.content import EncounterFile, TrapFile
from manaquest.formats.encounter.hints import HINTS
from manaquest.formats.encounter.kit import encounter_kit, traps_kit
from manaquest.formats.encounter.loading import load_dungeon
from manaquest.formats.encounter.rules import EncounterMagic
from manaquest.formats.encounter.settings import PARTY_SIZES
from manaquest.formats.encounter.state import DUNGEON, EncounterState
from manaquest.formats.house_rules import house_rules_of
from manaquest.formats.levers import Lever
from manaquest.library.library import Library

SAMPLE = "goblins-and-dragons"


class EncounterOffering(Offering):
    title = "Encounter Magic"
    rules = EncounterMagic()
    players = PARTY_SIZES
    default_players = 2
    default_decks = CLASS_DECKS
    content_type = EncounterFile
    default_content = SAMPLE
    content_kinds = (
        ContentKind(EncounterFile, check_encounter, encounter_kit),
        ContentKind(TrapFile, check_traps, traps_kit),
        ContentKind(CampaignFile, check_campaign, campaign_kit),
    )
    levers = (
        Lever("life", "easier", 1, 999, unset="max(20, 15 * players)"),
        Lever("room_size", "harder", 2, 12),
        Lever("toughness_bonus", "harder", 0, 5),
    )
    rulebook = Path(__file__).with_name("rules.md")
    summary = Path(__file__).with_name("summary.md")
    master_seat = "Game master"
    hints = HINTS

    def arrange(
        self,
        library: Library,
        content: str | Path | None,
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> Arrangement:
        self.check_players(len(entrants))
        source = library.shelf.read(EncounterFile, content or SAMPLE)
        return EncounterArrangement(library, source, entrants, house_rules)

    def synopsis(self, library: Library, content: str | Path) -> Synopsis:
        source = library.shelf.read(EncounterFile, content)
        file, boss = source.value, load_dungeon(library, source).boss
        cover = boss.card if boss and file.boss_face_up else None
        alone = {"level": file.level_alone} if file.level_alone else {}
        return Synopsis(source.title, file.blurb, cover, house_rules_of(file), alone)

    def landmarks(self, final: GameState) -> Iterable[tuple[str, str]]:
        run = final.format_state
        assert isinstance(run, EncounterState)
        if final.outcome and DUNGEON in final.outcome.winners:
            yield "parties_lost_by_room", f"Room {run.room}"


OFFERING = EncounterOffering()
