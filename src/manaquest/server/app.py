"""The web application: every route, behind the guard."""

from typing import Final

from starlette.applications import Starlette

from manaquest.server.routes import cards, decks, pages
from manaquest.server.site import Site

SUBJECTS: Final = (pages, cards, decks)


def make_app(site: Site) -> Starlette:
    app = Starlette(routes=[route for subject in SUBJECTS for route in subject.routes.all])
    app.state.site = site
    return app
