"""One request to a campaign: who makes it, and what they are shown afterwards."""

from collections.abc import Callable
from typing import Final

from manaquest.server.access.callers import Caller
from manaquest.server.access.keys import same_key
from manaquest.server.campaigns.fellowships import Fellow
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.campaigns.views import campaign_view
from manaquest.server.hosting.gatherings import HOST
from manaquest.server.protocol.campaigns import CampaignView
from manaquest.server.refusals import Forbidden

NOT_IN_IT: Final = "You are not in this campaign. Ask its host for the invitation."


class Visit:
    """Blocks. A stranger is refused before the campaign is read."""

    def __init__(self, caller: Caller, id: str = "") -> None:
        self.id, self.keeper = id or caller.path["id"], caller.site.campaigns
        self.key, self._is_host = caller.key, caller.is_host
        if not caller.is_host and self.keeper.stored.opened_by(caller.key) != self.id:
            raise Forbidden(NOT_IN_IT)

    def load(self) -> tuple[Saga, Fellow]:
        saga = self.keeper.load(self.id)
        return saga, self._asker(saga)

    def change(self, make: Callable[[Saga, Fellow], Saga]) -> CampaignView:
        self.keeper.change(self.id, lambda saga: make(saga, self._asker(saga)))
        return self.view()

    def view(self) -> CampaignView:
        """The stamp is read first, so that it is never newer than what it comes with."""
        stamp, saga = self.keeper.stored.stamp(self.id), self.keeper.load(self.id)
        return campaign_view(saga, None if self.is_invited(saga) else self._asker(saga), stamp)

    def is_invited(self, saga: Saga) -> bool:
        return same_key(self.key, saga.fellowship.invitation)

    def _asker(self, saga: Saga) -> Fellow:
        fellowship = saga.fellowship
        fellow = fellowship.fellow(HOST) if self._is_host else fellowship.bearer_of(self.key)
        if fellow is None:
            raise Forbidden(NOT_IN_IT)
        return fellow
