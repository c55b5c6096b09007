"""E34: encounters made to order, from a theme or a deck, and tuned by playing them."""

from manaquest.cards.card import Deck
from manaquest.library.library import Library
from manaquest.sim.generating.converted import convert, converted_ladder
from manaquest.sim.generating.ladders import Draft
from manaquest.sim.generating.orders import GAMES, Order
from manaquest.sim.generating.themed import themed_ladder
from manaquest.sim.generating.themes import read_theme
from manaquest.sim.generating.tuning import Tuned, tune
from manaquest.sim.generating.writing import as_toml

__all__ = ["GAMES", "Order", "Tuned", "as_toml", "from_deck", "from_theme", "tune"]


def from_theme(library: Library, theme: str, order: Order) -> list[Draft]:
    """A ladder for `tune`."""
    return themed_ladder(library, read_theme(library, theme), order)


def from_deck(deck: Deck, order: Order, boss: str = "") -> list[Draft]:
    """A ladder for `tune`. With no `boss`, one is suggested."""
    return converted_ladder(convert(deck), order.players, boss)
