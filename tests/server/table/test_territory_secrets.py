"""Every byte that is sent in Territory, against the lands and wilds that lie face down."""

import re

import pytest

from manaquest.formats.territory import lands
from manaquest.formats.territory.state import war_of
from manaquest.server.protocol import play as m
from manaquest.server.table.presenters.territory import survey
from tests.server.table.party import ANN, BOB, EVE
from tests.support.story import card, creature
from tests.support.territory import BEAR, FILLER, OGRE, SQUARE, Army, war
from tests.support.war_table import QUAKE, land_at, order, seated

SECRETS = re.compile(rb"Secret\w\dx")


def all_sent_through_an_exchange(square, fog, wild):
    """B destroys Ann's Island and hides it on a square. Later the game is looked back through."""
    ours, theirs = Army({"a1": "Forest", "a2": "Island"}), Army("h8", hand=[QUAKE])
    story = war(ours, theirs, fog={"d4": fog, "e5": fog}, lairs={"e5": wild})
    evening = seated(story, ANN, BOB, EVE)
    ann, bob, eve = (evening[id] for id in ("ann", "bob", "eve"))
    evening.play_until(lambda: bob.is_waited_for)
    bob.play("Quake")
    bob.choose("Island")
    bob.respond(land_at(bob, square))
    assert evening.table.state.format_state.plots[SQUARE[square]].card.name == "Island"
    evening.restart_server()
    evening.play_until(lambda: ann.view.turn == 3)
    order(ann, "Claim b1")
    ann.send(m.Concede())
    for place in range(ann.update.replay.last):
        ann.send(m.LookBack(place))
        eve.send(m.LookBack(place))
    return ann.received, eve.received


def test_no_byte_depends_on_what_is_face_down_or_on_where_an_exchanged_land_went():
    first = all_sent_through_an_exchange("d4", "Swamp", BEAR)
    assert first == all_sent_through_an_exchange("e5", "Plains", OGRE)
    assert first == all_sent_through_an_exchange("c7", "Mountain", OGRE)


def test_that_check_finds_an_id_that_follows_its_land(monkeypatch):
    exchange = lands.exchange

    def carelessly(game, loss):
        exchange(game, loss)
        books = war_of(game)
        ids, names = [*books.lands], [plot.card.name for plot in books.plots]
        to = names.index("Island")
        ids[loss.square], ids[to] = ids[to], ids[loss.square]
        books.lands = tuple(ids)

    monkeypatch.setattr(lands, "exchange", carelessly)
    first = all_sent_through_an_exchange("d4", "Swamp", BEAR)
    assert first != all_sent_through_an_exchange("e5", "Swamp", BEAR)


def leaks_in_a_war(monkeypatch, seed):
    """Each land has a name of its own. Only those that were turned up may ever be sent."""
    turn_up, known = lands.turn_up, set()

    def noting(game, seat, square):
        known.add(war_of(game).plots[square].card.name.encode())
        return turn_up(game, seat, square)

    monkeypatch.setattr(lands, "turn_up", noting)
    fog = {name: card(f"Secret{name}x", "Land", "{T}: Add {C}.", cost="") for name in SQUARE}
    library = [QUAKE, creature("Scout", "1/1"), FILLER] * 4
    armies = (
        Army({name: fog[name] for name in held.split()}, library=library)
        for held in ("c1 d1 e1 f1", "c8 d8 e8 f8")
    )
    evening, leaks = seated(war(*armies, fog=fog), ANN, EVE), set()

    def pry():
        for guest in evening.guests.values():
            leaks.update({*SECRETS.findall(b"".join(guest.received))} - known)
            guest.received.clear()

    evening.play_at_random(seed, 70, after_each=pry)
    assert sum("exchanges" in line for line in evening["eve"].log) >= 2
    assert 12 < len(known) < 50
    return leaks


@pytest.mark.parametrize("seed", [1, 2])
def test_no_byte_names_a_land_that_was_never_turned_up(monkeypatch, seed):
    assert leaks_in_a_war(monkeypatch, seed) == set()


def test_that_check_finds_a_board_that_names_a_face_down_land(monkeypatch):
    def telling(game, _):
        return {war_of(game).plots[SQUARE["a4"]].card.name: 1}

    monkeypatch.setattr(survey, "_unseen", telling)
    assert leaks_in_a_war(monkeypatch, 1)
