from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from manaquest.bots.building.ratings import rate
from manaquest.cards.mana import COLORS
from manaquest.formats.cube_quest.cubes import CARDS_A_PLAYER, load_cube
from manaquest.library.content.reader import CardFile
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.oracle import compile_card
from scripts.measure_cube import Result, color_rows, logistic, strengths, ware_rows

PAIRS = ["".join(pair) for pair in combinations(COLORS, 2)]


@pytest.fixture(scope="module")
def cube():
    return load_cube(Library())


def spells_of(cube, colors):
    spells = (rating for rating in map(rate, cube.cards) if not rating.is_land)
    return [spell for spell in spells if set("".join(spell.pips)) == set(colors)]


def test_c1_it_has_360_different_cards_which_is_enough_for_four(cube):
    assert len(set(cube.cards)) == len(cube.cards) >= max(360, 4 * CARDS_A_PLAYER)


def test_all_of_it_is_automated_and_our_own(cube, real_library):
    cards = [*cube.cards, *(ware.card for ware in cube.wares)]
    assert [card.name for card in cards if not compile_card(card).automated] == []
    assert [card.name for card in cards if real_library.database.spelt(fold(card.name))] == []


def test_it_holds_every_card_written_for_it_and_the_campaigns_loot(cube):
    shelf = Library().shelf
    files = [file for file in shelf.of_kind("cards") if file.startswith(("cube-", "loot-"))]
    written = {card for file in files for card in shelf.read(CardFile, file).cards}
    assert len(written) > 300
    assert written <= set(cube.cards)


def test_colours_and_pairs_are_even(cube):
    assert len({len(spells_of(cube, color)) for color in COLORS}) == 1
    assert {len(spells_of(cube, pair)) for pair in PAIRS} == {4}


@pytest.mark.parametrize("color", COLORS)
def test_each_colour_has_a_curve_creatures_and_removal(cube, color):
    spells = spells_of(cube, color)
    curve = Counter(min(6, spell.mana_value) for spell in spells)
    assert min(curve[cost] for cost in range(1, 7)) >= 2
    assert curve[2] + curve[3] >= 0.4 * len(spells)
    assert curve[5] + curve[6] <= 0.22 * len(spells)
    assert 0.55 <= sum(spell.is_creature for spell in spells) / len(spells) <= 0.8
    assert sum(spell.is_removal for spell in spells) >= 5


@pytest.mark.parametrize("pair", PAIRS)
def test_each_pair_has_two_dual_lands_and_two_gold_creatures(cube, pair):
    assert sum(r.is_land and r.makes == pair for r in map(rate, cube.cards)) == 2
    assert sum(spell.is_creature and len(spell.pips) > 1 for spell in spells_of(cube, pair)) >= 2


@pytest.mark.parametrize(
    ("pair", "theme"),
    [
        ("WU", "flying"),
        ("UB", "Rogue"),
        ("BR", "fodder"),
        ("RG", "big"),
        ("WG", "token"),
        ("WB", "life"),
        ("UR", "Instant"),
        ("WR", "Equipment"),
    ],
)
def test_a_signpost_rewards_what_its_colours_have_plenty_of(cube, pair, theme):
    assert any(theme in spell.rewards for spell in spells_of(cube, pair))
    playable = [rating for rating in map(rate, cube.cards) if rating.castable_with(pair)]
    assert sum(theme in rating.kinds for rating in playable) >= 9


@pytest.mark.parametrize(("pair", "words"), [("BG", "your graveyard"), ("UG", "a land you")])
def test_the_graveyard_and_lands_have_signposts_and_support(cube, pair, words):
    assert any(words in spell.card.front.text for spell in spells_of(cube, pair))
    assert sum(words in s.card.front.text for color in pair for s in spells_of(cube, color)) >= 5


def test_c15_it_sells_eight_heroes_and_eight_emblems(cube):
    assert Counter(ware.kind for ware in cube.wares) == {"hero": 8, "emblem": 8}


def test_the_fit_tells_a_ware_from_the_company_that_it_keeps(cube):
    def games(own, won, lost):
        own, none = frozenset(own), frozenset()
        return [Result(own, none)] * won + [Result(none, own)] * lost

    strong, idle = cube.wares[:2]
    results = games([strong.card.name], 150, 50) + games([strong.card.name, idle.card.name], 75, 25)
    wins = [logistic(strengths(results)[ware.card.name]) for ware in (strong, idle)]
    assert wins == pytest.approx([0.75, 0.5], abs=0.01)
    _, row = ware_rows(replace(cube, wares=(idle,)), results)
    assert row == f"| {idle.card.name} | 100 | 50% | 1 | {idle.price} |"


def test_a_colours_rate_counts_its_wins_and_its_losses():
    red, blue = frozenset("R"), frozenset("U")
    rows = "\n".join(color_rows([Result(red, blue)] * 3 + [Result(blue, red)]))
    assert "| R | 4 | 75.0% |" in rows
