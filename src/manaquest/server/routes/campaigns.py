"""Starting, listing, exporting and deleting campaigns, and trying a stage."""

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from manaquest.server import limits
from manaquest.server.campaigns import heroes, outings, sagas, starting
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.campaigns.visits import CampaignVisit
from manaquest.server.protocol import campaigns as m
from manaquest.server.protocol.people import Keys
from manaquest.server.refusals import NotFound
from manaquest.server.routing import Call, Routes, Who, download
from manaquest.server.series.fellowships import Fellow
from manaquest.server.series.keeping import until_not_overtaken

routes = Routes()


@routes.get("campaigns")
def every_campaign(call: Call) -> m.CampaignList:
    return m.CampaignList(tuple(call.site.campaigns.listed()))


@routes.post("campaigns/joined", Who.ANYONE)
def joined_campaigns(call: Call, body: Keys) -> m.CampaignList:
    """A guest's campaigns: those that their keys still open."""
    return m.CampaignList(tuple(call.site.campaigns.opened_by(body.keys)))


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
    return CampaignVisit(call, saga.id).add(saga)


@routes.get("campaigns/{id}", Who.GUEST)
def look(call: Call) -> m.CampaignView | None:
    return CampaignVisit(call).view_unless(call.query.get("seen"))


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

    return CampaignVisit(call).change(make)


@routes.post("campaigns/{id}/attempts", Who.GUEST)
def set_out(call: Call, body: m.SettingOut) -> m.CampaignView:
    site, visit = call.site, CampaignVisit(call)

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
    saga, asker = await run_in_threadpool(lambda: CampaignVisit(call).load())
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
    await CampaignVisit(call).delete()
