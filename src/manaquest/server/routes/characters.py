"""A campaign's people and characters. Each change answers with the campaign as it then is."""

from starlette.concurrency import run_in_threadpool

from manaquest.server import limits
from manaquest.server.campaigns import heroes
from manaquest.server.campaigns.visits import CampaignVisit
from manaquest.server.protocol import campaigns as m
from manaquest.server.protocol.decks import Decklist
from manaquest.server.protocol.series import Arriving, Workbench
from manaquest.server.routing import Call, Routes, Who

FELLOW = "campaigns/{id}/fellows/{fellow}"
CHARACTER = "campaigns/{id}/characters/{character:int}"

routes = Routes()


@routes.post("campaigns/{id}/fellows", Who.GUEST)
def join(call: Call, body: Arriving) -> m.CampaignView:
    return CampaignVisit(call).join(body)


@routes.delete(FELLOW)
async def remove(call: Call) -> m.CampaignView:
    visit = CampaignVisit(call)
    await visit.remove(call.path["fellow"])
    return await run_in_threadpool(visit.view)


@routes.delete(f"{FELLOW}/key")
async def await_anew(call: Call) -> m.CampaignView:
    visit = CampaignVisit(call)
    await visit.await_anew(call.path["fellow"])
    return await run_in_threadpool(visit.view)


@routes.post("campaigns/{id}/characters", Who.GUEST)
def make_character(call: Call, body: m.NewCharacter) -> m.CampaignView:
    return CampaignVisit(call).change(lambda saga, asker: heroes.make(saga, asker, body))


@routes.put(CHARACTER, Who.GUEST)
def change_character(call: Call, body: m.CharacterChange) -> m.CampaignView:
    return CampaignVisit(call).change(
        lambda saga, asker: heroes.change(saga, asker, _id(call), body)
    )


@routes.post(CHARACTER + "/loot/{place:int}", Who.GUEST)
def open_loot(call: Call, body: m.Picking) -> m.CampaignView:
    id, place = _id(call), int(call.path["place"])
    return CampaignVisit(call).change(
        lambda saga, by: heroes.open_loot(saga, by, id, place, body.card)
    )


@routes.post(f"{CHARACTER}/gifts", Who.GUEST)
def give(call: Call, body: m.Gift) -> m.CampaignView:
    library, id = call.site.library, _id(call)
    return CampaignVisit(call).change(
        lambda saga, asker: heroes.give(library, saga, asker, id, body)
    )


@routes.get(f"{CHARACTER}/deck", Who.GUEST)
def workbench(call: Call) -> Workbench:
    return heroes.workbench(call.site.library, *CampaignVisit(call).load(), _id(call))


@routes.put(f"{CHARACTER}/deck", Who.GUEST, limits.DECKS_BYTES)
def rebuild(call: Call, body: Decklist) -> m.CampaignView:
    library, id = call.site.library, _id(call)
    return CampaignVisit(call).change(
        lambda saga, asker: heroes.rebuild(library, saga, asker, id, body)
    )


def _id(call: Call) -> int:
    return int(call.path["character"])
