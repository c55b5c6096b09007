"""Who the browser is to this server, how full it is, and opening it to friends."""

from typing import Final

from starlette.concurrency import run_in_threadpool

from manaquest.server.protocol.people import Opening, Reach, Status, Visit
from manaquest.server.routing import Call, Routes, Who

OPEN_TO_FRIENDS: Final = "open to friends"
"""The setting that lets friends find their seats again after a restart."""

routes = Routes()


@routes.get("visit", Who.ANYONE)
async def visit(call: Call) -> Visit:
    return Visit(call.is_host, call.site.network.door_port)


@routes.get("status")
async def status(call: Call) -> Status:
    hall = call.site.hall
    return Status(await run_in_threadpool(hall.tables.count), hall.in_memory, hall.sockets)


@routes.get("network")
async def reach(call: Call) -> Reach:
    return call.site.network.reach()


@routes.put("network")
async def open_or_close(call: Call, body: Opening) -> Reach:
    site = call.site
    if body.open:
        site.network.open()
    else:
        await site.network.close()
    await run_in_threadpool(site.settings.set, OPEN_TO_FRIENDS, "yes" if body.open else "")
    return site.network.reach()
