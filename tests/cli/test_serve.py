import os
import signal
import socket
import subprocess
import sys

import pytest

from tests.support.served import Served, client_of


def test_a_port_in_use_is_one_plain_message_and_exit_2(cli, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, out, err = cli("serve", "--port", port, "--no-browser")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"Port {port} is in use")
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--port", "70000"], "70000"),
        (["--public-url", "games.example"], '"games.example" is no address such as'),
        (["--public-url", "https://games.example:port/"], "is no address such as"),
    ],
)
def test_a_bad_flag_is_one_plain_message_and_exit_2(cli, flags, message):
    code, out, err = cli("serve", *flags)
    assert (code, out, err.count("\n"), message in err) == (2, "", 1, True)


def test_it_prints_the_hosts_link_and_stops_quietly_on_ctrl_c(home):
    with Served(home) as server, client_of(server.url) as stranger, server.client() as host:
        assert stranger.get("/healthz").status_code == 200
        assert host.get("/api/visit").json()["host"]
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0


def test_it_opens_the_browser_at_the_hosts_link(home, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o700)
    command = [sys.executable, "-m", "manaquest", "serve", "--port", "0"]
    environment = {**os.environ, "BROWSER": str(browser)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        opened = next(line for line in server.stdout if line.startswith("opened"))
        server.terminate()
    assert opened.endswith(f"/#/host/{(home / 'host.key').read_text()}")
