"""Territory at the table: the map, the creatures on it, and the commanders."""

from manaquest.server.table.presenters.territory.presenter import TerritoryPresenter

PRESENTER = TerritoryPresenter()
