"""What every request passes first, so that no other web page can drive or frame the server."""

from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from manaquest.server.access.addresses import is_address, name_in
from manaquest.server.access.network import Network
from manaquest.server.refusals import Forbidden, problem

POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: https://api.scryfall.com https://cards.scryfall.io; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS: Final = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
BEHIND_A_PROXY: Final = "Behind a proxy, start Manaquest with --public-url."


class Guard:
    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app, self._network = app, network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(MutableHeaders(scope=message), scope["path"], message["status"])
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        answer = self._refusal(Headers(scope=scope)) or self._drop_prefix(scope)
        if answer and scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await (answer or self._app)(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> Response | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        name = name_in(host)
        # DNS rebinding needs a name, so any bare address will do.
        if not (is_address(name) or name in self._network.names):
            return problem(Forbidden(f'This server is not called "{name[:80]}". {BEHIND_A_PROXY}'))
        public = self._network.options.public_url
        if origin not in (None, f"http://{host}", f"https://{host}", public and public.origin):
            return problem(Forbidden(f"Another site's page may not do that. {BEHIND_A_PROXY}"))
        return None

    def _drop_prefix(self, scope: Scope) -> Response | None:
        """A proxy may pass the prefix on, or take it off itself."""
        public = self._network.options.public_url
        if public and public.prefix:
            if scope["path"] == public.prefix:
                return RedirectResponse(f"{public.prefix}/")
            if scope["path"].startswith(f"{public.prefix}/"):
                scope["path"] = scope["path"].removeprefix(public.prefix)
        return None

    def _add_headers(self, headers: MutableHeaders, path: str, status: int) -> None:
        door = self._network.door_port
        headers.update(HEADERS)
        usual = POLICY + (f" http://127.0.0.1:{door}" if door else "")
        headers.setdefault("Content-Security-Policy", usual)
        lasts = path.startswith("/assets/") and status < 400  # They are named by their content.
        headers["Cache-Control"] = "max-age=31536000, immutable" if lasts else "no-store"
