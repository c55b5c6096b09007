from collections import Counter

import pytest

from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import DEFAULT_CAMPAIGN, load_story
from manaquest.library.library import Library
from manaquest.sim.campaigns import CampaignTally, parties, play_campaign


@pytest.fixture(scope="module")
def story():
    library = Library()
    return load_story(library, library.shelf.read(CampaignFile, DEFAULT_CAMPAIGN))


def test_bots_play_the_whole_campaign_with_loot_and_rebuilding(story):
    campaign = play_campaign(story, 2, 5, tally := CampaignTally())
    won = [attempt.stage for attempt in campaign.attempts if attempt.result == "won"]
    assert (tally.completed, tally.unfinished) == (1, 0)
    assert (won[0], won[-1], len(won)) == ("the-tithe-barn", "the-hush-kings-throne", 8)
    assert tally.earned.tries == Counter(won)
    for character in campaign.characters:
        starting = story.character_class(character.class_id).deck
        assert [each.stage for each in character.rewards if each.kind == "pack"] == won
        assert len(character.deck) >= 20
        assert len([name for name in character.deck if name not in starting]) >= 5


@pytest.mark.parametrize("players", range(1, 7))
def test_each_class_plays_equally_often(story, players):
    seats = Counter(id for party in parties(story, players) for id in party)
    assert len(seats) == 6
    assert len(set(seats.values())) == 1
