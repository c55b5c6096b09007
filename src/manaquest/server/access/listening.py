"""One listening socket, served until it is closed."""

import asyncio
import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from manaquest.cards.errors import InputError
from manaquest.server import limits


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        bound = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "perhaps by another Manaquest. Stop that, or choose a port with --port."
            raise InputError(f"Port {port} is in use, {advice}") from error
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host}, port {port}: {reason}.") from error
    except (UnicodeError, TypeError) as error:
        raise InputError(f'Cannot listen on "{host}": it is no name or address.') from error
    # Connections inherit this. Without it, a small answer can wait 40 ms for an acknowledgement.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


class Listener(uvicorn.Server):
    """Several may run in one event loop, so none of them handles signals."""

    def __init__(self, app: ASGIApp, bound: socket.socket, *, compress: bool = True) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_level="warning",
            server_header=False,
            date_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_per_message_deflate=compress,
            ws_max_size=limits.MESSAGE_BYTES,
            limit_concurrency=limits.CONNECTIONS,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.address: str = bound.getsockname()[0]
        self.port: int = bound.getsockname()[1]
        self._closing = asyncio.Event()
        self._serving = asyncio.create_task(self.serve([bound]))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def main_loop(self) -> None:
        """Uvicorn's own wakes ten times a second, all evening."""
        await self._closing.wait()

    async def close(self) -> None:
        self._closing.set()
        await self._serving
