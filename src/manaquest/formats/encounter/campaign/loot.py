"""E33: what a win gives, and opening it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.formats.encounter.campaign.progress import Attempt, Campaign, Character, Reward
from manaquest.formats.encounter.campaign.story import Names
from manaquest.formats.shared.packs import open_pack
from manaquest.library.entries import Entry

LARGEST_GIFT: Final = 100
MOST_GIFTS: Final = 500


def won_loot(campaign: Campaign, character: Character, win: Attempt) -> Iterator[Reward]:
    stage = campaign.story.stage(win.stage)
    if stage.loot.cards:
        yield Reward(kind="cards", title="Spoils", stage=stage.id, cards=stage.loot.cards)
    yield from _packs(campaign, character, win)
    if stage.loot.choice:
        yield Reward(kind="choice", title="Choose one", stage=stage.id, cards=stage.loot.choice)


def missed_loot(campaign: Campaign, character: Character, win: Attempt) -> Iterator[Reward]:
    """Only the packs, so that no one falls behind, and being there still counts."""
    return _packs(campaign, character, win) if campaign.story.catch_up else iter(())


def open_reward(campaign: Campaign, id: int, place: int, pick: str = "") -> Campaign:
    """Opening it again changes nothing. A choice needs its `pick`."""
    character = campaign.character(id)
    rewards = list(character.rewards)
    if not 0 <= place < len(rewards):
        raise InputError(f"{character.name} has no such loot.")
    reward = rewards[place]
    if reward.opened:
        return campaign
    if reward.kind == "choice" and pick not in reward.cards:
        raise InputError(f"Choose one of: {'; '.join(reward.cards)}.")
    rewards[place] = replace(reward, opened=True, picked=pick if reward.kind == "choice" else "")
    return campaign.with_character(replace(character, rewards=tuple(rewards)))


def give(campaign: Campaign, id: int, cards: Sequence[Card]) -> Campaign:
    """Cards that the game master chooses on the spot."""
    if not 0 < len(cards) <= LARGEST_GIFT:
        raise InputError(f"Choose 1 to {LARGEST_GIFT} cards to give.")
    if sum(each.kind == "gift" for each in campaign.character(id).rewards) >= MOST_GIFTS:
        raise InputError(f"A character can be given at most {MOST_GIFTS} gifts.")
    campaign, names = with_cards(campaign, cards)
    stage = campaign.attempts[-1].stage if campaign.attempts else ""
    gift = Reward(kind="gift", title="From the game master", stage=stage, cards=names)
    character = campaign.character(id)
    return campaign.with_character(replace(character, rewards=(*character.rewards, gift)))


def with_cards(campaign: Campaign, cards: Sequence[Card]) -> tuple[Campaign, Names]:
    """A name that the story already has keeps its meaning."""
    known = {card.name: card for card in cards} | campaign.story.cards
    story = replace(campaign.story, cards=known)
    return replace(campaign, story=story), tuple(card.name for card in cards)


def _packs(campaign: Campaign, character: Character, win: Attempt) -> Iterator[Reward]:
    story = campaign.story
    chance = Random(f"{campaign.seed} {win.stage} {character.id}")
    colors = {color for card in story.named(character.deck) for color in Entry.of(card).colors}
    for key in story.stage(win.stage).loot.packs:
        pack = story.packs[key]
        cards = story.named(pack.cards)
        fitting = [c for c in cards if pack.favour and colors >= set(Entry.of(c).color_identity)]
        names = tuple(card.name for card in open_pack(cards, pack.shape, chance, fitting))
        yield Reward(kind="pack", title=pack.title, stage=win.stage, cards=names)
