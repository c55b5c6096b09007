"""A card as the builder gets it."""

from manaquest.cards.types import parse_type_line
from manaquest.library.commanders import may_lead
from manaquest.library.entries import Entry
from manaquest.library.legality import is_free_land
from manaquest.server.protocol.decks import CardFacts
from manaquest.server.table.card_views import printed_view


def facts_of(entry: Entry) -> CardFacts:
    card = entry.card
    return CardFacts(
        name=card.name,
        card=printed_view(card, *entry.pictures[:1]),
        mana_value=entry.mana_value,
        identity=entry.color_identity,
        types=tuple(parse_type_line(card.front.type_line).types),
        free=is_free_land(card),
        can_command=may_lead(card, True),
    )
