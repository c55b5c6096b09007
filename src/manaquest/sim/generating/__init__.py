"""E34: encounters made to order, from a theme or a deck, and tuned by playing them."""

from manaquest.cards.card import Deck
from manaquest.library.library import Library
from manaquest.sim.generating.drafting import DeckDrafter, ThemeDrafter
from manaquest.sim.generating.themes import read_theme
from manaquest.sim.generating.tuning import Order, Tuned, tune
from manaquest.sim.generating.writing import as_toml

__all__ = ["Order", "Tuned", "as_toml", "from_deck", "from_theme"]


def from_theme(library: Library, theme: str, order: Order) -> Tuned:
    return tune(library, ThemeDrafter(library, read_theme(library, theme), order.seed), order)


def from_deck(library: Library, deck: Deck, order: Order, boss: str = "") -> Tuned:
    return tune(library.with_cards(deck.cards + deck.commanders), DeckDrafter(deck, boss), order)
