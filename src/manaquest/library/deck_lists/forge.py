"""Forge's `.dck`: sections in square brackets, and `4 Shock|M19|1` on a line."""

import re
from typing import Final

from manaquest.library.deck_lists.card_lines import has_count, read_line
from manaquest.library.deck_lists.listing import Listing
from manaquest.library.deck_lists.sections import Section, section_called

_MARK = re.compile(r"^[ \t]*\[(?:metadata|general)\][ \t]*$", re.IGNORECASE | re.MULTILINE)
_HEADING = re.compile(r"\[([\w ]+)\]")
_SETTINGS: Final = frozenset({"metadata", "general", "shop", "quest", "duel", "description"})


def fits(text: str) -> bool:
    return bool(_MARK.search(text))


def read(text: str, listing: Listing) -> None:
    listing.deck.format = "Forge"
    section: Section | None = None
    for number, line in enumerate(listing.split(text), start=1):
        line = line.strip()
        if heading := _HEADING.fullmatch(line):
            # Avatars, planes, schemes and the like are no part of the deck.
            is_settings = heading[1].lower() in _SETTINGS
            section = None if is_settings else section_called(line) or Section.ASIDE
        elif section is None:
            key, _, value = line.partition("=")
            if key.strip().lower() == "name":
                listing.deck.title = value
            elif not value and has_count(line):  # The main deck's heading is missing.
                listing.add(Section.MAIN, read_line(line, listing.find, number))
        elif line and not line.startswith(("#", "//", ";")):
            listing.add(section, read_line(line.split("|")[0], listing.find, number))
