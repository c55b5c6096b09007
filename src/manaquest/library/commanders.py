"""Which cards may be a deck's commanders (CR 903.3, 702.124)."""

import re
from collections.abc import Sequence
from typing import Final

from manaquest.cards.card import Card
from manaquest.cards.types import parse_type_line

COMMANDER_DECK_SIZE: Final = 100
_PAIRING = re.compile(
    r"^(partner(?: with [^(\n]+|—[^(\n]+)?|friends forever)\s*(?:\(|$)",
    re.IGNORECASE | re.MULTILINE,
)


def may_lead(card: Card, planeswalkers: bool = False) -> bool:
    face = card.front
    line = parse_type_line(face.type_line)
    fits = face.power is not None or (planeswalkers and "Planeswalker" in line.types)
    return ("Legendary" in line.supertypes and fits) or "can be your commander" in face.text


def may_lead_together(cards: Sequence[Card], planeswalkers: bool = False) -> bool:
    """One commander, or two that allow each other."""
    if len(cards) != 2:
        return len(cards) == 1 and may_lead(cards[0], planeswalkers)
    return _allows(*cards) or _allows(*reversed(cards))


def _allows(first: Card, second: Card) -> bool:
    if not may_lead(first):
        return False
    text, subtypes = first.front.text.lower(), parse_type_line(second.front.type_line).subtypes
    if "choose a background" in text and "Background" in subtypes:
        return True
    if "doctor's companion" in text and subtypes == ("Time Lord", "Doctor"):
        return True
    mine, theirs = _pairings(first), _pairings(second)
    return may_lead(second) and (
        bool(mine & theirs) or f"partner with {second.name.lower()}" in mine
    )


def _pairings(card: Card) -> set[str]:
    return {word.strip().lower() for word in _PAIRING.findall(card.front.text)}
