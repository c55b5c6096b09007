"""A real server and a real browser. Whatever is missing fails the tests; none is skipped."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import DESKTOP, PATIENCE_MS, Player

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_healthy(url, process):
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        try:
            httpx.get(f"{url}healthz", trust_env=False).raise_for_status()
        except httpx.TransportError:
            time.sleep(0.1)
        else:
            return
    pytest.fail("the server did not start")


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The address of `manaquest serve`, running on a data folder of its own."""
    if not (ROOT / "src/manaquest/server/static/index.html").exists():
        pytest.fail("the client is not built: run `make client`")
    port = free_port()
    command = [Path(sys.executable).with_name("manaquest"), "serve", "--port", str(port)]
    environment = {**os.environ, "MANAQUEST_HOME": str(tmp_path_factory.mktemp("served"))}
    with subprocess.Popen([*command, "--no-browser"], env=environment) as process:
        try:
            url = f"http://127.0.0.1:{port}/"
            wait_until_healthy(url, process)
            yield url
        finally:
            process.terminate()


@pytest.fixture(scope="package")
def browser():
    """Chromium from PATH, or else Playwright's own."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture
def sit(browser, server):
    """Opens a fresh browser profile. A script error or a breach of the CSP fails the test."""
    players = []

    def open_page(screen=DESKTOP, **options):
        players.append(Player(browser, server, screen, **options))
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(sit):
    return sit()
