"""Manaquest: Magic: the Gathering as an adventure.

The names here and in `manaquest.seams` are public, and docs/python.md describes them. Every other
module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from manaquest.api.games import Result, Summary, play, simulate
    from manaquest.api.loading import (
        Content,
        check_file,
        list_content,
        load_card,
        load_deck,
        search_cards,
        unread_text,
    )
    from manaquest.api.questions import Bot, Option, Question
    from manaquest.api.views import Piece, View
    from manaquest.cards.card import Card, Deck, Face
    from manaquest.cards.errors import InputError
    from manaquest.engine.answers import IllegalAnswer
    from manaquest.engine.knowledge import Standing

__all__ = [
    "Bot",
    "Card",
    "Content",
    "Deck",
    "Face",
    "IllegalAnswer",
    "InputError",
    "Option",
    "Piece",
    "Question",
    "Result",
    "Standing",
    "Summary",
    "View",
    "check_file",
    "list_content",
    "load_card",
    "load_deck",
    "play",
    "search_cards",
    "simulate",
    "unread_text",
]

_MODULES = ("cards.card", "cards.errors", "api.loading", "api.views", "api.questions", "api.games")

if not TYPE_CHECKING:  # Or a type checker would accept any name.

    def __getattr__(name):
        """Every command imports this package, so each name is loaded only when it is used."""
        for module in _MODULES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__
