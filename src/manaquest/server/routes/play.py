"""A table's WebSocket. The key is its second subprotocol, which keeps it out of proxies' logs."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from manaquest.cards.errors import InputError
from manaquest.server import limits
from manaquest.server.access.callers import Caller, Who
from manaquest.server.hosting.sessions import Session, SetBack, Viewer, refuse
from manaquest.server.protocol.play import ClientMessage
from manaquest.server.refusals import TooMany
from manaquest.server.routing import Routes

SUBPROTOCOL: Final = "manaquest"
_decode: Final = msgspec.json.Decoder(ClientMessage).decode
log: Final = logging.getLogger(__name__)


class Outbox:
    """What is yet to be sent, so that a slow reader holds up nobody. One far behind is dropped."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._loop = asyncio.get_running_loop()
        self._queue: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._unsent = 0
        self.sending = asyncio.create_task(self._send_all())

    def send(self, message: bytes) -> None:
        self._loop.call_soon_threadsafe(self._put, message)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._queue.put_nowait, None)

    def _put(self, message: bytes) -> None:
        if self._unsent > limits.UNSENT_BYTES:
            self.sending.cancel()
        else:
            self._unsent += len(message)
            self._queue.put_nowait(message)

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The other end has gone.
            while (message := await self._queue.get()) is not None:
                await self._socket.send_text(message.decode())
                self._unsent -= len(message)
            await self._socket.close()


async def play(socket: WebSocket) -> None:
    offered = socket.scope.get("subprotocols", [])
    caller = Caller(socket, offered[1] if len(offered) > 1 else "")
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in offered else None)
    hall, outbox = caller.site.hall, Outbox(socket)
    hall.sockets += 1
    try:
        await _sit(socket, caller, outbox)
    except InputError as error:
        await _turn_away(outbox, str(error))
    except Exception:
        log.exception("Table %s cannot be shown.", caller.path["id"])
        await _turn_away(outbox, "Something went wrong in showing this game. Its save is kept.")
    finally:
        hall.sockets -= 1
        outbox.sending.cancel()


async def _sit(socket: WebSocket, caller: Caller, outbox: Outbox) -> None:
    hall, id = caller.site.hall, caller.path["id"]
    if hall.sockets > limits.SOCKETS:
        raise TooMany(f"This server is full: it has {limits.SOCKETS} connections. Try later.")
    await caller.admit(Who.SEATED)
    viewer = await hall.call(id, lambda at: at.attach(outbox, caller.person_at(at.record).id))
    listening = asyncio.create_task(_listen(socket, caller, viewer))
    try:
        await asyncio.wait([listening, outbox.sending], return_when=asyncio.FIRST_COMPLETED)
        if listening.done():
            listening.result()
    finally:
        listening.cancel()
        await hall.call(id, lambda at: at.detach(viewer))


async def _listen(socket: WebSocket, caller: Caller, viewer: Viewer) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive":
        try:
            if not caller.site.messages.allows(viewer.key):
                raise TooMany("That is too many messages at once. Wait a moment.")
            message = _read(frame.get("text") or "")
            answer = partial(
                Session.receive, viewer=viewer, message=message, library=caller.site.library
            )
            await caller.site.hall.call(caller.path["id"], answer)
        except SetBack:
            pass  # The whole table has been told.
        except InputError as error:
            refuse(viewer.line, str(error))
            await asyncio.sleep(0)  # A flood of bad messages must not hold the event loop.


def _read(text: str) -> ClientMessage:
    try:
        message: ClientMessage = _decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The message is malformed: {error}.") from error
    return message


async def _turn_away(outbox: Outbox, text: str) -> None:
    refuse(outbox, text, gone=True)
    await asyncio.wait([outbox.sending], timeout=limits.BODY_SECONDS)


routes = Routes()
routes.all.append(WebSocketRoute("/api/tables/{id}/play", play))
