"""A card with the facts about it that play no part in a game."""

import re

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.cards.mana import COLORS, ManaCostError, parse_mana_cost
from manaquest.cards.types import BASIC_LAND_MANA

_SYMBOL = re.compile(r"\{([^{}]+)\}")


class Entry(Struct, frozen=True, omit_defaults=True):
    """Colours are letters in WUBRG order. A fact that the source lacked is empty.

    `legalities` maps a format to `legal`, `restricted` or `banned`, and leaves out the rest.
    `pictures` holds the address of each side's picture at Scryfall.
    """

    card: Card
    mana_value: float = 0
    colors: str = ""
    color_identity: str = ""
    keywords: tuple[str, ...] = ()
    legalities: dict[str, str] = {}
    set_code: str = ""
    number: str = ""
    oracle_id: str = ""
    scryfall_id: str = ""
    pictures: tuple[str, ...] = ()

    @classmethod
    def of(cls, card: Card) -> "Entry":
        """The facts that follow from the card itself (CR 202.2, 202.3, 709.4, 903.4)."""
        shown = card.faces if card.layout == "split" else card.faces[:1]
        cost = "".join(face.mana_cost for face in shown)
        identity = "".join(
            colors_in(face.mana_cost + face.text)
            + face.color_indicator
            + "".join(mana for land, mana in BASIC_LAND_MANA.items() if land in face.type_line)
            for face in card.faces
        )
        colors = in_color_order(colors_in(cost) + card.front.color_indicator)
        return cls(card, _mana_value(cost), colors, in_color_order(identity))


def in_color_order(letters: str) -> str:
    return "".join(color for color in COLORS if color in letters)


def colors_in(text: str) -> str:
    """The colours of the mana symbols in any text.

    >>> colors_in("{2}{G/W}, {T}: Boom")
    'WG'
    """
    return in_color_order("".join(_SYMBOL.findall(text)))


def _mana_value(cost: str) -> int:
    try:
        return parse_mana_cost(cost).value
    except ManaCostError:  # Joke cards have symbols such as {HW}.
        return 0
