"""Dungeon Deck at the table."""

from manaquest.server.table.presenters.dungeon.presenter import DungeonPresenter

PRESENTER = DungeonPresenter()
