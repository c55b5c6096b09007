"""Lists with a card on each line.

Arena, MTGO, Moxfield, Archidekt, TappedOut, Deckstats, MTGGoldfish, XMage, Magic Workstation and
Apprentice differ only in what they put around a name, and people mix their habits freely.
"""

from dataclasses import dataclass, field
from typing import Final

from manaquest.library.commanders import COMMANDER_DECK_SIZE, may_lead_together
from manaquest.library.deck_lists.captions import mark_captions
from manaquest.library.deck_lists.listing import Line, Listing, copies_of, size_of
from manaquest.library.deck_lists.rows import Kind, Row, read_rows
from manaquest.library.deck_lists.sections import Section

_LARGEST_SIDEBOARD: Final = 15
_FULL_DECKS: Final = (40, 60, 80)
_SHORT: Final = (Section.COMMANDER, Section.COMPANION)


@dataclass
class _Block:
    """Cards with no gap or heading between them. `headed` is false after a mere gap."""

    section: Section
    headed: bool = False
    rows: list[Row] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return [row.line for row in self.rows]


def read(text: str, listing: Listing) -> None:
    rows = read_rows(text, listing)
    mark_captions(rows, listing)
    blocks = _blocks(rows)
    _find_commander_at_end(blocks, listing)
    _find_sideboard(blocks, rows, listing)
    for block in blocks:
        for row, section in zip(block.rows, _sections(block), strict=True):
            listing.add(row.section or section, row.line)
    if not any(row.kind is Kind.HEADING and row.section is Section.MAIN for row in rows):
        listing.find_unmarked_commanders()


def _blocks(rows: list[Row]) -> list[_Block]:
    blocks = [_Block(Section.MAIN)]
    has_groups = False
    for row in rows:
        block = blocks[-1]
        if row.kind is Kind.CARD:
            block.rows.append(row)
        elif row.kind is Kind.HEADING and row.section:
            blocks.append(_Block(row.section, headed=True))
            has_groups = False
        elif row.kind is Kind.HEADING:
            # "Creatures" straight under "Sideboard" is part of it; after its cards, it ends it.
            has_groups |= block.headed and not block.rows
            stays = has_groups and not (block.section in _SHORT and block.rows)
            blocks.append(_Block(block.section if stays else Section.MAIN, headed=True))
        elif block.rows and block.section in _SHORT:
            blocks.append(_Block(Section.MAIN))
        elif block.rows and row.kind is Kind.COMMENT and block.section is Section.TOKENS:
            blocks.append(_Block(Section.MAIN, headed=True))
        elif block.rows and row.kind is Kind.GAP:
            blocks.append(_Block(block.section))
    return [block for block in blocks if block.rows]


def _sections(block: _Block) -> list[Section]:
    lines, section = block.lines, block.section
    if section is Section.TOKENS and 2 * sum(bool(line.card) for line in lines) > len(lines):
        section = Section.MAIN  # A category of cards that make tokens.
    if section in _SHORT and len(lines) > 3:  # No gap ends the section.
        pair = section is Section.COMMANDER and may_lead_together(copies_of(lines[:2]))
        leaders = 2 if pair and lines[1].card else 1
        return [section] * leaders + [Section.MAIN] * (len(lines) - leaders)
    return [section] * len(lines)


def _find_commander_at_end(blocks: list[_Block], listing: Listing) -> None:
    """Moxfield writes the commanders last, after the sideboard and a blank line."""
    if len(blocks) < 3 or blocks[-1].headed or blocks[-1].section is Section.MAIN:
        return
    last = blocks[-1]
    size = size_of(line for b in blocks if b.section is Section.MAIN for line in b.lines)
    is_whole = size + size_of(last.lines) == COMMANDER_DECK_SIZE
    if is_whole and may_lead_together(copies_of(last.lines)):
        last.section = Section.COMMANDER
        listing.note(last.lines[0].number, "the last block is taken as the commander of 100 cards.")


def _find_sideboard(blocks: list[_Block], rows: list[Row], listing: Listing) -> None:
    """One blank line before a short last block. Under a heading, the deck must be full by then."""
    main = [block for block in blocks if block.section is Section.MAIN]
    if len(main) != 2 or main[1].headed or size_of(main[1].lines) > _LARGEST_SIDEBOARD:
        return
    if any(row.section is Section.SIDEBOARD for row in rows):
        return
    is_marked = any(row.section or row.kind is Kind.HEADING for row in rows)
    if not is_marked or size_of(main[0].lines) in _FULL_DECKS:
        main[1].section = Section.SIDEBOARD
        listing.note(
            main[1].lines[0].number,
            "the cards after the blank line are taken as the sideboard. "
            "To keep them in the deck, remove that line.",
        )
