"""Finds the titles and headings that people make up, such as "My burn deck" and "Ramp".

In a list whose cards all have counts, they are the lines that have none and stand above cards.
"""

import re
from itertools import takewhile
from typing import Final

from manaquest.library.deck_lists.listing import Listing, size_of
from manaquest.library.deck_lists.rows import Kind, Row
from manaquest.library.names import fold

_MOST_CAPTIONS: Final = 40
_WHOLE_DECKS: Final = (40, 60, 75, 100)
_LOOKS_LIKE_HEADING = re.compile(r".*(?::|\(\d+(?: cards)?\))|\[.*\]|[=*_~-]{2}.*[=*_~-]{2}")


def mark_captions(rows: list[Row], listing: Listing) -> None:
    """Turn the rows that only seem to be cards into headings and comments, and say so."""
    cards = [row for row in rows if row.kind is Kind.CARD]
    bare = [row for row in cards if not row.counted and not row.section]
    above = _above_cards(rows)
    candidates = [row for row in bare if row.line.number in above]
    all_counted = len(bare) < len(cards) and not any(
        row.line.card for row in bare if row.line.number not in above
    )
    first = next((row.line.number for row in cards if row.counted), 0)
    if not all_counted:
        candidates = [row for row in bare if _stands_out(row, rows)]
        first = next((row.line.number for row in cards if row.line.card), 0)
    candidates = candidates[:_MOST_CAPTIONS]
    captions = [row for row in candidates if _names_no_card(row, listing)]
    has_headings = any(row.line.number > first for row in captions)
    for row in candidates:
        if row not in captions and not (row.line.card and (has_headings or _is_spare(row, cards))):
            continue
        is_title = row.line.number < first and not (has_headings and row is _last(rows, first))
        row.kind = Kind.COMMENT if is_title else Kind.HEADING
        text = row.text.strip(',;"\t ')[:200]
        if is_title:
            listing.deck.title = listing.deck.title or text
        listing.note(
            row.line.number, f'"{text}" is taken as a {"title" if is_title else "heading"}.'
        )


def _above_cards(rows: list[Row]) -> set[int]:
    """The lines before the first count, and those that open a block of counted cards."""
    top = takewhile(lambda row: not row.counted, rows)
    numbers = {row.line.number for row in top}
    if sum(bool(row.line.card) for row in rows[: len(numbers)]) > 1:
        numbers = set()
    for before, row, after in zip(rows, rows[1:], rows[2:], strict=False):
        if after.counted and (
            before.kind is not Kind.CARD or _LOOKS_LIKE_HEADING.fullmatch(row.text)
        ):
            numbers.add(row.line.number)
    return numbers


def _stands_out(row: Row, rows: list[Row]) -> bool:
    """Among names with no counts, only its shape or a gap below the top line marks a caption."""
    is_top = len(rows) > 2 and row is rows[0] and rows[1].kind is Kind.GAP
    return not row.line.card and (is_top or bool(_LOOKS_LIKE_HEADING.fullmatch(row.text)))


def _names_no_card(row: Row, listing: Listing) -> bool:
    """Neither a card's name nor a slip for one. "Burn" is only the back half of a card."""
    card = row.line.card
    if card is None:
        return not listing.library.is_slip(row.line.name)
    return fold(card.front.name) not in fold(row.text)


def _is_spare(row: Row, cards: list[Row]) -> bool:
    """Whether a deck is named after a card: it is whole without the top line."""
    others = [other.line for other in cards if other.counted]
    named_again = any(line.card == row.line.card for line in others) and len(others) > 5
    return row is cards[0] and (named_again or size_of(others) in _WHOLE_DECKS)


def _last(rows: list[Row], number: int) -> Row:
    return [row for row in rows[:number] if row.line.number < number][-1]
