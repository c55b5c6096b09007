"""How `steady` plays each format. A module here has the format's name, and a `PLAYBOOK`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from manaquest.bots.steady.playbooks.playbook import Playbook


@cache
def playbook_of(format: str) -> Playbook:
    """A format that has no module here is played as an ordinary game."""
    name = format.replace("-", "_")
    if not name.isidentifier() or not find_spec(f"{__name__}.{name}"):
        return Playbook()
    found: Playbook = import_module(f"{__name__}.{name}").PLAYBOOK
    return found
