"""Where the server listens: on loopback, and on the local network once friends are invited."""

import asyncio
import socket
from dataclasses import dataclass
from typing import Final

from starlette.types import ASGIApp

from manaquest.cards.errors import InputError
from manaquest.server.access import addresses
from manaquest.server.access.addresses import PublicUrl, bracketed
from manaquest.server.access.door import Door
from manaquest.server.access.listening import Listener, bind
from manaquest.server.protocol.people import Reach

EVERY_ADDRESS: Final = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Options:
    """The flags of `manaquest serve`."""

    host: str = "127.0.0.1"
    port: int = 0
    public_url: PublicUrl | None = None
    lan_address: str | None = None
    key_only: bool = False


class Network:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.names = addresses.machine_names() | {options.host.lower()}
        if options.public_url:
            self.names.add(options.public_url.name)
        self._app: ASGIApp | None = None
        self._address, self._port = options.host, options.port
        self._lasting: list[Listener] = []
        self._for_friends: list[Listener] = []
        self._door: tuple[Door, int] | None = None

    def start(self, app: ASGIApp, bound: socket.socket, host_key: str) -> None:
        local = addresses.is_loopback(bound.getsockname()[0]) and not self.options.public_url
        main = Listener(app, bound, compress=not local)
        self._app, self._address, self._port = app, main.address, main.port
        self._lasting.append(main)
        if not (self._is_fixed or self.options.key_only):
            door = Door(host_key, main.port)
            self._lasting.append(Listener(door, bind("127.0.0.1", 0)))
            self._door = door, self._lasting[-1].port

    async def stop(self) -> None:
        await asyncio.gather(*(each.close() for each in self._lasting + self._for_friends))

    @property
    def door_port(self) -> int | None:
        """None unless the server is private."""
        return self._door[1] if self._door else None

    def shut_door(self) -> None:
        """Once others are let in, only the host's link makes a host, until the next start."""
        if self._door:
            self._door[0].is_open = False
            self._door = None

    @property
    def own_url(self) -> str:
        """Where a browser on this machine finds the server."""
        return self._url("127.0.0.1" if self._address in EVERY_ADDRESS else self._address)

    def reach(self) -> Reach:
        if self.options.public_url:
            return Reach((str(self.options.public_url),), fixed=True)
        if self._address in EVERY_ADDRESS:
            found = self._lan_addresses()
        else:
            found = [self._address] if self._is_fixed else [e.address for e in self._for_friends]
        return Reach(tuple(map(self._url, found)), fixed=self._is_fixed)

    def open(self) -> None:
        """Listen on the local network too, at the same port."""
        if self._is_fixed or self._app is None:
            return
        failure = InputError("This computer is on no local network. Connect it, and try again.")
        listening = {self._address, *(each.address for each in self._for_friends)}
        for address in self._lan_addresses():
            try:
                if address not in listening:
                    self._for_friends.append(Listener(self._app, bind(address, self._port)))
            except InputError as error:
                failure = error
        if not self._for_friends:
            raise failure
        self.shut_door()

    async def close(self) -> None:
        """Undo `open`, and drop whoever came that way."""
        closing, self._for_friends = self._for_friends, []
        await asyncio.gather(*(each.close() for each in closing))

    @property
    def _is_fixed(self) -> bool:
        """Whether the command line has said how friends come."""
        return bool(self.options.public_url) or not addresses.is_loopback(self._address)

    def _lan_addresses(self) -> list[str]:
        chosen = self.options.lan_address
        return [chosen] if chosen else addresses.network_addresses()

    def _url(self, address: str) -> str:
        return f"http://{bracketed(address)}:{self._port}/"
