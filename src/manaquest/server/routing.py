"""Routes as plain functions: a typed body in, a struct out, and a `Problem` when they refuse.

>>> routes = Routes()
>>> @routes.post("decks/{id}/name")
... def rename(call: Call, body: str) -> None:
...     '''Answers 204. Only the host may call it.'''
"""

import asyncio
from collections.abc import Callable
from inspect import iscoroutinefunction
from typing import Any, TypeVar, get_type_hints
from urllib.parse import quote

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from manaquest.cards.errors import InputError
from manaquest.server.access.callers import Caller, Who
from manaquest.server.limits import BODY_BYTES, BODY_SECONDS
from manaquest.server.refusals import TooLarge, problem

Handler = TypeVar("Handler", bound=Callable[..., Any])

__all__ = ["Call", "Routes", "Who", "download"]


class Call(Caller):
    """One request, whose key is its bearer token."""

    def __init__(self, request: Request) -> None:
        super().__init__(request, request.headers.get("authorization", "").removeprefix("Bearer "))
        self.request = request
        self.query = request.query_params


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
                    await call.admit(who)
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


def download(content: bytes, name: str, media_type: str) -> Response:
    """A file for the browser to save. Its name may be any text."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=media_type)


async def _read(request: Request, body_type: Any, most_bytes: int) -> object:
    too_large = TooLarge(f"That is too large: the limit is {most_bytes // 1024:,} KB.")
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise InputError("The request did not arrive whole. Try again.") from error
    if body_type is bytes:
        return bytes(body)
    try:
        return msgspec.json.decode(body, type=body_type)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"The request is malformed: {error}.") from error


def _response(value: object) -> Response:
    if isinstance(value, Response):
        return value
    if value is None:
        return Response(status_code=204)
    return Response(msgspec.json.encode(value), media_type="application/json")
