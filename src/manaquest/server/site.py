"""All that one running server has, for its routes to use."""

from pathlib import Path

from manaquest.library.library import Library
from manaquest.server.keys import host_key
from manaquest.storage.versions import open_store


class Site:
    def __init__(self, folder: Path) -> None:
        self.store = open_store(folder)
        self.library = Library(folder)
        self.host_key = host_key(folder)

    def close(self) -> None:
        self.store.close()
