"""Routes as plain functions: a typed body in, a struct out, and a `Problem` when they refuse.

>>> routes = Routes()
>>> @routes.post("decks/{id}/name")
... def rename(call: Call, body: str) -> None:
...     '''Answers 204. Only the host may call it.'''
"""

from collections.abc import Callable
from enum import Enum, auto
from inspect import iscoroutinefunction
from typing import Any, Final, TypeVar, get_type_hints
from urllib.parse import quote

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from manaquest.cards.errors import InputError
from manaquest.server.keys import same_key
from manaquest.server.protocol.lobby import Problem
from manaquest.server.refusals import Forbidden, Refused, TooLarge
from manaquest.server.site import Site
from manaquest.storage.store import StoreError

Handler = TypeVar("Handler", bound=Callable[..., Any])

BODY_BYTES: Final = 256 * 1024


class Who(Enum):
    """Who may call a route."""

    HOST = auto()
    GUEST = auto()
    """The host, and whoever holds a seat's key or an invitation."""
    ANYONE = auto()


class Call:
    """One request. `key` is the bearer token that came with it, or empty."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.path: dict[str, str] = request.path_params
        self.query = request.query_params
        self.key = request.headers.get("authorization", "").removeprefix("Bearer ")
        self.is_host = same_key(self.key, self.site.host_key)


class Routes:
    """The routes of one subject, under `api/`.

    A handler takes a `Call`, and a `body` if it wants one: JSON of that type, or `bytes`. It gives
    a value to send as JSON, a `Response`, or None. One that is not `async` runs in a thread.
    """

    def __init__(self) -> None:
        self.all: list[BaseRoute] = []

    def add(
        self, method: str, path: str, who: Who = Who.HOST, most_bytes: int = BODY_BYTES
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            body_type = get_type_hints(handler).get("body")

            async def endpoint(request: Request) -> Response:
                call = Call(request)
                try:
                    await _admit(call, who)
                    body = [await _read(request, body_type, most_bytes)] if body_type else []
                    if iscoroutinefunction(handler):
                        return _response(await handler(call, *body))
                    return await run_in_threadpool(lambda: _response(handler(call, *body)))
                except InputError as error:
                    return problem(error)

            self.all.append(Route(f"/api/{path}", endpoint, methods=[method]))
            return handler

        return register

    def get(self, path: str, who: Who = Who.HOST) -> Callable[[Handler], Handler]:
        return self.add("GET", path, who)

    def post(
        self, path: str, who: Who = Who.HOST, most_bytes: int = BODY_BYTES
    ) -> Callable[[Handler], Handler]:
        return self.add("POST", path, who, most_bytes)

    def put(
        self, path: str, who: Who = Who.HOST, most_bytes: int = BODY_BYTES
    ) -> Callable[[Handler], Handler]:
        return self.add("PUT", path, who, most_bytes)

    def delete(self, path: str, who: Who = Who.HOST) -> Callable[[Handler], Handler]:
        return self.add("DELETE", path, who)


def problem(error: InputError) -> Response:
    status = error.status if isinstance(error, Refused) else 400
    text = str(error).encode(errors="replace").decode()
    return _response(Problem(text), 507 if isinstance(error, StoreError) else status)


def download(content: bytes, name: str, media_type: str) -> Response:
    """A file for the browser to save. Its name may be any text."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=media_type)


async def _admit(call: Call, who: Who) -> None:
    if who is not Who.ANYONE and not call.is_host:
        raise Forbidden("Only the host may do that. The host's link is printed by `manaquest`.")


async def _read(request: Request, body_type: Any, most_bytes: int) -> object:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise TooLarge(f"That is too large: the limit is {most_bytes // 1024:,} KB.")
    if body_type is bytes:
        return bytes(body)
    try:
        return msgspec.json.decode(body, type=body_type)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"The request is malformed: {error}.") from error


def _response(value: object, status: int = 200) -> Response:
    if isinstance(value, Response):
        return value
    if value is None:
        return Response(status_code=204)
    return Response(msgspec.json.encode(value), status, media_type="application/json")
