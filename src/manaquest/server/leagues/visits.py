"""One request to a league."""

from collections.abc import Callable

from manaquest.server.access.callers import Caller
from manaquest.server.leagues import seating
from manaquest.server.leagues.seasons import Season
from manaquest.server.leagues.views import league_view
from manaquest.server.protocol.leagues import LeagueView
from manaquest.server.series.fellowships import Fellow
from manaquest.server.series.visits import Visit


class LeagueVisit(Visit[Season, LeagueView]):
    def __init__(self, caller: Caller, id: str = "") -> None:
        super().__init__(caller, caller.site.leagues, id)
        self._path = caller.path

    def shown(self, series: Season, asker: Fellow | None, stamp: str) -> LeagueView:
        return league_view(series, asker, stamp)

    def parted(self, series: Season, fellow: Fellow) -> Season:
        return seating.parted(series, fellow)

    def own_seat(self, season: Season, asker: Fellow) -> int:
        """The one in the path."""
        season.check_holds(asker, seat := int(self._path["seat"]))
        return seat

    def act(self, make: Callable[[Season, int], Season]) -> LeagueView:
        return self.change(lambda season, asker: make(season, self.own_seat(season, asker)))
