"""What each format adds to the table. A module here has the format's name, and a `PRESENTER`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from manaquest.server.table.presenters.presenter import Presenter


@cache
def presenter_of(format: str) -> Presenter:
    """A format that has no module here is shown as an ordinary game."""
    name = format.replace("-", "_")
    if not name.isidentifier() or not find_spec(f"{__name__}.{name}"):
        return Presenter()
    found: Presenter = import_module(f"{__name__}.{name}").PRESENTER
    return found
