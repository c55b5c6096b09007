"""Every byte that is sent in Dungeon Deck, against the rooms, enemies and loot that were met."""

import json
import re

import pytest

from manaquest.server.protocol import play as m
from manaquest.server.table import Member, sight
from tests.server.table.party import ANN, BOB, EVE
from tests.server.table.test_secrets import Witness, deck
from tests.support.crawl import seated

GIL = Member("gil", "Gil", (2,))
SECRETS = re.compile(r"Secret\w\d\dx")
ROOMS, MODULES, ENEMIES, LOOT = ([f"Secret{kind}{n:02}x" for n in range(30)] for kind in "RMEL")
SHEET = "\n".join(
    [
        'kind = "scenario"\ntitle = "Secrets"\nturn_limit = 6\nlife = 99',
        f"room_deck = {json.dumps(ROOMS + MODULES)}\nloot = {json.dumps(LOOT)}",
        f'[[goal]]\nreach = "{MODULES[0]}"\ntext = "Find the way out."',
        *(f'[[rooms]]\nname = "{name}"\nsize = "small"\ndoors = "three"' for name in ROOMS),
        f'[[modules]]\nname = "{MODULES[0]}"\nearliest = 30',
        *(
            f'[[modules]]\nname = "{name}"\nenemies = ["{enemy}"]\n'
            'text = "When you enter this room, you find loot."'
            for name, enemy in zip(MODULES[1:], ENEMIES[1:], strict=True)
        ),
        *(
            f'[[cards]]\nname = "{name}"\ntype = "Creature - Rat"\npower = 1\ntoughness = 1'
            for name in ENEMIES
        ),
        *(f'[[cards]]\nname = "{name}"\ntype = "Artifact"\ncost = "{{4}}"' for name in LOOT),
    ]
)


def met(state):
    """What has left the room deck and the loot deck."""
    delve = state.format_state
    left = [*(each.card for each in (*delve.rooms, *delve.modules)), *delve.loot]
    return {*ROOMS, *MODULES, *LOOT} - {each.name for each in left}


def leaks_in_a_delve(home, monkeypatch, viewer, seed):
    witness = Witness(monkeypatch, (*viewer.seats, None)[0], (0, 1) if viewer.seats else ())
    evening = seated(home, SHEET, dict.fromkeys([ANN, BOB, GIL, viewer]), map(deck, "AB"), seed)
    guest, leaks = evening[viewer.id], set()

    def pry():
        witness.known |= met(evening.table.state)
        leaks.update(witness.leaks(guest, SECRETS))

    pry()
    evening.play_at_random(seed, after_each=pry)
    evening.restart_server()
    for place in range(0, guest.update.replay.last, 15):
        guest.send(m.LookBack(place))
    pry()
    assert all(0 < len(witness.known & {*names}) < 25 for names in (ROOMS, MODULES, ENEMIES, LOOT))
    assert evening.table.bug_report() is None
    return leaks


@pytest.mark.parametrize(("viewer", "seed"), [(ANN, 1), (EVE, 2)])
def test_no_byte_names_a_card_of_a_hand_a_library_the_room_deck_or_the_loot_deck(
    home, monkeypatch, viewer, seed
):
    assert leaks_in_a_delve(home, monkeypatch, viewer, seed) == set()


def test_that_check_finds_a_player_who_is_shown_the_room_deck(home, monkeypatch):
    monkeypatch.setattr(sight.Sight, "is_master", True)
    assert leaks_in_a_delve(home, monkeypatch, ANN, 1) & {*ROOMS}
