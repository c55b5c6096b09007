"""Starting, listing, exporting and deleting campaigns, and trying a stage."""

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from manaquest.server import limits
from manaquest.server.campaigns import heroes, outings, sagas, starting
from manaquest.server.campaigns.fellowships import Fellow
from manaquest.server.campaigns.keeper import GONE, until_not_overtaken
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.campaigns.views import campaign_view
from manaquest.server.campaigns.visits import Visit
from manaquest.server.protocol import campaigns as m
from manaquest.server.protocol.people import Keys
from manaquest.server.refusals import NotFound
from manaquest.server.routing import Call, Routes, Who, download

routes = Routes()


@routes.get("campaigns")
def every_campaign(call: Call) -> m.CampaignList:
    return m.CampaignList(tuple(call.site.campaigns.listed()))


@routes.post("campaigns/joined", Who.ANYONE)
def joined_campaigns(call: Call, body: Keys) -> m.CampaignList:
    """A guest's campaigns: those that their keys still open."""
    keeper = call.site.campaigns
    keys = {keeper.stored.opened_by(key): key for key in body.keys[: limits.KEYS_OF_A_GUEST]}
    own = (replace(each, key=keys[each.id]) for each in keeper.listed() if each.id in keys)
    return m.CampaignList(tuple(own))


@routes.get("campaigns/stories")
def stories(call: Call) -> m.Stories:
    return starting.stories(call.site.library)


@routes.post("campaigns")
def create(call: Call, body: m.NewCampaign) -> m.CampaignView:
    return _added(call, starting.new_saga(call.site.library, call.site.decks, body))


@routes.post("campaigns/import", most_bytes=limits.TABLE_FILE_BYTES)
def bring_in(call: Call, body: bytes) -> m.CampaignView:
    return _added(call, sagas.imported(body))


def _added(call: Call, saga: Saga) -> m.CampaignView:
    campaign_view(saga, None, "")  # One that cannot be shown is not stored.
    call.site.campaigns.save(saga)
    return Visit(call, saga.id).view()


@routes.get("campaigns/{id}", Who.GUEST)
def look(call: Call) -> m.CampaignView | None:
    visit, seen = Visit(call), call.query.get("seen")
    return None if seen and seen == visit.keeper.stored.stamp(visit.id) else visit.view()


@routes.put("campaigns/{id}")
def change(call: Call, body: m.CampaignChange) -> m.CampaignView:
    def make(saga: Saga, host: Fellow) -> Saga:
        people = saga.fellowship
        if body.master is not None:
            people = replace(people, master=body.master and people.fellow(body.master).id)
        if body.name is not None:
            people = people.with_fellow(replace(host, name=people.free_name(body.name, host.id)))
        campaign = replace(saga.campaign, level=body.level or saga.campaign.level)
        return replace(saga, campaign=campaign, fellowship=people)

    return Visit(call).change(make)


@routes.post("campaigns/{id}/attempts", Who.GUEST)
def set_out(call: Call, body: m.SettingOut) -> m.CampaignView:
    site, visit = call.site, Visit(call)

    def lay_table() -> None:
        saga, asker = visit.load()
        heroes.check_leads(saga, asker, "sets out")
        saga, record = outings.set_out(site.library, site.hall, saga, body)
        with site.store.transaction():
            record.save(site.hall.results)
            site.campaigns.save(saga)

    until_not_overtaken(lay_table)
    return visit.view()


@routes.post("campaigns/{id}/attempts/{number:int}/seat", Who.GUEST)
async def come_to_table(call: Call) -> None:
    """After this, a fellow's key opens the attempt's table."""
    saga, asker = await run_in_threadpool(lambda: Visit(call).load())
    if not (table := saga.fellowship.tables.get(int(call.path["number"]))):
        raise NotFound("That encounter's table has been deleted.")
    await call.site.hall.change(table, lambda record: outings.come_in(record, saga, asker))


@routes.get("campaigns/{id}/export")
def export(call: Call) -> Response:
    saga = call.site.campaigns.load(call.path["id"])
    name = f"{saga.campaign.story.title[:80]}.campaign.json"
    return download(sagas.exported(saga), name, "application/json")


@routes.delete("campaigns/{id}")
async def delete(call: Call) -> None:
    stored, id = call.site.campaigns.stored, call.path["id"]
    tables = await run_in_threadpool(stored.tables_of, id)
    if not await run_in_threadpool(stored.delete, id):
        raise NotFound(GONE)
    for table in tables:
        await call.site.hall.call(table, lambda at: at.end("The host has deleted this campaign."))
