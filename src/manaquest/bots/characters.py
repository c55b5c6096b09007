"""A bot's character between encounters: it opens its loot, and rebuilds its deck (E33)."""

from manaquest.bots.building import build_deck
from manaquest.bots.building.ratings import rate
from manaquest.formats.encounter.campaign import characters, loot
from manaquest.formats.encounter.campaign.progress import Campaign
from manaquest.library.entries import Entry
from manaquest.library.library import Library

USUAL_SIZE = 18


def make_ready(library: Library, campaign: Campaign, id: int) -> Campaign:
    """The deck is left alone unless there is something new, or the way ahead needs more cards."""
    for place in campaign.character(id).unopened:
        campaign = loot.open_reward(campaign, id, place, _best_pick(campaign, id, place))
    deck = campaign.deck(id)
    least = max((stage.encounter.min_deck for stage in campaign.ahead), default=0)
    if len(deck.cards) >= least and not campaign.new_cards(id):
        return campaign
    pool = campaign.story.named(campaign.collection(id).elements())
    built = build_deck(library, pool, max(least, USUAL_SIZE), start=deck)
    return characters.rebuild(campaign, id, [card.name for card in built.cards])


def _best_pick(campaign: Campaign, id: int, place: int) -> str:
    colors = "".join(Entry.of(card).colors for card in campaign.deck(id).cards)
    ratings = map(rate, campaign.story.named(campaign.character(id).rewards[place].cards))
    return max(ratings, key=lambda each: (each.castable_with(colors), each.quality)).card.name
