"""Starting, listing, exporting and deleting leagues, and their people."""

from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from manaquest.server import limits
from manaquest.server.leagues import seasons, seating, starting
from manaquest.server.leagues.seasons import Season
from manaquest.server.leagues.sheets import standings_csv
from manaquest.server.leagues.visits import LeagueVisit
from manaquest.server.protocol import league_orders as m
from manaquest.server.protocol.leagues import LeagueList, LeagueView
from manaquest.server.protocol.people import Keys
from manaquest.server.protocol.series import Arriving
from manaquest.server.routing import Call, Routes, Who, download
from manaquest.server.series.fellowships import Fellow

FELLOW = "leagues/{id}/fellows/{fellow}"

routes = Routes()


@routes.get("leagues")
def every_league(call: Call) -> LeagueList:
    return LeagueList(tuple(call.site.leagues.listed()))


@routes.post("leagues/joined", Who.ANYONE)
def joined_leagues(call: Call, body: Keys) -> LeagueList:
    return LeagueList(tuple(call.site.leagues.opened_by(body.keys)))


@routes.post("leagues/forecast", most_bytes=limits.DECKS_BYTES)
def forecast(call: Call, body: m.NewLeague) -> m.LeagueForecast:
    return starting.forecast(call.site.library, call.site.decks, body)


@routes.post("leagues", most_bytes=limits.DECKS_BYTES)
def create(call: Call, body: m.NewLeague) -> LeagueView:
    season = starting.new_season(call.site.library, call.site.decks, body)
    return LeagueVisit(call, season.id).add(season)


@routes.post("leagues/import", most_bytes=limits.TABLE_FILE_BYTES)
def bring_in(call: Call, body: bytes) -> LeagueView:
    season = seasons.imported(body)
    return LeagueVisit(call, season.id).add(season)


@routes.get("leagues/{id}", Who.GUEST)
def look(call: Call) -> LeagueView | None:
    visit = LeagueVisit(call)
    view = visit.view_unless(call.query.get("seen"))
    call.site.steward.look_in(visit.id)
    return view


@routes.get("leagues/{id}/export")
def export(call: Call) -> Response:
    season = call.site.leagues.load(call.path["id"])
    name = f"{season.league.title[:80]}.league.json"
    return download(seasons.exported(season), name, "application/json")


@routes.get("leagues/{id}/standings", Who.GUEST)
def standings(call: Call) -> Response:
    view = LeagueVisit(call).view()
    return download(standings_csv(view), f"{view.title[:80]} standings.csv", "text/csv")


@routes.delete("leagues/{id}")
async def delete(call: Call) -> None:
    await LeagueVisit(call).delete()


@routes.post("leagues/{id}/fellows", Who.GUEST)
def join(call: Call, body: m.Enrolling) -> LeagueView:
    def seat(season: Season, fellow: Fellow) -> Season:
        return season if body.seat is None else seating.claim(season, fellow, body.seat)

    return LeagueVisit(call).join(Arriving(name=body.name, fellow=body.fellow), seat)


@routes.delete(FELLOW, Who.GUEST)
async def remove(call: Call) -> LeagueView | None:
    """The host removes a friend, or a friend leaves."""
    visit = await run_in_threadpool(LeagueVisit, call)
    await visit.remove(call.path["fellow"])
    return await run_in_threadpool(visit.view) if call.is_host else None


@routes.delete(f"{FELLOW}/key")
async def await_anew(call: Call) -> LeagueView:
    visit = LeagueVisit(call)
    await visit.await_anew(call.path["fellow"])
    return await run_in_threadpool(visit.view)


@routes.put("leagues/{id}/seats/{seat:int}", Who.GUEST)
def reseat(call: Call, body: m.LeagueSeat) -> LeagueView:
    seat = int(call.path["seat"])
    return LeagueVisit(call).change(lambda season, asker: seating.reseat(season, asker, seat, body))
