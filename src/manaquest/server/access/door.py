"""The side door, by which a browser on the host's own machine gets the host's key.

No request to the game's port can prove where it comes from, since a proxy's requests come from
loopback too. So the page asks a second port, which is on loopback, is drawn at each start, and is
forwarded by no proxy. Only a page of this server may read the answer.
"""

from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from manaquest.server.access.addresses import name_in


class Door:
    def __init__(self, host_key: str, game_port: int) -> None:
        self.is_open = True
        self._host_key = host_key
        self._origins = {
            f"http://{name}:{game_port}" for name in ("127.0.0.1", "localhost", "[::1]")
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        headers = Request(scope).headers
        origin = headers.get("origin")
        response = PlainTextResponse("This door is not for you.", 403)
        if (
            self.is_open
            and origin in self._origins
            and name_in(headers.get("host", "")) == "127.0.0.1"
        ):
            allowed = {"Access-Control-Allow-Origin": origin, "Cache-Control": "no-store"}
            response = PlainTextResponse(self._host_key, headers=allowed)
        return await response(scope, receive, send)
