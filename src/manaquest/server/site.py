"""All that one running server has, for its routes to use."""

from collections.abc import Callable
from pathlib import Path

from manaquest.library.library import Library
from manaquest.server import limits
from manaquest.server.access.keys import host_key
from manaquest.server.access.network import Network, Options
from manaquest.server.campaigns.keeper import CampaignKeeper
from manaquest.server.generator.workshop import Workshop
from manaquest.server.hosting.hall import Hall
from manaquest.server.leagues.keeper import LeagueKeeper
from manaquest.server.leagues.steward import Steward
from manaquest.server.library.searching import Finder
from manaquest.server.library.syncing import Syncer
from manaquest.server.printouts import Printouts
from manaquest.server.studio.proving import ProvingGround
from manaquest.storage.decks import DeckStore
from manaquest.storage.settings import Settings
from manaquest.storage.tables import TableStore
from manaquest.storage.versions import open_store
from manaquest.studio.desk import Desk


class Site:
    def __init__(self, folder: Path, options: Options | None = None) -> None:
        self.store = open_store(folder)
        self.library = Library(folder)
        self.decks = DeckStore(self.store)
        self.finder = Finder(self.library)
        self.syncer = Syncer(self.library)
        self.workshop = Workshop()
        self.printouts = Printouts()
        self.desk = Desk(self.library)
        self.trials = ProvingGround()
        self.settings = Settings(self.store)
        self.tables = TableStore(self.store)
        self.hall = Hall(self.tables)
        self.guest_lists: list[Callable[[str], object]] = []
        """Each says whether a key is a guest's of a series, which may have no table just now."""
        self.host_key = host_key(folder)
        self.network = Network(options or Options())
        self.requests = limits.Allowance(limits.REQUESTS_A_SECOND, limits.REQUESTS_AT_ONCE)
        self.messages = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self.campaigns = CampaignKeeper(self.store)
        self.leagues = LeagueKeeper(self.store)
        self.steward = Steward(self.leagues, folder)
        for keeper in (self.campaigns, self.leagues):
            self.hall.results[keeper.kind] = keeper.count_result
            self.guest_lists.append(keeper.stored.opened_by)

    def close(self) -> None:
        self.steward.close()
        self.hall.close()
        self.syncer.close()
        self.workshop.close()
        self.trials.close()
        self.store.close()
