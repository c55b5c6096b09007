"""The web application: every route, behind the guard."""

from typing import Final

from starlette.applications import Starlette
from starlette.middleware import Middleware

from manaquest.server.access.guard import Guard
from manaquest.server.routes import (
    campaigns,
    cards,
    catalog,
    characters,
    decks,
    generator,
    league_play,
    leagues,
    network,
    pages,
    people,
    pictures,
    play,
    printing,
    studio,
    tables,
)
from manaquest.server.site import Site

SUBJECTS: Final = (
    pages,
    network,
    catalog,
    tables,
    people,
    pictures,
    play,
    cards,
    decks,
    campaigns,
    characters,
    leagues,
    league_play,
    generator,
    studio,
    printing,
)


def make_app(site: Site) -> Starlette:
    app = Starlette(
        routes=[route for subject in SUBJECTS for route in subject.routes.all],
        middleware=[Middleware(Guard, site.network)],
    )
    app.state.site = site
    return app
