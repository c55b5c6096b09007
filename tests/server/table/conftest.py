from types import SimpleNamespace

import pytest

from manaquest.formats.catalogue import Entrant, offering
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.server.table import Table
from tests.server.table.party import ANN, Evening
from tests.support.story import duel


@pytest.fixture
def scene():
    """A table in A's first main phase. Unless members are given, Ann hosts it and plays A."""

    def set_up(*sides, members=(ANN,)):
        state = duel(*sides, rules=offering("duel").rules).match.checkpoint
        arrangement = SimpleNamespace(title="Scene", new_state=lambda *_: state)
        return Evening(Table.create("duel", arrangement, 1, members))

    return set_up


@pytest.fixture(scope="session")
def game():
    """A whole game of built-in decks, from its start."""
    library = Library()

    def start(format, *members, decks=("fire-mage", "paladin"), seed=1, **house_rules):
        offered = offering(format)
        dealt = [load_deck(library, deck) if isinstance(deck, str) else deck for deck in decks]
        entrants = [Entrant(name, deck) for name, deck in zip("ABCDEF", dealt, strict=False)]
        arrangement = offered.arrange(library, offered.default_content, entrants, house_rules)
        return Evening(Table.create(format, arrangement, seed, members or (ANN,)))

    return start
