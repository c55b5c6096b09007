"""E32-E33: making characters, and rebuilding their decks."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.encounter.campaign.loot import missed_loot
from manaquest.formats.encounter.campaign.progress import Campaign, Character
from manaquest.library.legality import is_free_land

MOST_CHARACTERS: Final = 24
LONGEST_NAME: Final = 40
LARGEST_DECK: Final = 250


def join(campaign: Campaign, name: str, class_id: str, *, by_bot: bool = False) -> Campaign:
    """The new character is the last. One who joins late gets what a missed evening would give."""
    if len(campaign.characters) >= MOST_CHARACTERS:
        raise InputError(f"A campaign has at most {MOST_CHARACTERS} characters.")
    id, deck = len(campaign.characters), campaign.story.character_class(class_id).deck
    name = _checked(campaign, id, name)
    character = Character(id=id, name=name, class_id=class_id, deck=deck, by_bot=by_bot)
    rewards = (each for win in campaign.wins for each in missed_loot(campaign, character, win))
    return campaign.with_character(replace(character, rewards=tuple(rewards)))


def rename(campaign: Campaign, id: int, name: str) -> Campaign:
    return campaign.with_character(
        replace(campaign.character(id), name=_checked(campaign, id, name))
    )


def set_retired(campaign: Campaign, id: int, *, retired: bool) -> Campaign:
    """A retired character keeps everything, and can come back."""
    return campaign.with_character(replace(campaign.character(id), retired=retired))


def set_by_bot(campaign: Campaign, id: int, *, by_bot: bool) -> Campaign:
    return campaign.with_character(replace(campaign.character(id), by_bot=by_bot))


def rebuild(campaign: Campaign, id: int, deck: Sequence[str]) -> Campaign:
    """E33: from the collection, with basic lands free. Its size is checked as a stage is tried."""
    character, owned = campaign.character(id), campaign.collection(id)
    if len(deck) > LARGEST_DECK:
        raise InputError(f"A deck has at most {LARGEST_DECK} cards.")
    for name, copies in Counter(deck).items():
        card = campaign.story.cards.get(name)
        if copies > owned[name] and not (card and is_free_land(card)):
            raise InputError(f"{character.name} owns {owned[name]} of {name[:200]}, not {copies}.")
    seen = tuple(name for reward in character.rewards for name in reward.kept)
    return campaign.with_character(replace(character, deck=tuple(deck), seen=seen))


def _checked(campaign: Campaign, id: int, name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise InputError(f"Give the character a name of 1 to {LONGEST_NAME} letters.")
    if any(e.id != id and e.name.casefold() == name.casefold() for e in campaign.characters):
        raise InputError(f"Another character is called {name}.")
    return name
