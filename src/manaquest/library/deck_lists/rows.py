"""Tells what each line of a text list is: a card, a heading, a comment or a gap."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from manaquest.library.deck_lists.card_lines import has_count, read_line, tagged_section
from manaquest.library.deck_lists.listing import MOST_LINES, Line, Listing
from manaquest.library.deck_lists.sections import Section, is_card_type_heading, section_called
from manaquest.library.names import fold

_LONGEST_LINE: Final = 1000
_RULE: Final = ",;-=*_~|: \t\"'"
_TITLE = re.compile(r"(?://|#)? ?(?:deck ?name|name|title) ?[:=] *(.+)", re.IGNORECASE)
_ABOUT_NAME = re.compile(r"name (.+)", re.IGNORECASE)
_COMMENT = re.compile(r"\"?(?://|#|/\*|<!--|--\s)")
_FACTS = re.compile(
    r"LAYOUT \w+:|https?://|www\.|sep=.$|```|\[/\w+\]$|(?:total\W*)?\d+ (?:total )?cards\b"
    r"|total\W*\d*(?: cards)?\W*$|(?:card ?name|name|cards?|about)\W*$"
    r"|(?:deck )?(?:shared|exported|generated|built|created) (?:via|from|by|with|on) "
    r"|(?:author|format|source|date|created?(?: by)?|creator|player|event|url|comments?"
    r"|description|notes?) ?[:=]",
    re.IGNORECASE,
)
_PREFIX = re.compile(r"(SB(?= \d)|\w[\w ]{1,14}(?=:)):?\s*(?=\S)")
_BETWEEN_CARDS = re.compile(r"[;\t]|, (?=\d+x? )")


class Kind(Enum):
    GAP = auto()
    COMMENT = auto()
    HEADING = auto()
    CARD = auto()


@dataclass
class Row:
    """A heading with no `section` only groups cards. A card has one if its own line says so."""

    kind: Kind
    line: Line
    text: str
    section: Section | None = None
    counted: bool = False


def read_rows(text: str, listing: Listing) -> list[Row]:
    """The rows of a list, with its title put in `listing`."""
    rows: list[Row] = []
    heading, cards = None, 0
    for number, line in _entries(text, listing):
        in_about = bool(rows) and rows[-1].text.lower() == "about"
        if title := _TITLE.fullmatch(line) or (in_about and _ABOUT_NAME.fullmatch(line)):
            listing.deck.title = listing.deck.title or title[1].rstrip(",;")
            continue
        row = _row(line, number, listing)
        if len(rows) >= MOST_LINES:
            raise listing.error(number, f"the list has over {MOST_LINES:,} entries.")
        if row.kind is Kind.HEADING:
            heading = row.section or heading
        elif row.kind is Kind.CARD and (row.section or heading) is not Section.ASIDE:
            # A line with no count that names no card may yet prove to be a heading.
            cards += row.line.copies if row.counted or row.line.card else bool(cards > 100)
            listing.check_size(cards, number)
        rows.append(row)
    return rows


def _entries(text: str, listing: Listing) -> Iterator[tuple[int, str]]:
    """Mostly the lines. But a web page puts a count above its name, and a chat a deck on a line."""
    lines = [line.strip() for line in listing.split(text)]
    for index, line in enumerate(lines):
        below = lines[index + 1] if index + 1 < len(lines) else ""
        if line.isdecimal() and listing.find(below[:_LONGEST_LINE]):
            lines[index + 1] = f"{line} {below}"
            continue
        parts = [part.strip() for part in _BETWEEN_CARDS.split(line, 250) if part.strip()]
        if len(parts) > 1 and all(read_line(part, listing.find).card for part in parts):
            yield from ((index + 1, part[:_LONGEST_LINE]) for part in parts)
        else:
            yield index + 1, line[:_LONGEST_LINE]


def _row(text: str, number: int, listing: Listing) -> Row:
    no_card = Line(number, 0, text, None)
    if not text.strip(_RULE):
        return Row(Kind.GAP, no_card, text)
    is_comment = bool(_COMMENT.match(text))
    section = section_called(text)
    if is_comment and fold(text) == "maybe":
        section = None  # One of Deckstats' categories, whose own is called Maybeboard.
    is_heading = bool(section) or is_card_type_heading(text)
    if is_comment:
        return Row(Kind.HEADING if is_heading else Kind.COMMENT, no_card, text, section)
    prefix = _PREFIX.match(text)
    board = section_called(prefix[1]) if prefix and not is_heading else None
    rest = text[prefix.end() :] if prefix and board else text
    line = read_line(rest, listing.find, number)
    if line.card is None and is_heading:
        return Row(Kind.HEADING, no_card, text, section)
    if line.card is None and _FACTS.match(text):
        return Row(Kind.COMMENT, no_card, text)
    if board is Section.MAIN and line.card is None and not has_count(rest):
        listing.deck.title = listing.deck.title or rest
        return Row(Kind.COMMENT, no_card, text)
    counted = has_count(rest) and fold(rest) != fold(line.name)
    return Row(Kind.CARD, line, text, tagged_section(rest) or board, counted)
