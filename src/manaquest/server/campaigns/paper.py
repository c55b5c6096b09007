"""Keeping a character's real deck in step with the campaign's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.hosting.gatherings import read_gathering
from manaquest.storage.tables import TableStore


def deck_errands(tables: TableStore, saga: Saga, character: int) -> Iterator[str]:
    """What loot and rebuilding have changed since it was last played on paper."""
    if (before := _last_on_paper(tables, saga, character)) is None:
        return
    now = saga.campaign.deck(character)
    if added := _beyond(now.cards, before.cards):
        yield f"Add to your deck: {added}."
    if removed := _beyond(before.cards, now.cards):
        yield f"Take out of your deck: {removed}."


def _last_on_paper(tables: TableStore, saga: Saga, character: int) -> Deck | None:
    """A table that was deleted, or is damaged, is passed over."""
    for attempt in reversed(saga.campaign.attempts):
        id = saga.fellowship.tables.get(attempt.number)
        if id and character in attempt.party and (saved := tables.read(id)):
            with suppress(InputError, IndexError):
                place = read_gathering(saved.gatherings[0]).place(attempt.party.index(character))
                if place.paper:
                    return place.deck
    return None


def _beyond(cards: Sequence[Card], others: Sequence[Card]) -> str:
    extra = Counter(card.name for card in cards) - Counter(card.name for card in others)
    return ", ".join(f"{count} {name}" for name, count in sorted(extra.items()))
