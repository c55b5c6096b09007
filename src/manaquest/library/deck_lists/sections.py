"""The parts of a deck, and what programs and people call them."""

import re
from enum import StrEnum
from typing import Final

from manaquest.library.names import fold


class Section(StrEnum):
    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = "companion"
    ASIDE = "aside"
    TOKENS = "tokens"


# Arena writes its headings in the player's language.
_WORDS: Final = {
    Section.MAIN: "deck main maindeck mainboard decklist md cube mazo mazzo baralho "
    "デッキ 덱 колода",
    Section.SIDEBOARD: "sideboard side sidedeck sb sideboarded outside réserve reserva banquillo "
    "サイドボード 사이드보드 сайдборд",
    Section.COMMANDER: "commander commanders cmdr commandzone general oathbreaker signaturespell "
    "signaturespells commandant comandante kommandeur 統率者",
    Section.COMPANION: "companion companions compagnon compañero compagno companheiro "
    "gefährte 相棒",
    Section.ASIDE: "maybeboard maybe considering wishlist acquire acquireboard scratchpad stickers "
    "attractions contraptions planes schemes",
    Section.TOKENS: "tokens token",
}
_SECTIONS: Final = {fold(word): part for part, words in _WORDS.items() for word in words.split()}
_GROUP = re.compile(
    r"(?:(?:and|other|non|basic|mana)*(?:creature|land|spell|instant|sorcer(?:y|ie)|sorc|artifact"
    r"|enchantment|planeswalker|battle|permanent|kindred|tribal)s?){1,3}|others?"
    r"|white|blue|black|red|green|gold|hybrid|colou?rless|multi(?:colou?r(?:ed)?)?"
)
_COUNTS = re.compile(r"\d+|cards?$|distinct|unique|total")


def section_called(text: str) -> Section | None:
    """
    >>> print(section_called("// SIDEBOARD (15 cards)"), section_called("Ramp"))
    sideboard None
    """
    return _SECTIONS.get(_heading_word(text))


def is_card_type_heading(text: str) -> bool:
    """
    >>> is_card_type_heading("12 INSTANTS and SORC."), is_card_type_heading("Land Tax")
    (True, False)
    """
    return bool(_GROUP.fullmatch(_heading_word(text)))


def section_of_categories(categories: str) -> Section | None:
    """Archidekt's categories. `Tokens` holds cards that make them, unless it is out of the deck.

    >>> print(section_of_categories("Ramp,Commander{top}"), section_of_categories("Cut{noDeck}"))
    commander aside
    """
    named = [re.sub(r"\{\w*\}", "", each) for each in categories.split(",")[:20]]
    for word in named:
        section = _SECTIONS.get(fold(word))
        if section not in (None, Section.MAIN, Section.TOKENS) and fold(word) != "general":
            return section
    return Section.ASIDE if "{nodeck}" in categories.split(",")[0].lower() else None


def _heading_word(text: str) -> str:
    return _COUNTS.sub("", fold(text)) if len(text) < 60 else ""
