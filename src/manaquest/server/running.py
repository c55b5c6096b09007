"""A server's life, from taking its port to being stopped."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from importlib import import_module

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import load_phrases
from manaquest.library.folders import data_folder
from manaquest.server.access.listening import bind
from manaquest.server.access.network import Network, Options
from manaquest.server.app import make_app
from manaquest.server.routes.network import OPEN_TO_FRIENDS
from manaquest.server.site import Site

Ready = Callable[[str, Network], None]
"""Is given the host's link."""


def run(options: Options, ready: Ready) -> None:
    """Returns on Ctrl+C or SIGTERM."""
    with bind(options.host, options.port) as bound, closing(Site(data_folder(), options)) as site:
        load_phrases()
        _tune_interpreter()
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_serve(site, bound, ready))


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        loop: asyncio.AbstractEventLoop = import_module("uvloop").new_event_loop()
    except ImportError:  # There is none for Windows.
        return asyncio.new_event_loop()
    return loop


def _tune_interpreter() -> None:
    # The event loop and the store give up the GIL at every call, and must soon have it back.
    sys.setswitchinterval(0.001)
    # A collection stops every table, so the young ones are kept small and the full ones rare.
    gc.freeze()
    gc.set_threshold(700, 5, 200)


async def _serve(site: Site, bound: socket.socket, ready: Ready) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()

    def stop(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # A second one ends it at once.
        loop.call_soon_threadsafe(stopping.set)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    async with serving(site, bound):
        url = site.network.options.public_url or site.network.own_url
        ready(f"{url}#/host/{site.host_key}", site.network)
        await stopping.wait()


@asynccontextmanager
async def serving(site: Site, bound: socket.socket) -> AsyncIterator[None]:
    site.network.start(make_app(site), bound, site.host_key)
    sweeping = asyncio.create_task(site.hall.keep_sweeping())
    try:
        if site.settings.get(OPEN_TO_FRIENDS):
            with suppress(InputError):  # With no network today, the host can still play alone.
                site.network.open()
        yield
    finally:
        sweeping.cancel()
        await site.network.stop()
