"""A campaign as one JSON document, for the store and for a file.

A new field with a default needs no migration. Anything else does: raise `VERSION`, and add to
`MIGRATIONS`.
"""

from collections.abc import Callable
from graphlib import CycleError
from typing import Any, Final

from manaquest.cards.errors import InputError
from manaquest.formats.encounter.campaign.progress import Campaign
from manaquest.formats.shared.documents import Document

VERSION: Final = 1
MIGRATIONS: Final[dict[int, Callable[[dict[str, Any]], dict[str, Any]]]] = {}
"""Each turns a campaign of its version into one of the next."""


def dump(campaign: Campaign, **more: object) -> bytes:
    """`more` is kept beside the campaign, and `load` passes it over."""
    return Document("campaign", VERSION, MIGRATIONS).write(campaign, **more)


def load(data: bytes) -> Campaign:
    campaign = Document("campaign", VERSION, MIGRATIONS).read(data, Campaign)
    if fault := _fault(campaign):
        raise InputError(f"The saved campaign is damaged: {fault}.")
    return campaign


def _fault(campaign: Campaign) -> str | None:
    """Whatever it names must be in it."""
    story, characters = campaign.story, campaign.characters
    lists = [each.deck for each in story.classes] + [pack.cards for pack in story.packs.values()]
    lists += [stage.loot.cards + stage.loot.choice for stage in story.stages]
    lists += [(stage.encounter.boss,) for stage in story.stages if stage.encounter.boss]
    lists += [each.deck for each in characters]
    lists += [reward.cards + reward.kept for each in characters for reward in each.rewards]
    stages = [id for stage in story.stages for id in stage.next]
    wanted: dict[str, tuple[list[Any], set[Any]]] = {
        "card": ([name for names in lists for name in names], set(story.cards)),
        "stage": (stages + [a.stage for a in campaign.attempts], {s.id for s in story.stages}),
        "pack": ([key for stage in story.stages for key in stage.loot.packs], set(story.packs)),
        "class": ([each.class_id for each in characters], {each.id for each in story.classes}),
        "character": ([id for a in campaign.attempts for id in a.party], {*range(len(characters))}),
    }
    for noun, (named, known) in wanted.items():
        for missing in (each for each in named if each not in known):
            return f'it lacks the {noun} "{missing}"'
    try:
        story.depths()
    except CycleError:
        return "its way goes in a circle"
    decks = [each.deck for each in story.classes] + [pack.cards for pack in story.packs.values()]
    whole = story.stages and story.classes and all(decks)
    in_order = [each.id for each in characters] == [*range(len(characters))]
    faced = all(card.faces and card.name == name for name, card in story.cards.items())
    return None if whole and in_order and faced else "a part of it is missing"
