"""The application in this process, on the test's own data folder."""

from contextlib import closing

import pytest
from starlette.testclient import TestClient

from manaquest.server.app import make_app
from manaquest.server.site import Site


@pytest.fixture
def site(home):
    with closing(Site(home)) as site:
        yield site


@pytest.fixture
def stranger(site):
    """An HTTP client with no key."""
    with TestClient(make_app(site), base_url="http://127.0.0.1") as client:
        yield client


@pytest.fixture
def host(site, stranger):
    """An HTTP client with the host's key."""
    client = TestClient(stranger.app, "http://127.0.0.1")
    client.portal = stranger.portal  # One event loop, as in a real server.
    client.headers["Authorization"] = f"Bearer {site.host_key}"
    return client
