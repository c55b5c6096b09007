"""A person asks for a hint, and gets a move with a reason."""

import pytest

from manaquest.formats.catalogue import offering
from manaquest.library.library import Library
from manaquest.server.protocol import play as m
from manaquest.server.table import Refused, Table
from manaquest.sim.games import line_up
from tests.server.table.party import ANN, BOB, Evening
from tests.support.steady import BEAR, GIANT, OGRE, lands
from tests.support.story import Side, instant

LIBRARY = [BEAR, "Mountain"] * 5
BLAST = instant("Blast", "Blast deals 4 damage to any target.", "{R}")


def hint(guest):
    guest.send(m.AskHint(guest.prompt.id))
    return guest.update.advice


def follow(guest):
    advice = hint(guest)
    guest.respond(*advice.picks, pairs=advice.pairs)
    return advice


def test_a_hint_names_the_play_and_what_would_come_of_it(scene):
    ours = Side(lands(1), [BLAST], library=LIBRARY, life=4)
    ann = scene(ours, Side([GIANT], library=LIBRARY, life=4))["ann"]
    advice = hint(ann)
    assert advice.label.startswith("Cast Blast")
    assert advice.reason.startswith("If nobody responds, you win.")
    assert ann.names(0, "hand") == ["Blast"]


def test_a_creature_is_advised_and_the_hint_goes_with_its_prompt(scene):
    ann = scene(Side(lands(5), [OGRE], library=LIBRARY), Side(library=LIBRARY))["ann"]
    assert follow(ann).reason.startswith("If nobody responds, you have Ogre in play.")
    assert "Ogre" in ann.names(0, "battlefield")
    assert ann.update.advice is None


def test_an_attack_is_told_with_the_life_that_it_takes(scene):
    ann = scene(Side([BEAR], library=LIBRARY), Side(library=LIBRARY))["ann"]
    ann.respond()
    advice = hint(ann)
    assert advice.label == "Attack B with Bear"
    assert "B goes to 18 life" in advice.reason


def test_a_hint_is_for_the_one_who_asked_and_for_a_prompt_that_stands(scene):
    evening = scene(Side(hand=["Mountain"], library=LIBRARY), Side(), members=(ANN, BOB))
    ann, old = evening["ann"], evening["ann"].prompt.id
    assert hint(ann).label == "Play Mountain"
    assert evening["bob"].update.advice is None
    ann.play("Mountain")
    with pytest.raises(Refused, match="moved on"):
        ann.send(m.AskHint(old))


@pytest.mark.parametrize("format", ["encounter", "raid", "dungeon", "territory", "duel"])
def test_hints_can_be_followed_in_every_format(format, monkeypatch):
    monkeypatch.setattr("manaquest.bots.advice.BUDGET", 20)
    players = 2 if offering(format).master_is_player else None
    arrangement = line_up(Library(), format, players=players).arrangement
    evening = Evening(Table.create(format, arrangement, 2, (ANN,)))
    given = [follow(evening["ann"]) for _ in range(25) if evening["ann"].prompt]
    assert all(each.label and each.reason.endswith(".") for each in given)
    assert len({each.reason for each in given}) >= 4
    assert evening.table.state.turn.number > 2
