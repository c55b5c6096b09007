import pytest

from manaquest.bots.steady import SteadyBot
from manaquest.engine.decisions import Mulligan
from manaquest.engine.perspective import Perspective
from tests.support.steady import BEAR, GIANT, OGRE, lands, steady
from tests.support.story import Side, card, duel


def keeps(hand, mulligans=0):
    game, decision = duel(Side(hand=hand), Side()).game, Mulligan((0,))
    game.players[0].mulligans = mulligans
    return SteadyBot().decide(Perspective(game, 0, decision), decision).picks == (1,)


@pytest.mark.parametrize("count", range(8))
def test_it_keeps_two_to_five_lands(count):
    assert keeps(lands(count) + [BEAR] * (7 - count)) == (2 <= count <= 5)


def test_two_lands_need_something_to_cast():
    assert not keeps(lands(2) + [GIANT] * 5)
    assert not keeps(["Plains"] * 2 + [BEAR] * 5)


def test_it_does_not_mulligan_into_nothing():
    assert keeps(lands(1) + [BEAR] * 6, mulligans=2)


@pytest.mark.parametrize(("in_play", "lost"), [(6, "Mountain"), (1, "Giant")])
def test_it_discards_what_it_needs_least(in_play, lost):
    rot = card("Rot", "Sorcery", "Target player discards a card.")
    game = duel(Side(hand=[rot]), Side(battlefield=lands(in_play), hand=[GIANT, "Mountain", BEAR]))
    assert steady(game.cast("Rot", at="B"), seats=[1]).names("graveyard", 1) == [lost]


@pytest.mark.parametrize(("in_play", "drawn"), [(6, "Ogre"), (1, "Plains")])
def test_scry_keeps_a_land_only_if_it_is_needed(in_play, drawn):
    peek = card("Peek", "Sorcery", "Scry 1.\nDraw a card.")
    own = Side(battlefield=lands(in_play), hand=[peek], library=["Plains", OGRE, *lands(9)])
    game = steady(duel(own, Side()))
    assert drawn in game.names("battlefield")


def test_a_search_finds_the_missing_colour():
    text = "Search your library for a basic land card, put it onto the battlefield, then shuffle."
    hand = [card("Ramp", "Sorcery", text), card("Knight", "Creature - Knight", "", "{W}", "2/2")]
    game = duel(Side(battlefield=lands(1), hand=hand, library=[*lands(5), "Plains"]), Side())
    assert "Knight" in steady(game).names("battlefield")


def test_it_draws_for_itself_but_not_to_its_death():
    study = card("Study", "Sorcery", "Target player draws two cards.")
    assert len(steady(duel(Side(hand=[study], library=[GIANT] * 9), Side())).names("hand")) == 2
    assert steady(duel(Side(hand=[study], library=[GIANT]), Side())).names("hand") == ["Study"]


@pytest.mark.parametrize(("life", "left"), [(20, 18), (2, 2)])
def test_life_is_paid_for_a_card_only_while_it_is_cheap(life, left):
    text = "When this artifact enters, you may pay 2 life. If you do, draw a card."
    game = duel(Side(hand=[card("Idol", "Artifact", text)], life=life), Side())
    assert steady(game).life(0) == left
