"""The campaign files on offer, and a new campaign from one of them."""

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import DEFAULT_CAMPAIGN, load_story
from manaquest.formats.encounter.campaign.progress import Campaign
from manaquest.formats.shared.packs import PackSource, cards_of
from manaquest.library.content.reader import read_content
from manaquest.library.legality import is_free_land
from manaquest.library.library import Library
from manaquest.oracle import compile_card
from manaquest.server.access.keys import new_key
from manaquest.server.campaigns import heroes
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.campaigns.views import story_info
from manaquest.server.decks.choosing import chosen_deck
from manaquest.server.hosting.gatherings import HOST, plain_name
from manaquest.server.hosting.seating import new_seed
from manaquest.server.protocol.campaigns import NewCampaign, Stories
from manaquest.server.series.fellowships import Fellow, Fellowship
from manaquest.storage.decks import DeckStore


def stories(library: Library) -> Stories:
    """A file with a fault is left out, and keeps no other from being played."""
    found, problems = [], []
    for item in library.shelf.of_kind(CampaignFile.kind_name()).values():
        try:
            story = load_story(library, read_content(item.path, CampaignFile))
            found.append((item.id, story_info(Campaign(story=story, seed=0))))
        except InputError as error:
            problems.append(str(error))
    found.sort(key=lambda each: each[0] != DEFAULT_CAMPAIGN)
    return Stories(tuple(found), tuple(problems))


def new_saga(library: Library, decks: DeckStore, wanted: NewCampaign) -> Saga:
    path = library.shelf.find(CampaignFile.kind_name(), wanted.story or DEFAULT_CAMPAIGN)
    pool = _pack_cards(library, decks, wanted)
    story = load_story(library, read_content(path, CampaignFile), pool)
    seed = new_seed() if wanted.seed is None else wanted.seed
    host = Fellow(HOST, plain_name(wanted.name) or "Host")
    people = Fellowship(
        fellows=(host,), master=HOST if wanted.as_master else "", invitation=new_key()
    )
    saga = Saga(Campaign(story=story, seed=seed, level=wanted.level), fellowship=people)
    for character in wanted.characters:
        saga = heroes.make(saga, host, character)
    return saga


def _pack_cards(library: Library, decks: DeckStore, wanted: NewCampaign) -> list[Card]:
    """One of each automated card. With none, the packs are as the campaign's file has them."""
    cards = cards_of(library, PackSource(set=wanted.pack_set)) if wanted.pack_set.strip() else []
    if wanted.pack_deck:
        cube = chosen_deck(library, decks, wanted.pack_deck)
        spells = (card for card in dict.fromkeys(cube.cards) if not is_free_land(card))
        cards += (card for card in spells if compile_card(card).automated)
        if not cards:
            raise InputError(f"{cube.title} has no automated cards to fill packs with.")
    return list(dict.fromkeys(cards))
