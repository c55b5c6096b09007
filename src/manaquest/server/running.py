"""Listening on a port until the server is stopped."""

import errno
import socket
from collections.abc import Callable
from contextlib import closing

import uvicorn

from manaquest.cards.errors import InputError
from manaquest.library.folders import data_folder
from manaquest.server.app import make_app
from manaquest.server.site import Site


def run(host: str, port: int, ready: Callable[[str], None]) -> None:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use. Choose another with --port.") from error
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    with listener, closing(Site(data_folder())) as site:
        ready(f"http://127.0.0.1:{listener.getsockname()[1]}/#/host/{site.host_key}")
        uvicorn.Server(uvicorn.Config(make_app(site), log_level="warning")).run([listener])
