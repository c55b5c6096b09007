"""A real server on loopback, in a thread of this process, on the test's own data folder."""

from contextlib import ExitStack, closing
from random import Random
from types import SimpleNamespace

import pytest
from anyio.from_thread import start_blocking_portal

from manaquest.server.access.listening import bind
from manaquest.server.access.network import Options
from manaquest.server.hosting import seating
from manaquest.server.running import serving
from manaquest.server.site import Site
from tests.support.remote import Remote
from tests.support.served import FRIENDS_ADDRESS, client_of


class Server:
    """It can be started again on the same folder, and its clients are closed with it."""

    def __init__(self, home):
        self.home = home
        self._running = ExitStack()

    def start(self, **options):
        self.stop()
        hold = self._running.enter_context
        self.site = hold(closing(Site(self.home, Options(lan_address=FRIENDS_ADDRESS, **options))))
        self.loop = hold(start_blocking_portal())
        hold(self.loop.wrap_async_context_manager(serving(self.site, hold(bind("127.0.0.1", 0)))))
        self.url = self.site.network.own_url
        self.host = self.client(self.site.host_key)

    def stop(self):
        self._running.close()

    def client(self, key=""):
        return self._running.enter_context(client_of(self.url, key))

    def sit(self, table, key=None, **options):
        """A socket at a table: the host's, unless a key is given."""
        key = self.site.host_key if key is None else key
        return self._running.enter_context(Remote(self.url, table, key, **options))

    def people(self, table):
        return self.host.get(f"/api/tables/{table}/people").json()

    def join(self, table, name, seat=None, **more):
        """The response to following the table's invitation."""
        invited = self.client(self.people(table)["invitation"])
        return invited.post("/api/invitation", json={"name": name, "seat": seat, **more})


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """A game that names no seed goes the same way in each run."""
    monkeypatch.setattr(seating, "secrets", SimpleNamespace(randbits=Random(1).getrandbits))


@pytest.fixture
def server(home):
    server = Server(home)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def site(server):
    return server.site


@pytest.fixture
def stranger(server):
    """An HTTP client with no key."""
    return server.client()


@pytest.fixture
def host(server):
    """An HTTP client with the host's key."""
    return server.host
