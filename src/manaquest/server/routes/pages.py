"""The client's page and files, and the health check."""

from pathlib import Path
from typing import Final

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from manaquest.server.routing import Routes

STATIC: Final = Path(__file__).parents[1] / "static"


async def page(_: Request) -> Response:
    if not (STATIC / "index.html").exists():
        return PlainTextResponse("The client is not built. Run `make client`.", 503)
    return FileResponse(STATIC / "index.html")


async def health(_: Request) -> Response:
    return PlainTextResponse("ok")


routes = Routes()
routes.all += [
    Route("/", page),
    Route("/healthz", health),
    Mount("/assets", StaticFiles(directory=STATIC / "assets", check_dir=False)),
]
