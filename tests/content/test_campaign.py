"""What the built-in campaign, its traps and its loot must hold."""

from collections import Counter
from itertools import combinations

import pytest

from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import DEFAULT_CAMPAIGN, load_story
from manaquest.formats.encounter.classes import CLASS_DECKS
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.encounter.loading import load_dungeon
from manaquest.formats.encounter.settings import PARTY_SIZES, settings_for
from manaquest.library.content.reader import CardFile
from manaquest.library.decks import load_deck
from manaquest.library.entries import Entry
from manaquest.library.library import Library

LIBRARY = Library()
STORY = load_story(LIBRARY, LIBRARY.shelf.read(CampaignFile, DEFAULT_CAMPAIGN))
SOURCES = {stage.id: LIBRARY.shelf.read(EncounterFile, stage.id) for stage in STORY.stages}
DUNGEONS = {id: load_dungeon(LIBRARY, source) for id, source in SOURCES.items()}
LOOT = STORY.named(STORY.packs["chest"].cards)


def colors(card):
    return frozenset(Entry.of(card).colors)


def settings(id, players=2):
    return settings_for(SOURCES[id], {}, [20] * players)


def ways(stage):
    onward = [way for id in stage.next for way in ways(STORY.stage(id))]
    return [[stage.id, *way] for way in onward or [[]]]


def test_six_classes_cover_the_five_colours_and_share_no_spell():
    decks = [{card for card in load_deck(LIBRARY, id).cards if colors(card)} for id in CLASS_DECKS]
    assert len(decks) == 6
    assert {color for deck in decks for card in deck for color in colors(card)} == set("WUBRG")
    assert not any(one & other for one, other in combinations(decks, 2))


def test_every_way_has_eight_encounters_and_passes_the_sample():
    assert len(found := ways(STORY.stages[0])) > 1
    assert all(len(way) >= 8 and "goblins-and-dragons" in way for way in found)


def test_each_stage_has_its_own_boss_its_scenes_and_loot():
    assert len({dungeon.boss.card for dungeon in DUNGEONS.values()}) == len(STORY.stages)
    assert all(stage.scene and stage.victory and stage.loot.packs for stage in STORY.stages)


def test_there_are_mini_bosses_and_curses():
    assert any(dungeon.mini_bosses for dungeon in DUNGEONS.values())
    assert any(dungeon.curses for dungeon in DUNGEONS.values())


@pytest.mark.parametrize("players", PARTY_SIZES)
def test_the_stacked_foundry_has_a_scene_for_each_room(players):
    dungeon, rules = DUNGEONS["the-bell-foundry"], settings("the-bell-foundry", players)
    assert not rules.shuffled
    assert dungeon.size == rules.room_size * len(dungeon.scenes)


@pytest.mark.parametrize(
    "lever", ["life", "room_size", "traps_per_land", "toughness_bonus", "granted_keywords"]
)
def test_e24_each_lever_is_used(lever):
    assert len({getattr(settings(id), lever) for id in SOURCES}) > 1


def test_the_campaign_springs_24_traps_beyond_the_standard_eight():
    used = {trap.name for dungeon in DUNGEONS.values() for trap in dungeon.traps}
    assert len(used - {trap.name for trap in DUNGEONS["goblins-and-dragons"].traps}) >= 24


def test_the_loot_has_150_cards_in_every_rarity():
    rarities = Counter(card.rarity for card in set(LOOT))
    assert rarities.total() >= 150
    assert rarities.keys() == {"common", "uncommon", "rare", "mythic"}
    assert rarities["common"] > rarities["uncommon"] > rarities["rare"] > rarities["mythic"]


def test_the_loot_suits_a_cube_with_even_colours_and_a_card_for_each_pair():
    counts = Counter(map(colors, LOOT))
    assert len({counts[frozenset(color)] for color in "WUBRG"}) == 1
    assert all(counts[frozenset(pair)] for pair in combinations("WUBRG", 2))


def test_every_card_of_a_class_can_be_had():
    dealt = {name for each in STORY.classes for name in each.deck}
    offered = {name for stage in STORY.stages for name in stage.loot.choice}
    files = (LIBRARY.shelf.read(CardFile, id) for id in CLASS_DECKS)
    assert {card.name for file in files for card in file.cards} <= dealt | offered
