"""E1-E6."""

import pytest

from manaquest.cards.errors import InputError
from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.perspective import can_see
from manaquest.formats.catalogue import Entrant
from manaquest.formats.encounter import OFFERING
from manaquest.library.decks import load_deck
from tests.support.encounters import LIBRARY, WALL, arrange, encounter
from tests.support.story import Side, card, creature

KNIGHT = creature("Knight", "3/3")
DRAGON = creature("Dragon", "5/5")
RATS = [creature(f"Rat {n}", "0/1") for n in range(12)]


@pytest.mark.parametrize("players", [0, 7])
def test_e1_a_party_has_one_to_six_players(players):
    entrants = [Entrant("A", load_deck(LIBRARY, "paladin"))] * players
    with pytest.raises(InputError, match=f"for 1 to 6 players, not {players}"):
        OFFERING.arrange(LIBRARY, None, entrants)


def test_e1_a_deck_has_at_least_fifteen_cards():
    arrange([WALL], [["Mountain"] * 15], min_deck=15)
    with pytest.raises(InputError, match=r"has 14 cards, and this encounter needs at least 15"):
        arrange([WALL], [["Mountain"] * 14], min_deck=15)


def test_e1_teammates_share_a_turn_and_see_each_others_hands_but_share_no_mana():
    game = encounter([WALL], [Side(hand=["Shock"]), Side(battlefield=["Mountain"])])
    assert game.state.turn.active == game.decision.seats == (0, 1)
    assert can_see(game.game, game["Shock"], 1)
    assert not can_see(game.game, game["Shock"], 2)
    assert game.options("Shock") == []


def test_e1_a_player_blocks_for_a_teammate():
    game = encounter(["Goblin Piker"], [Side(battlefield=[KNIGHT]), Side(battlefield=[KNIGHT])])
    game.until(Step.BLOCKERS, turn=2)
    (attacked,) = game.state.combat.attackers.values()
    helper = next(each for each in game.all("Knight") if each.controller != attacked)
    game.answer(d.Answer(helper.controller, pairs=((helper.id, game["Goblin Piker"].id),)))
    assert game.until(Step.END).life(0) == 30


@pytest.mark.parametrize(("players", "life"), [(1, 20), (2, 30), (3, 45), (6, 90)])
def test_e2_the_party_has_one_life_total(players, life):
    game = encounter([WALL, "Lava Axe"], [Side()] * players)
    assert [game.life(seat) for seat in range(players)] == [life - 5] * players


@pytest.mark.parametrize(("power", "winners"), [(7, None), (8, ("dungeon",))])
def test_e2_two_players_share_fifteen_poison(power, winners):
    blights = [creature("Blight", f"{power}/1", "Infect"), creature("Rot", "7/1", "Infect")]
    assert encounter(blights, [Side(), Side()]).next_round().winners == winners


def test_e3_a_small_creature_starts_in_play_ready_and_triggers_nothing():
    healer = creature("Healer", "1/1", "When this creature enters, you gain 5 life.", "{3}")
    deck = [creature("Scout", "1/1"), creature("Giant", "4/4", cost="{4}"), healer, healer]
    game = encounter([WALL], [Side(library=deck + ["Mountain"] * 12)], step=None)
    assert [game.game.objects[id].name for id in game.decision.options] == ["Scout", "Healer"]
    game.say("Healer")
    game.until(Step.MAIN1, turn=1).attack("Healer").until(Step.MAIN2)
    assert (game.life(0), game["Wall"].damage) == (20, 1)


def test_e3_a_deck_with_no_such_creature_gets_a_notice():
    game = encounter([WALL], [Side(library=["Hellkite Charger"] * 15)])
    assert game.names("battlefield", 0) == []
    assert game.log.has("A has no creature of mana value 3 or less, and starts without one. (E3)")


def test_e4_a_shuffled_deck_keeps_the_boss_and_mini_bosses_at_their_depths():
    decks = [
        encounter(
            RATS,
            boss=DRAGON,
            boss_depth=2,
            mini_bosses=[(KNIGHT, 6)],
            order="shuffled",
            step=None,
            seed=seed,
        ).deck
        for seed in range(4)
    ]
    assert {(len(deck), deck[-3], deck[-7]) for deck in decks} == {(14, "Dragon", "Knight")}
    assert len(set(map(tuple, decks))) == 4


def test_e4_a_listed_deck_is_stacked_and_may_list_its_boss():
    game = encounter([RATS[0], DRAGON, RATS[1]], boss=DRAGON, step=None)
    assert game.deck == ["Rat 0", "Dragon", "Rat 1"]


@pytest.mark.parametrize("face_up", [True, False])
def test_e4_the_party_sees_only_a_boss_that_is_face_up(face_up):
    game = encounter(RATS, boss=DRAGON, boss_face_up=face_up)
    assert can_see(game.game, game["Dragon"], 0) == face_up
    assert not can_see(game.game, game["Rat 9"], 0)


def test_e5_the_first_mulligan_is_free_and_the_party_draws_after_the_first_room():
    game = encounter([WALL], [Side(), Side()], step=None)
    for seat, keep in [(0, 0), (1, 0), (1, 0), (0, 1)]:
        game.answer(d.Answer(seat, (keep,)))
    assert game.dungeon == []
    game.say(True).until(Step.MAIN1)
    assert game.dungeon == ["Wall"]
    assert game.state.turn.number == 1
    assert [len(game.names("hand", seat)) for seat in (0, 1)] == [8, 7]


def test_e5_what_the_first_room_does_for_a_turn_is_over_before_the_partys():
    game = encounter([WALL, "Act of Treason", "Burn the Impure"], [Side([DRAGON, DRAGON])])
    assert [(each.controller, each.damage) for each in game.all("Dragon")] == [(0, 0), (0, 0)]


@pytest.mark.parametrize(
    ("size", "rule", "survives"),
    [(39, "auto", True), (40, "auto", False), (15, "lose", False), (60, "reshuffle", True)],
)
def test_e6_a_small_deck_is_reshuffled(size, rule, survives):
    mill = card("Flood", "Sorcery", "Target player mills 60 cards.")
    game = encounter([WALL, mill], [Side(library=["Mountain"] * size)], empty_library=rule)
    assert game.winners == (None if survives else ("dungeon",))
    assert len(game.names("library")) == (size - 8 if survives else 0)


def test_e6_with_no_graveyard_either_nothing_is_drawn():
    game = encounter([WALL], [Side(library=["Mountain"] * 7)])
    assert (game.winners, len(game.names("hand"))) == (None, 7)
