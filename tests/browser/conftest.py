"""A real server and a real browser. Whatever is missing fails the tests; none is skipped."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.ensure_chromium import chromium_on_path
from tests.browser.player import DESKTOP, PATIENCE_MS, Player
from tests.support.served import Served

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    """`manaquest serve`, running on a data folder of its own."""
    if not (ROOT / "src/manaquest/server/static/index.html").exists():
        pytest.fail("the client is not built: run `make client`")
    with Served(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def server(served):
    """The server's URL, which has the host's `key` too."""
    return served.url


@pytest.fixture(scope="package")
def browser():
    """Chromium from PATH, or else Playwright's own."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET)


@pytest.fixture
def sit(browser, server):
    """Opens a fresh browser profile, which has the host's key unless `host` is False.

    A script error or a breach of the CSP fails the test.
    """
    players = []

    def open_page(screen=DESKTOP, host=True, **options):
        players.append(Player(browser, server, screen, **options))
        if host:
            players[-1].page.add_init_script(f"localStorage['manaquest.host'] = '{server.key}'")
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(sit):
    return sit()
