"""The card library: searching it, and syncing it."""

from manaquest.library.card_data.services import Service
from manaquest.library.text_files import LARGEST_FILE
from manaquest.server.protocol.library import Found, LibraryState, SearchRequest, SyncRequest
from manaquest.server.routing import Call, Routes, Who

routes = Routes()


@routes.post("cards/search", Who.GUEST, LARGEST_FILE)
def search(call: Call, body: SearchRequest) -> Found:
    return call.site.finder.find(body)


@routes.get("cards/library", Who.GUEST)
def library(call: Call) -> LibraryState:
    return call.site.syncer.state(for_host=call.is_host)


@routes.post("cards/sync")
def sync(call: Call, body: SyncRequest) -> LibraryState:
    call.site.syncer.start(Service(body.source))
    return library(call)
