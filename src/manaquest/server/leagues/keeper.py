"""The stored leagues."""

from collections.abc import Callable

from msgspec.structs import replace

from manaquest.formats.cube_quest.league import bouts, games
from manaquest.server.leagues.seasons import Season, read_season
from manaquest.server.leagues.tasks import status_of
from manaquest.server.protocol.leagues import LeagueInfo
from manaquest.server.series.keeping import Keeper
from manaquest.server.table import Table
from manaquest.storage.store import Store


class LeagueKeeper(Keeper[Season, LeagueInfo]):
    """`changed` is given the id of each league that is saved."""

    kind = "league"
    damaged = LeagueInfo(id="", title="A league", players=(), status="Perhaps damaged")

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.changed: Callable[[str], None] = lambda _: None

    def read(self, body: bytes) -> Season:
        return read_season(body)

    def dump(self, series: Season) -> bytes:
        return series.dump()

    def label(self, series: Season) -> LeagueInfo:
        league = series.league
        names = tuple(each.name for each in league.players)
        return LeagueInfo(id=series.id, title=league.title, players=names, status=status_of(league))

    def save(self, series: Season) -> None:
        super().save(series)
        self.changed(series.id)

    def without_lost_games(self, series: Season) -> Season:
        league = series.league
        for bout in league.open_bouts:
            if bout.id not in series.fellowship.tables:
                league = bouts.abandon(league, bout.id)
        return replace(series, league=league)

    def count_result(self, id: str, table: str, game: Table) -> None:
        season = self.load(id)
        for bout in season.league.open_bouts:
            if season.fellowship.tables.get(bout.id) == table:
                self.save(season.played(games.conclude(season.league, bout.id, game.state)))
