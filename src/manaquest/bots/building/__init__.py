"""Builds decks, judging cards by their cost and compiled abilities alone."""

from manaquest.bots.building.choosing import build_deck
from manaquest.bots.building.lands import suggested_lands

__all__ = ["build_deck", "suggested_lands"]
