"""Encounter Magic: a party with one life total fights through a deck of rooms and traps."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from manaquest.cards.card import Card
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import ContentKind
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
from manaquest.formats.levers import Lever
from manaquest.formats.offerings import ContentOffering
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

SAMPLE = "goblins-and-dragons"


class EncounterOffering(ContentOffering[EncounterFile]):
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
    arranger = EncounterArrangement

    def cover(self, library: Library, source: Source[EncounterFile]) -> Card | None:
        boss = load_dungeon(library, source).boss
        return boss.card if boss and source.value.boss_face_up else None

    def rules_alone(self, file: EncounterFile) -> Mapping[str, str]:
        return {"level": file.level_alone} if file.level_alone else {}

    def landmarks(self, final: GameState) -> Iterable[tuple[str, str]]:
        run = final.format_state
        assert isinstance(run, EncounterState)
        if final.outcome and DUNGEON in final.outcome.winners:
            yield "parties_lost_by_room", f"Room {run.room}"


OFFERING = EncounterOffering()
