"""Making, listing, starting, exporting and deleting tables."""

from starlette.responses import Response

from manaquest.server import limits
from manaquest.server.hosting import seating
from manaquest.server.hosting.files import export_table, import_table
from manaquest.server.hosting.records import listed_info
from manaquest.server.hosting.sessions import Session
from manaquest.server.hosting.setting_up import set_up
from manaquest.server.protocol.lobby import NewTable, TableInfo, TableList
from manaquest.server.protocol.people import Keys
from manaquest.server.refusals import NotFound
from manaquest.server.routing import Call, Routes, Who, download

routes = Routes()


@routes.get("tables")
def every_table(call: Call) -> TableList:
    return TableList(tuple(map(listed_info, call.site.tables.listed())))


@routes.post("tables/joined", Who.ANYONE)
def joined_tables(call: Call, body: Keys) -> TableList:
    """A guest's games: those that their keys still open."""
    tables = call.site.tables
    ids = {id for key in body.keys[: limits.KEYS_OF_A_GUEST] for id in tables.opened_by(key)}
    rows = tables.listed() if ids else []
    return TableList(tuple(listed_info(row) for row in rows if row.id in ids))


@routes.post("tables", most_bytes=limits.DECKS_BYTES)
def create(call: Call, body: NewTable) -> TableInfo:
    site = call.site
    record = site.hall.new_record(set_up(site.library, site.decks, body))
    if not any(place.for_friend for place in record.gathering.plan.places):
        seating.start(record, site.library)
    record.save(site.hall.results)
    return record.info()


@routes.post("tables/import", most_bytes=limits.TABLE_FILE_BYTES)
def bring_in(call: Call, body: bytes) -> TableInfo:
    return import_table(call.site.hall, body).info()


@routes.post("tables/{id}/start")
async def start(call: Call) -> TableInfo:
    await call.site.hall.change(call.path["id"], lambda at: seating.start(at, call.site.library))
    return await _info(call)


@routes.post("tables/{id}/restart")
async def restart(call: Call) -> TableInfo:
    await call.site.hall.change(call.path["id"], lambda at: seating.restart(at, call.site.library))
    return await _info(call)


@routes.post("tables/{id}/next")
async def play_next(call: Call) -> TableInfo:
    library, hall = call.site.library, call.site.hall
    await hall.change(call.path["id"], lambda at: seating.play_next(at, library, hall))
    return await _info(call)


@routes.get("tables/{id}/export")
async def export(call: Call) -> Response:
    def as_file(session: Session) -> Response:
        name = f"{session.record.info().title[:80]}.manaquest.json"
        return download(export_table(session.record), name, "application/json")

    return await call.site.hall.call(call.path["id"], as_file)


@routes.get("tables/{id}/report")
async def bug_report(call: Call) -> Response:
    def report(session: Session) -> bytes | None:
        return session.record.game.bug_report() if session.record.game else None

    if (found := await call.site.hall.call(call.path["id"], report)) is None:
        raise NotFound("Nothing has gone wrong in this game, so there is no report.")
    return download(found, "manaquest-bug-report.json", "application/json")


@routes.delete("tables/{id}")
async def delete(call: Call) -> None:
    def end(session: Session) -> None:
        if not call.site.tables.delete(call.path["id"]):
            raise NotFound("There is no such game. It may have been deleted.")
        session.end("The host has deleted this game.")

    await call.site.hall.call(call.path["id"], end)


async def _info(call: Call) -> TableInfo:
    return await call.site.hall.call(call.path["id"], lambda at: at.record.info())
