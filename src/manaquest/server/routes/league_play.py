"""Playing a league. Each change answers with the league as it then is."""

from starlette.concurrency import run_in_threadpool

from manaquest.server import limits
from manaquest.server.leagues import deeds, entries, fixtures
from manaquest.server.leagues.visits import LeagueVisit
from manaquest.server.protocol import league_orders as m
from manaquest.server.protocol.decks import Decklist
from manaquest.server.protocol.leagues import LeagueView
from manaquest.server.protocol.series import Workbench
from manaquest.server.refusals import NotFound
from manaquest.server.routing import Call, Routes, Who
from manaquest.server.series.keeping import until_not_overtaken

BOUT = "leagues/{id}/bouts/{bout:int}"
SEAT = "leagues/{id}/seats/{seat:int}"

routes = Routes()


@routes.post(f"{BOUT}/calls", Who.GUEST)
def get_ready(call: Call, body: m.Readiness) -> LeagueView:
    """The game begins if its other player is ready too."""
    site, visit, id = call.site, LeagueVisit(call), _bout(call)

    def answer() -> None:
        season = fixtures.call(site.library, *visit.load(), id, body)
        if not fixtures.can_begin(season, id):
            return site.leagues.save(season)
        season, record = fixtures.lay_table(site.hall, season, id)
        with site.store.transaction():
            record.save(site.hall.results)
            return site.leagues.save(season)

    until_not_overtaken(answer)
    return visit.view()


@routes.delete(BOUT + "/calls/{seat:int}", Who.GUEST)
def withdraw(call: Call) -> LeagueView:
    id, seat = _bout(call), int(call.path["seat"])
    return LeagueVisit(call).change(lambda season, by: fixtures.withdraw(season, by, id, seat))


@routes.post(f"{BOUT}/seat", Who.GUEST)
async def come_to_table(call: Call) -> None:
    """After this, a fellow's key opens the game's table."""
    season, asker = await run_in_threadpool(lambda: LeagueVisit(call).load())
    if not (table := season.fellowship.tables.get(_bout(call))):
        raise NotFound("That game has no table. It may have been deleted.")
    await call.site.hall.change(table, lambda at: fixtures.come_in(at, season, _bout(call), asker))


@routes.post(f"{BOUT}/result")
def record(call: Call, body: m.PaperResult) -> LeagueView:
    return LeagueVisit(call).change(lambda season, _: entries.record(season, _bout(call), body))


@routes.put(f"{BOUT}/result")
def correct(call: Call, body: m.PaperResult) -> LeagueView:
    return LeagueVisit(call).change(lambda season, _: entries.correct(season, _bout(call), body))


@routes.post(f"{SEAT}/purchases", Who.GUEST)
def shop(call: Call, body: m.Purchase) -> LeagueView:
    return LeagueVisit(call).act(lambda season, seat: deeds.shop(season, seat, body))


@routes.post(f"{SEAT}/quest", Who.GUEST)
def choose_quest(call: Call, body: m.QuestChoice) -> LeagueView:
    return LeagueVisit(call).act(lambda season, seat: deeds.choose_quest(season, seat, body))


@routes.post(f"{SEAT}/ready", Who.GUEST)
def finish_building(call: Call) -> LeagueView:
    return LeagueVisit(call).act(deeds.finish_building)


@routes.get(f"{SEAT}/deck", Who.GUEST)
def workbench(call: Call) -> Workbench:
    visit = LeagueVisit(call)
    season, asker = visit.load()
    return deeds.workbench(call.site.library, season, visit.own_seat(season, asker))


@routes.put(f"{SEAT}/deck", Who.GUEST, limits.DECKS_BYTES)
def rebuild(call: Call, body: Decklist) -> LeagueView:
    return LeagueVisit(call).act(lambda season, seat: deeds.rebuild(season, seat, body))


@routes.post(f"{SEAT}/deck/filling", Who.GUEST)
def fill(call: Call, body: m.Filling) -> LeagueView:
    library = call.site.library
    return LeagueVisit(call).act(lambda season, seat: deeds.fill(library, season, seat, body.cards))


@routes.post(f"{SEAT}/gold")
def fix_gold(call: Call, body: m.GoldFix) -> LeagueView:
    return LeagueVisit(call).act(lambda season, seat: entries.fix_gold(season, seat, body))


@routes.post("leagues/{id}/moves")
def fix_card(call: Call, body: m.CardFix) -> LeagueView:
    return LeagueVisit(call).change(lambda season, _: entries.fix_card(season, body))


@routes.post("leagues/{id}/undo")
def undo(call: Call) -> LeagueView:
    return LeagueVisit(call).change(lambda season, _: season.undone())


def _bout(call: Call) -> int:
    return int(call.path["bout"])
