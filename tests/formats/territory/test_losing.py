import pytest

from manaquest.cards.zones import Step, Zone
from manaquest.engine.state import Outcome
from manaquest.formats.territory.grid import SQUARES, name_of
from tests.support.story import aura
from tests.support.territory import BEAR, Army, war

HOME = {"h8": "Forest", "h7": "Island"}


@pytest.mark.parametrize(
    "text",
    [
        "Destroy target Island.",
        "Exile target Island.",
        "Return target Island to its owner's hand.",
        "Put target Island on top of its owner's library.",
        "Target Island's controller sacrifices it.",
    ],
)
def test_t16_a_lost_land_is_turned_down_and_an_opponent_exchanges_it(text):
    game = war(Army("a1"), Army(HOME), fog={"c3": "Swamp"}).effect(text, at="Island")
    assert (game.decision.seats, game.holder("h7"), game.all("Island")) == ((0,), None, [])
    barred = {"a1", "a2", "b1", "h7", "h8"}
    assert set(game.squares().split()) == {name_of(n) for n in SQUARES} - barred
    game.point("c3")
    assert (game.beneath("h7"), game.beneath("c3")) == ("Swamp", "Island")


def test_t16_the_next_opponent_in_turn_order_exchanges_it():
    game = war(Army("a2"), Army(HOME), Army("d8"), Army("h2"))
    assert game.effect("Destroy target Island.", at="Island").decision.seats == (2,)


@pytest.mark.parametrize(("unclaimed", "beneath"), [(["a2"], "Forest"), ([], "Island")])
def test_t16_a_land_beside_the_opponent_will_do_if_there_is_no_other(unclaimed, beneath):
    rest = " ".join(e for e in map(name_of, SQUARES) if e not in (*HOME, *unclaimed))
    game = war(Army(rest), Army(HOME)).effect("Destroy target Island.", at="Island")
    assert (game.holder("h7"), game.beneath("h7")) == (None, beneath)


def test_t16_the_land_keeps_its_owner_and_nothing_else():
    spring = aura("Spring", "Enchanted land has hexproof.", on="land")
    game = war(Army({"a1": "Forest", "a2": "Island"}, hand=[spring]), Army("h8"))
    game.cast("Spring", at="Island").resolve().effect("Tap target Island.", at="Island")
    game.effect("Sacrifice an Island. If you do, you gain 1 life.").point("f8")
    assert (game["Spring"].zone, game.life(0)) == (Zone.GRAVEYARD, 21)
    land = game.next_turn().claim("g8").next_turn().next_turn().claim("f8").land("f8")
    assert (land.name, land.owner, land.controller, land.tapped) == ("Island", 0, 1, False)


def test_t16_a_creature_stays_and_may_move_off_or_claim_the_land_under_it():
    game = war(Army("g7"), Army(HOME, {"h7": BEAR}))
    game.effect("Destroy target Island.", at="Island").point("a1")
    assert (game.where("Bear"), "h7" in game.squares("claim")) == ("h7", False)
    assert game.next_turn().squares("move") == "h8"
    assert game.claim("h7").holder("h7") == "B"


def test_t17_a_player_wins_when_no_other_has_life():
    game = war(Army("d4", {"d4": BEAR}), Army("d5", life=2)).attack("Bear").until(Step.MAIN2)
    assert game.state.outcome == Outcome(("A",), "B lost: no life is left.")


def test_t17_a_player_wins_by_taking_the_last_land_of_the_others():
    game = war(Army("d4"), Army("d5"), lairs={"a1": BEAR}).claim("d5")
    assert game.state.outcome == Outcome(("A",), "B lost: no land is left.")


def test_t17_an_empty_library_still_loses():
    game = war(Army("a1"), Army("h8", library=[])).next_turn()
    assert game.state.outcome == Outcome(("A",), "B lost: there was no card to draw.")


def test_t17_if_all_lose_their_lands_together_it_is_a_draw():
    assert war(Army("a1"), Army("h8")).effect("Destroy all lands.").state.outcome.winners == ()


def test_t17_the_lands_of_a_player_who_is_out_are_turned_down_where_they_lie():
    fallen = Army({"d5": "Swamp", "d6": "Island"}, {"d6": BEAR}, life=1)
    game = war(Army("d4"), fallen, Army("a4"), Army("h4")).claim("d5")
    game.effect("Target player loses 1 life.", at="B")
    assert (game.holder("d6"), game.beneath("d6"), game.where("Bear")) == (None, "Island", "")
    assert (game.holder("d5"), game.land("d5").name, game.state.outcome) == ("A", "Swamp", None)
    assert game.next_turn().state.turn.active == (2,)


def test_t17_a_land_that_would_go_back_to_a_player_who_is_out_is_turned_down():
    game = war(Army("a1"), Army({"d5": "Swamp", "d6": "Island"}, life=1), Army("a4"), Army("h4"))
    game.effect("Gain control of target land until end of turn.", at="Swamp")
    assert game.effect("Target player loses 1 life.", at="B").holder("d5") == "A"
    assert (game.next_turn().holder("d5"), game.beneath("d5")) == (None, "Swamp")
