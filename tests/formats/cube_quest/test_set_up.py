from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from manaquest.cards.card import Card, Face
from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.cubes import Cube, CubeTooSmall, count_off, load_cube, parse_cube
from manaquest.formats.cube_quest.league import decks
from manaquest.formats.cube_quest.league.starting import expected_length
from manaquest.formats.cube_quest.league.state import BASICS
from manaquest.formats.cube_quest.settings import Settings
from manaquest.library.card_data.importing import import_cards
from manaquest.library.library import Library
from tests.support.leagues import CARDS, LIBRARY, built, new_league

PUZZLE = Card.of(Face("Puzzle", "Sorcery", "{1}", "Juggle three oranges."))


@pytest.mark.parametrize("players", [2, 5, 16])
def test_c1_84_cards_a_player_are_counted_off(players):
    league = new_league(players)
    assert len(set(league.counted)) == len(league.counted) == 84 * players
    assert len(league.stack) == 59 * players


@pytest.mark.parametrize("players", [1, 17])
def test_c1_a_league_has_2_to_16_players(players):
    with pytest.raises(InputError, match=f"2 to 16 players, not {players}"):
        new_league(players)


def test_c1_the_cube_is_shuffled_by_the_seed():
    assert new_league(seed=1) == new_league(seed=1)
    assert new_league(seed=1).counted != new_league(seed=2).counted


def test_c1_a_small_cube_says_what_is_missing_and_offers_to_repeat():
    with pytest.raises(CubeTooSmall, match=r"need 336: 236 are missing.*repeat=true") as caught:
        new_league(cards=CARDS[:100])
    assert caught.value.missing == 236
    copies = Counter(new_league(cards=CARDS[:100], repeat=True).counted)
    assert Counter(copies.values()) == {3: 64, 4: 36}


def test_c1_basic_lands_do_not_count():
    cube = parse_cube(LIBRARY, "3 Shock\n20 Mountain", "list.txt")
    assert [card.name for card in cube.cards] == ["Shock"] * 3


def test_c1_assisted_cards_are_counted_and_can_be_left_out():
    cube = Cube(title="Odd", cards=(*CARDS[:166], PUZZLE, PUZZLE))
    assert len(cube.assisted) == 2
    assert count_off(cube, 2, Settings(), Random(1)).count(PUZZLE) == 2
    with pytest.raises(
        CubeTooSmall, match=r"166 cards without its 2 assisted ones.* 2 are missing"
    ):
        count_off(cube, 2, Settings(assisted=False), Random(1))
    assert PUZZLE not in count_off(cube, 2, Settings(assisted=False, repeat=True), Random(1))
    with pytest.raises(InputError, match="no cards but assisted ones"):
        count_off(replace(cube, cards=(PUZZLE,)), 2, Settings(assisted=False), Random(1))


def test_c1_packs_have_ten_commons_three_uncommons_and_a_rare():
    rarities = ("common", "uncommon", "rare")
    printed = tuple(replace(card, rarity=rarities[n % 3]) for n, card in enumerate(CARDS[:60]))
    cards = count_off(Cube(title="Set", sets=(printed,)), 2, Settings(), Random(1))
    assert Counter(card.rarity for card in cards) == {"common": 120, "uncommon": 36, "rare": 12}


def test_c1_packs_of_a_real_set(shared):
    library = Library()
    import_cards(library.database, shared / "data/formats/mtgjson-set-akh.json")
    cards = count_off(load_cube(library, "set:akh"), 2, Settings(), Random(1))
    assert len(cards) == 168
    assert {library.entry_of(card).set_code.lower() for card in cards} == {"akh"}
    with pytest.raises(InputError, match="Give its code"):
        load_cube(LIBRARY, "set:Amonkhet")
    with pytest.raises(InputError, match='No card of the set "zzz"'):
        load_cube(library, "set:akh,zzz")


@pytest.mark.parametrize(
    "file", ["cubecobra-pauper-cube.csv", "draftmancer-arena-cube.txt", "forge-starter-cube.dck"]
)
def test_c1_a_real_cube_comes_with_the_built_in_heroes(real_library, shared, file):
    cube = load_cube(real_library, shared / "decks" / file)
    assert len(cube.cards) >= 168
    assert cube.wares == load_cube(real_library).wares != ()


def test_c1_the_built_in_cube_is_repeated_only_for_more_than_four():
    cube = load_cube(LIBRARY)
    assert len(set(count_off(cube, 4, cube.rules, Random(1)))) == 336
    assert len(count_off(cube, 16, cube.rules, Random(1))) == 1344


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('main = ["1 Shokc"]', 'line 2: no card is called "Shokc"'),
        ('main = ["9 Island"]', "line 2: the cube has no cards"),
        ('main = ["Shock"]\nsets = ["m10"]', 'line 3: a cube has "main" or "sets"'),
        ('sets = ["m10"]', 'line 2: No card of the set "m10"'),
        ('main = ["Shock"]\nheroes = [{ card = "Shock", price = 2 }]', "line 3: .* no permanent"),
        ('main = ["Shock"]\n[rules]\nshoping = "once"', 'line 4: .*"shopping"'),
        ('main = ["Shock"]\n[rules]\nmax_rounds = 0', "line 4"),
    ],
)
def test_a_fault_in_a_cube_names_its_line(text, fault):
    with pytest.raises(InputError, match=f"mine.toml, {fault}"):
        parse_cube(LIBRARY, f'kind = "cube"\n{text}', "mine.toml")


def test_c2_the_first_deck_is_25_cards_and_three_of_each_basic_land():
    league = new_league()
    for player in league.players:
        assert (len(player.pool), player.gold) == (25, 3)
        assert Counter(player.deck) == Counter([*player.pool, *BASICS * 3])
    assert (league.phase, league.round) == ("battle", 1)


def test_c2_only_build_first_lets_the_first_deck_change():
    with pytest.raises(InputError, match="C6"):
        decks.set_deck(new_league(), 0, ["Island"] * 40)
    league = built(decks.set_deck(new_league(build_first=True), 0, ["Island"] * 40))
    assert (league.phase, league.round, set(league.players[0].deck)) == ("battle", 1, {"Island"})


def test_c12_set_up_knows_how_long_a_quest_is():
    for players, played_by_bots in {2: 28, 4: 12, 5: 10, 8: 6}.items():
        assert abs(expected_length(players, Settings()).rounds - played_by_bots) <= 1
    assert expected_length(8, Settings(max_rounds=2)) == (2, 2 * 28 + 18, 14)
    assert expected_length(8, Settings(max_rounds=99)) == expected_length(8, Settings())
