"""`manaquest serve` in a process of its own, which listens on loopback addresses only."""

import os
import subprocess
import sys

import httpx

from manaquest.library.card_data.services import Service

FRIENDS_ADDRESS = "127.0.0.2" if sys.platform == "linux" else "::1"
"""Stands for the machine's address on a local network."""

WITH_ONE_SEED = """
from types import SimpleNamespace
from manaquest.cli.main import main
from manaquest.server.hosting import seating
seating.secrets = SimpleNamespace(randbits=lambda _: 1)
raise SystemExit(main())
"""


class Address(str):
    """A server's URL, with the host's `key`."""


class Served:
    """It can reach no card service, unless `environment` names one.

    While it is `seeded`, a game that names no seed goes the same way each time.
    """

    def __init__(self, home, *flags, environment=None, seeded=True):
        self.program = ("-c", WITH_ONE_SEED) if seeded else ("-m", "manaquest")
        self.home, self.flags, self.port = home, flags, 0
        offline = {f"MANAQUEST_{service.name}_URL": "offline" for service in Service}
        self.environment = {**offline, **(environment or {}), "MANAQUEST_HOME": str(home)}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """The first start takes any free port, and later ones take that again."""
        command = [sys.executable, *self.program, "serve", "--no-browser", *self.flags]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), "--lan-address", FRIENDS_ADDRESS],
            env=os.environ | self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        words = self.process.stdout.readline().split()
        assert words, "the server did not start"
        self.link = words[-1]
        url, _, self.key = self.link.partition("#/host/")
        self.url = Address(url)
        self.url.key = self.key
        if "--public-url" in self.flags:
            url = self.process.stdout.readline().split()[-1]
        self.port = httpx.URL(url).port

    def kill(self):
        """With no warning, as a crash would."""
        self.process.kill()
        self.process.communicate()

    def client(self):
        """An HTTP client of the host's."""
        return client_of(self.url, self.key)


def client_of(url, key=""):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    # There is no TLS here, and loading the certificates takes longer than most tests.
    return httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60, verify=False)
