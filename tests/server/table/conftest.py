from types import SimpleNamespace

import pytest

from manaquest.formats.catalogue import Entrant, offering
from manaquest.library.decks import parse_deck
from manaquest.library.library import Library
from manaquest.server.table import Table
from tests.server.table.party import ANN, Evening
from tests.support.story import duel

MAGE = """3 Cinderwick Apprentice
2 Bellows Scamp
2 Ashwing Fledgling
3 Spark of Temper
1 Feed the Kiln
1 Unbanked Fury
8 Mountain"""
KNIGHT = """4 Candlelit Squire
3 Dawnroad Captain
2 Wayshrine Pikeman
2 Lantern Oath
1 Turn the Blow
8 Plains"""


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
    """A whole game of built-in cards, from its start."""
    library = Library()

    def start(format, *members, decks=(MAGE, KNIGHT), seed=1, **house_rules):
        offered = offering(format)
        dealt = [parse_deck(library, deck) if isinstance(deck, str) else deck for deck in decks]
        entrants = [Entrant(name, deck) for name, deck in zip("ABCDEF", dealt, strict=False)]
        arrangement = offered.arrange(library, offered.default_content, entrants, house_rules)
        return Evening(Table.create(format, arrangement, seed, members or (ANN,)))

    return start
