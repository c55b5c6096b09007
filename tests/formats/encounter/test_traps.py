"""E19-E23."""

import pytest

from manaquest.cards.zones import Step
from manaquest.engine.loops import EndlessLoop
from manaquest.formats.encounter.content import TrapSpec
from manaquest.formats.encounter.state import Pile
from tests.support.encounters import WALL, encounter
from tests.support.story import Side, card, creature

KNIGHT = creature("Knight", "3/3")
SQUIRE = creature("Squire", "2/2")
RAT = creature("Rat", "0/1")
SLAY = card("Slay", "Instant", "Destroy target creature.")
DARTS = tuple(TrapSpec(f"Dart {n}", "Each player loses 1 life.") for n in range(4))


def trapped(trap, deck, party=None, **keys):
    return encounter(deck, party, traps=(trap,), starting_traps=1, **keys)


def test_e19_each_land_springs_a_trap_but_not_in_the_first_room():
    game = encounter(["Mountain"] * 5 + [WALL], room_size=3, traps=DARTS)
    assert game.life(0) == 20
    assert game.next_round().life(0) == 18


def test_e19_the_stack_is_used_up_before_it_is_reshuffled_but_a_die_repeats_itself():
    def sprung(**keys):
        return encounter([WALL], traps=DARTS, starting_traps=12, **keys).names(Pile.TRAPS)

    stacked, rolled = sprung(), sprung(trap_draw="die")
    assert [len(set(stacked[n : n + 4])) for n in (0, 4, 8)] == [4, 4, 4]
    assert stacked != sprung(seed=2)
    assert len(rolled) == 12
    assert [len(set(rolled[n : n + 4])) for n in (0, 4, 8)] != [4, 4, 4]


def test_e20_nothing_targets_counters_or_removes_a_trap():
    stifle = card("Stifle", "Instant", "Counter target activated or triggered ability.")
    purge = card("Purge", "Instant", "Exile all permanents you don't control.")
    game = trapped(
        "Caltrops Underfoot", [WALL, RAT], [Side([KNIGHT], [stifle, purge])], room_size=1
    )
    game.attack("Knight")
    assert len(game.names("stack")) == 1
    assert game.options("Stifle") == []
    game.cast("Purge").resolve()
    assert (game["Knight"].damage, game.names(Pile.TRAPS)) == (1, ["Caltrops Underfoot"])


def test_e20_no_one_gets_priority_before_a_trap_is_followed():
    game = trapped("Wall Darts", [WALL], [Side([SQUIRE])], step=None).say(True)
    assert game.names("graveyard") == ["Squire"]


def test_e21_a_trap_acts_once_or_lasts_until_the_party_moves_on():
    gas = TrapSpec(
        "Gas",
        "Each player loses 5 life.\nAt the beginning of your upkeep, each player loses 1 life.",
    )
    game = trapped(gas, [WALL, WALL], [Side(hand=[SLAY])], room_size=1)
    assert game.next_round(2).life(0) == 13
    assert game.cast("Slay", at="Wall").resolve().next_round().life(0) == 13


@pytest.mark.parametrize(("players", "size"), [(1, (0, 1)), (3, (2, 3))])
def test_e22_starting_traps_follow_the_first_rooms_creatures(players, size):
    keys = {"traps": ("War Drums",), "starting_traps": "players - 1"}
    assert encounter([RAT], [Side()] * players, **keys).size("Rat") == size


def test_e23_1_three_more_cards_whose_lands_spring_no_trap():
    deck = ["Mountain", "Mountain", "Mountain", "Shock", WALL, RAT]
    game = encounter(deck, room_size=1, traps=("Alarm Gong",)).next_round()
    assert (game.dungeon, game.life(0), game.deck) == (["Wall"], 18, ["Rat"])


def test_e23_2_each_dungeon_creature_gets_a_counter():
    game = trapped("War Drums", [RAT, WALL], [Side([KNIGHT])])
    assert [game.size(name) for name in ("Rat", "Wall", "Knight")] == [(1, 2), (1, 10), (3, 3)]


def test_e23_3_every_creature_has_deathtouch_for_the_turn():
    game = encounter(
        ["Mountain"] * 3 + [WALL], [Side([KNIGHT])], room_size=2, traps=("Venom Mist",)
    )
    game.until(Step.MAIN1, turn=2)
    assert all(game[name].chars.has("deathtouch") for name in ("Wall", "Knight"))
    assert not game.next_round()["Knight"].chars.has("deathtouch")


def test_e23_4_dungeon_creatures_have_deathtouch():
    game = trapped("Poisoned Blades", [WALL], [Side([KNIGHT])]).next_round()
    assert [game[name].chars.has("deathtouch") for name in ("Wall", "Knight")] == [True, False]


def test_e23_5_each_spell_is_copied_with_new_targets():
    party = [Side([KNIGHT, SQUIRE, RAT])]
    game = trapped("Echoing Runes", [WALL, "Shock", "Burn the Impure"], party)
    assert (game.life(0), game.names("battlefield", 0)) == (16, ["Rat"])


def test_e23_6_two_damage_to_one_creature():
    game = trapped("Wall Darts", [WALL], [Side([KNIGHT, SQUIRE])])
    assert game.names("battlefield", 0) == ["Knight"]


def test_e23_7_the_partys_attackers_hurt_themselves():
    game = trapped("Caltrops Underfoot", [WALL, "Goblin Piker"], [Side([KNIGHT])])
    assert game.attack("Knight", at="Wall").until(Step.MAIN2)["Knight"].damage == 1
    assert game.next_round().dungeon == ["Wall", "Goblin Piker"]


def test_e23_8_each_dungeon_attacker_deals_one_damage_to_a_creature():
    game = trapped("Murder Holes", ["Goblin Piker"] * 2, [Side([KNIGHT])])
    assert game.until(Step.MAIN2, turn=2)["Knight"].damage == 2


def test_a_trap_can_spring_more_but_not_for_ever():
    hoard = card("Hoard", "Sorcery", "Spring two traps.")
    assert encounter([WALL, hoard], traps=DARTS).life(0) == 18
    with pytest.raises(EndlessLoop):
        trapped(TrapSpec("Chain", "Spring a trap."), [WALL])
