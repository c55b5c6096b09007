"""All that one running server has, for its routes to use."""

from pathlib import Path

from manaquest.library.library import Library
from manaquest.server.keys import host_key
from manaquest.server.library.searching import Finder
from manaquest.server.library.syncing import Syncer
from manaquest.storage.decks import DeckStore
from manaquest.storage.versions import open_store


class Site:
    def __init__(self, folder: Path) -> None:
        self.store = open_store(folder)
        self.library = Library(folder)
        self.decks = DeckStore(self.store)
        self.finder = Finder(self.library)
        self.syncer = Syncer(self.library)
        self.host_key = host_key(folder)

    def close(self) -> None:
        self.syncer.close()
        self.store.close()
