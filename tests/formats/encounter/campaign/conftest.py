import pytest

from manaquest.engine.state import Outcome
from manaquest.formats.encounter.campaign import attempts, characters
from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import load_story
from manaquest.formats.encounter.campaign.progress import Campaign
from manaquest.library.library import Library

FORKED = """kind = "campaign"
classes = ["paladin", "fire-mage"]

[packs.small]
cards = ["loot-white", "loot-red", "loot-green"]

[[stages]]
encounter = "cellar.toml"
next = ["left", "right"]
loot = { packs = ["small"], cards = ["2 Shock"], choice = ["Greatsword", "Lava Axe"] }

[[stages]]
id = "left"
encounter = "goblins-and-dragons"
house_rules = { min_deck = 30 }
next = []

[[stages]]
id = "right"
encounter = "goblins-and-dragons"
"""
CELLAR = """kind = "encounter"
deck = ["2 Cellar Slime", "Mountain", "Cellar Slime"]
boss = "Cellar Slime"
boss_depth = 1
traps = ["Wall Darts"]

[[cards]]
name = "Cellar Slime"
type = "Creature - Ooze"
power = 1
toughness = 1
"""


@pytest.fixture
def write(tmp_path):
    def write(text=FORKED):
        (tmp_path / "cellar.toml").write_text(CELLAR)
        (tmp_path / "forked.toml").write_text(text)
        return tmp_path / "forked.toml"

    write.text = FORKED
    return write


@pytest.fixture
def campaign(write):
    """Ann the paladin and Bo the fire mage, at the start."""
    library = Library()
    started = Campaign(story=load_story(library, library.shelf.read(CampaignFile, write())), seed=1)
    return characters.join(characters.join(started, "Ann", "paladin"), "Bo", "fire-mage")


@pytest.fixture
def play():
    """Tries a stage, and ends it as told. Gives the campaign and the game's last state."""

    def play(campaign, stage, party=(0, 1), winner="party", finds=()):
        final = attempts.arrange(Library(), campaign, stage, party).new_state(1)
        final.outcome, final.format_state.finds = Outcome((winner,)), finds
        campaign = attempts.begin(campaign, stage, party)
        return attempts.finish(campaign, campaign.playing.number, final), final

    return play
