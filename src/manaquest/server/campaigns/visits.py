"""One request to a campaign."""

from manaquest.server.access.callers import Caller
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.campaigns.views import campaign_view
from manaquest.server.protocol.campaigns import CampaignView
from manaquest.server.series.fellowships import Fellow
from manaquest.server.series.visits import Visit


class CampaignVisit(Visit[Saga, CampaignView]):
    def __init__(self, caller: Caller, id: str = "") -> None:
        super().__init__(caller, caller.site.campaigns, id)

    def shown(self, series: Saga, asker: Fellow | None, stamp: str) -> CampaignView:
        return campaign_view(series, asker, stamp)
