"""E24-E25."""

import pytest

from manaquest.formats.encounter.content import TrapSpec
from tests.support.encounters import WALL, arrange, encounter
from tests.support.story import Side, card, creature

RAT = creature("Rat", "0/1")
KNIGHT = creature("Knight", "3/3")
DART = TrapSpec("Dart", "Each player loses 1 life.")
CURSES = [card(f"Hex {n}", "Enchantment - Aura Curse", "Enchant player") for n in range(3)]


def test_e24_life_room_size_and_traps_per_land():
    deck = ["Mountain"] * 8 + [RAT] * 7
    game = encounter(deck, life=9, room_size=7, traps_per_land=2, traps=(DART,)).next_round()
    assert (game.life(0), game.dungeon) == (7, ["Rat"] * 6)


def test_e24_toughness_and_keywords_are_for_the_dungeons_creatures_alone():
    game = encounter([RAT], [Side([KNIGHT])], toughness_bonus=2, granted_keywords=("Flying",))
    assert (game.size("Rat"), game["Rat"].chars.has("flying")) == ((0, 3), True)
    assert (game.size("Knight"), game["Knight"].chars.has("flying")) == ((3, 3), False)


@pytest.mark.parametrize(
    ("level", "levers"),
    [
        ("easy", (40, 4, 1, 0, ())),
        ("normal", (20, 4, 1, 0, ())),
        ("hard", (15, 4, 2, 0, ())),
        ("brutal", (15, 6, 2, 1, ())),
        ("nightmare", (15, 6, 2, 1, ("undying",))),
    ],
)
def test_e24_a_level_bundles_the_levers(level, levers):
    s = arrange([WALL], [["Mountain"]], room_size=4, house_rules={"level": level}).settings
    assert (s.life, s.room_size, s.traps_per_land, s.toughness_bonus, s.granted_keywords) == levers


def test_e24_a_lever_that_the_table_sets_beats_its_level():
    rules = {"level": "nightmare", "life": "33", "granted_keywords": "haste, menace"}
    settings = arrange([WALL], [["Mountain"]], house_rules=rules).settings
    assert (settings.life, settings.granted_keywords) == (33, ("haste", "menace"))


@pytest.mark.parametrize(
    ("room", "curses"), [("LWLWL", 0), ("LLWWW", 1), ("LLLWW", 1), ("LLLLW", 2), ("L" * 9 + "W", 3)]
)
def test_e25_each_pair_of_lands_in_a_row_brings_the_next_curse(room, curses):
    deck = ["Mountain" if letter == "L" else WALL for letter in room]
    game = encounter(deck, [Side(), Side()], curses=CURSES, room_size=len(room))
    laid = [each for each in game.game.permanents if "Curse" in each.chars.subtypes]
    assert [each.name for each in laid] == [f"Hex {n}" for n in range(curses)]
    assert all(each.attached_to in (0, 1) for each in laid)


def test_e25_a_curse_works_and_a_pair_may_span_two_rooms():
    text = (
        "Enchant player\nAt the beginning of enchanted player's upkeep, that player loses 2 life."
    )
    curse = card("Hex", "Enchantment - Aura Curse", text)
    game = encounter(["Mountain", "Mountain", WALL], curses=[curse], room_size=1)
    assert [game.next_round().life(0) for _ in range(2)] == [18, 16]
