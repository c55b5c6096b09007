"""A campaign's people and characters. Each change answers with the campaign as it then is."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool

from manaquest.cards.errors import InputError
from manaquest.server import limits
from manaquest.server.campaigns import heroes, outings
from manaquest.server.campaigns.fellowships import Fellow, Fellowship
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.campaigns.visits import NOT_IN_IT, Visit
from manaquest.server.protocol import campaigns as m
from manaquest.server.protocol.decks import Decklist
from manaquest.server.refusals import Forbidden
from manaquest.server.routing import Call, Routes, Who

FELLOW = "campaigns/{id}/fellows/{fellow}"
CHARACTER = "campaigns/{id}/characters/{character:int}"

routes = Routes()


@routes.post("campaigns/{id}/fellows", Who.GUEST)
def join(call: Call, body: m.Arriving) -> m.CampaignView:
    """By the invitation. The answer has the friend's own key."""
    visit, arrived = Visit(call), []

    def let_in(saga: Saga) -> Saga:
        if not visit.is_invited(saga):
            raise Forbidden(NOT_IN_IT)
        people = saga.fellowship
        arrived.append(people.returner(body.fellow) if body.fellow else people.newcomer(body.name))
        return replace(saga, fellowship=people.with_fellow(arrived[-1]))

    visit.keeper.change(visit.id, let_in)
    visit.key = arrived[-1].key
    return visit.view()


@routes.delete(FELLOW)
async def remove(call: Call) -> m.CampaignView:
    return await _take_key(call, lambda people, fellow: people.without(fellow.id))


@routes.delete(f"{FELLOW}/key")
async def await_anew(call: Call) -> m.CampaignView:
    """For a friend who has lost their link. The invitation then lets them come back."""
    return await _take_key(call, lambda people, fellow: people.with_fellow(replace(fellow, key="")))


async def _take_key(call: Call, make: Callable[[Fellowship, Fellow], Fellowship]) -> m.CampaignView:
    site, keys = call.site, []

    def take(saga: Saga, _: Fellow) -> Saga:
        fellow = saga.fellowship.fellow(call.path["fellow"])
        if fellow.is_host:
            raise InputError("The host cannot leave a campaign, but can delete it.")
        keys.append(fellow.key)
        return replace(saga, fellowship=make(saga.fellowship, fellow))

    view = await run_in_threadpool(lambda: Visit(call).change(take))
    for table in await run_in_threadpool(site.tables.opened_by, keys[-1]):
        with suppress(InputError):  # Nobody can sit at a table that is damaged or gone.
            await site.hall.change(table, lambda record: outings.shut_out(record, keys[-1]))
    return view


@routes.post("campaigns/{id}/characters", Who.GUEST)
def make_character(call: Call, body: m.NewCharacter) -> m.CampaignView:
    return Visit(call).change(lambda saga, asker: heroes.make(saga, asker, body))


@routes.put(CHARACTER, Who.GUEST)
def change_character(call: Call, body: m.CharacterChange) -> m.CampaignView:
    return Visit(call).change(lambda saga, asker: heroes.change(saga, asker, _id(call), body))


@routes.post(CHARACTER + "/loot/{place:int}", Who.GUEST)
def open_loot(call: Call, body: m.Picking) -> m.CampaignView:
    id, place = _id(call), int(call.path["place"])
    return Visit(call).change(lambda saga, by: heroes.open_loot(saga, by, id, place, body.card))


@routes.post(f"{CHARACTER}/gifts", Who.GUEST)
def give(call: Call, body: m.Gift) -> m.CampaignView:
    library, id = call.site.library, _id(call)
    return Visit(call).change(lambda saga, asker: heroes.give(library, saga, asker, id, body))


@routes.get(f"{CHARACTER}/deck", Who.GUEST)
def workbench(call: Call) -> m.Workbench:
    return heroes.workbench(call.site.library, *Visit(call).load(), _id(call))


@routes.put(f"{CHARACTER}/deck", Who.GUEST, limits.DECKS_BYTES)
def rebuild(call: Call, body: Decklist) -> m.CampaignView:
    library, id = call.site.library, _id(call)
    return Visit(call).change(lambda saga, asker: heroes.rebuild(library, saga, asker, id, body))


def _id(call: Call) -> int:
    return int(call.path["character"])
