"""What a fellow may do to a character. Only its owner or the host changes one."""

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.formats.encounter.campaign import characters, loot
from manaquest.formats.encounter.campaign.progress import Campaign
from manaquest.library.library import Library
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.decks.choosing import deck_from_collection
from manaquest.server.decks.names import checked, counted, listed
from manaquest.server.decks.reviewing import rules_for
from manaquest.server.protocol.campaigns import CharacterChange, Gift, NewCharacter
from manaquest.server.protocol.decks import Decklist
from manaquest.server.protocol.series import Workbench
from manaquest.server.refusals import Forbidden
from manaquest.server.series.fellowships import Fellow

DECK_FORMAT = "encounter"


def make(saga: Saga, asker: Fellow, wanted: NewCharacter) -> Saga:
    if wanted.played_by != "you" and not asker.is_host:
        raise Forbidden("Only the host makes characters for others.")
    by_bot, owner = wanted.played_by == "bot", "" if wanted.played_by == "friend" else asker.id
    campaign = characters.join(saga.campaign, wanted.name, wanted.class_id, by_bot=by_bot)
    fellowship = saga.fellowship.with_owner(campaign.characters[-1].id, owner)
    return replace(saga, campaign=campaign, fellowship=fellowship)


def change(saga: Saga, asker: Fellow, id: int, wanted: CharacterChange) -> Saga:
    if wanted.owner is not None:
        if not (asker.is_host or (wanted.owner == asker.id and saga.owner_of(id) is None)):
            raise Forbidden("Only the host gives a character to someone else.")
        saga = replace(saga, fellowship=saga.fellowship.with_owner(id, wanted.owner))
    campaign = _own(saga, asker, id)
    if wanted.name is not None:
        campaign = characters.rename(campaign, id, wanted.name)
    if wanted.by_bot is not None:
        campaign = characters.set_by_bot(campaign, id, by_bot=wanted.by_bot)
    if wanted.retired is not None:
        campaign = characters.set_retired(campaign, id, retired=wanted.retired)
    return replace(saga, campaign=campaign)


def open_loot(saga: Saga, asker: Fellow, id: int, place: int, pick: str) -> Saga:
    return replace(saga, campaign=loot.open_reward(_own(saga, asker, id), id, place, pick))


def give(library: Library, saga: Saga, asker: Fellow, id: int, gift: Gift) -> Saga:
    check_leads(saga, asker, "gives cards")
    known = library.with_cards(saga.campaign.story.cards.values())
    cards = [card for line in checked(gift.cards) for card in [known.card(line.name)] * line.count]
    return replace(saga, campaign=loot.give(saga.campaign, id, cards))


def workbench(library: Library, saga: Saga, asker: Fellow, id: int) -> Workbench:
    campaign = _own(saga, asker, id)
    owned = _collection(campaign, id)
    return Workbench(
        deck=replace(listed(library, campaign.deck(id), owned), format=DECK_FORMAT),
        collection=counted(owned),
        fresh=tuple(sorted(campaign.new_cards(id))),
        least=campaign.least_deck,
    )


def rebuild(library: Library, saga: Saga, asker: Fellow, id: int, wanted: Decklist) -> Saga:
    """The collection is the sideboard, so the list's own is passed over."""
    campaign = _own(saga, asker, id)
    rules, main = rules_for(DECK_FORMAT, campaign.least_deck), replace(wanted, sideboard=())
    deck = deck_from_collection(library, main, _collection(campaign, id), rules)
    names = [card.name for card in deck.cards]
    return replace(saga, campaign=characters.rebuild(campaign, id, names))


def check_leads(saga: Saga, asker: Fellow, deed: str) -> None:
    if not (asker.is_host or asker.id == saga.fellowship.master):
        raise Forbidden(f"Only the host or the game master {deed}.")


def _own(saga: Saga, asker: Fellow, id: int) -> Campaign:
    if saga.owner_of(id) != asker and not asker.is_host:
        raise Forbidden(f"{saga.campaign.character(id).name} is not your character.")
    return saga.campaign


def _collection(campaign: Campaign, id: int) -> tuple[Card, ...]:
    return campaign.story.named(campaign.collection(id).elements())
