from collections import Counter

import pytest
from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.cards.zones import Step, Zone
from manaquest.engine.decisions import Mulligan
from manaquest.formats.territory import DECKS
from manaquest.formats.territory.swaps import BASICS
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from tests.support.story import as_card, card, creature
from tests.support.territory import arranged, begun

FORT, HEIGHTS = "Old Hill Fort", "Commanding Heights"


def led_by(cost, sideboard=()):
    king = card("King", "Legendary Creature - Noble", cost=cost, size="2/2")
    men = [creature(f"Man {n // 2}", "1/1") for n in range(39)]
    return Deck("Host", tuple(men), tuple(map(as_card, sideboard)), (king,))


PLAIN = [led_by("{2}")] * 2


def land_deck(game):
    return Counter(plot.card.name for plot in game.books.plots)


def basics(game):
    return [land_deck(game)[name] for name in BASICS]


def nonbasics(game):
    return {name: count for name, count in land_deck(game).items() if name not in BASICS}


def past_the_mulligans(game):
    while isinstance(game.decision, Mulligan):
        game.default()
    return game


def test_t1_the_land_deck_is_ten_of_each_basic_and_14_nonbasics_shuffled():
    game = begun(PLAIN)
    assert (basics(game), sum(nonbasics(game).values())) == ([10] * 5, 14)
    assert game.books.plots == begun(PLAIN).books.plots != begun(PLAIN, seed=2).books.plots


def test_t1_the_nonbasics_can_be_an_agreed_list():
    game = begun(PLAIN, nonbasics="agreed", land_list=f"9 {FORT}; 5 {HEIGHTS}")
    assert nonbasics(game) == {FORT: 9, HEIGHTS: 5}


def test_t1_the_nonbasics_can_be_drawn_from_the_players_pile():
    decks = [led_by("{2}", [FORT] * 12 + ["Island"]), led_by("{2}", [HEIGHTS] * 12)]
    draws = [nonbasics(begun(decks, nonbasics="pile", seed=seed)) for seed in range(4)]
    assert all(set(each) == {FORT, HEIGHTS} and sum(each.values()) == 14 for each in draws)
    assert len({each[FORT] for each in draws}) > 1


def test_t1_the_map_makes_up_for_a_small_pile():
    drawn = nonbasics(begun(PLAIN, nonbasics="pile", land_list="5 Windy Ledge"))
    assert (drawn["Windy Ledge"], sum(drawn.values())) == (5, 14)


def test_t2_each_player_may_name_swaps():
    game = begun(PLAIN, swap_list="1: 3 Island for Forest, 2x swamps > plains; 2: Island for Swamp")
    assert basics(game) == [12, 6, 9, 10, 13]


def test_t2_the_suggested_swaps_go_to_the_commanders_colours():
    decks = [led_by("{G}"), led_by("{W}{U}{B}{R}{G}")]
    assert basics(begun(decks))[-1] == 15
    assert basics(begun(decks, swaps="none")) == [10] * 5


def test_t2_players_can_be_asked_for_up_to_five_swaps():
    game = begun(PLAIN, swaps="ask")
    for _ in range(5):
        game.say("Plains").say("Swamp")
    assert game.decision.seats == (1,)
    assert basics(game.say("Island").say("Forest").say("No more")) == [5, 9, 15, 10, 11]


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        ({"land_list": f"13 {FORT}"}, "has 14 lands, and this one has 13"),
        ({"nonbasics": "agreed"}, "has 14 lands, and this one has 0"),
        ({"land_list": f"12 {FORT}; Island; Tin Picket"}, "Take out: Island; Tin Picket"),
        ({"land_list": "14 Old Hil Fort"}, f'Did you mean "{FORT}"'),
        ({"land_list": "/etc/lands.txt"}, "land_list"),
        ({"wild_list": FORT}, f"must be a creature. Take out: {FORT}"),
        ({"wilds": 101}, "from 0 to 100"),
        ({"swap_list": "1: 6 Island for Forest"}, "swaps 6 lands, and may swap 5"),
        ({"swap_list": "1: Island for Island"}, "of another type"),
        ({"swap_list": "1: Island for Desert"}, '"Desert" is no basic land'),
        ({"swap_list": "3: none"}, "no seat 3"),
        ({"swap_list": "Island for Forest"}, "does not start with a seat"),
        ({"swap_list": "1: lots"}, '"lots" is no swap'),
    ],
)
def test_a_bad_option_is_explained(house_rules, message):
    with pytest.raises(InputError, match=message):
        arranged(PLAIN, **house_rules)


def test_t2_no_more_of_a_land_are_swapped_out_than_there_are():
    swaps = "; ".join(f"{seat}: 4 Island for Forest" for seat in (1, 2, 3))
    with pytest.raises(InputError, match="12 of Island are swapped out"):
        arranged(PLAIN * 2, swap_list=swaps)


def test_it_is_for_two_or_four():
    with pytest.raises(InputError, match="2 or 4 players, not 3"):
        arranged(DECKS[:3])


def test_t3_the_lands_lie_face_down_with_no_controller():
    game = begun(PLAIN)
    fog = [game.game.objects[id] for id in game.books.lands]
    assert len(fog) == 64
    assert {(e.controller, e.chars.types, e.chars.subtypes, e.card) for e in fog} == {
        (-1, ("Land",), (), None)
    }


def test_t4_the_set_up_names_each_card_that_breaks_the_rule_and_why():
    strays = [creature(f"Imp {n}", "1/1", cost="{B}") for n in range(7)]
    host = led_by("{G}")
    cards = (*host.cards[:28], host.cards[0], *strays, *map(as_card, ("Forest", FORT)))
    with pytest.raises(InputError) as caught:
        arranged([replace(host, cards=cards), host])
    assert str(caught.value).splitlines()[:-1] == [
        'The deck "Host" breaks T4.',
        "The deck has 39 cards. Territory needs exactly 40: add 1.",
        "There are 3 copies of Man 0. Territory allows 2.",
        f"A Territory deck has no lands. Take out Forest and {FORT}.",
        "Outside the commander's colour identity (green): "
        "Imp 0, Imp 1, Imp 2, Imp 3, Imp 4, Imp 5 and Imp 6.",
    ]


def test_t4_the_commander_must_be_able_to_be_one():
    host = replace(led_by("{G}"), commanders=(creature("Serf", "1/1"),))
    with pytest.raises(InputError, match="Serf cannot be a commander"):
        arranged([host, host])


def test_t4_t5_a_player_starts_with_20_life_and_the_commander_in_the_command_zone():
    game = begun(PLAIN)
    player = game.game.players[0]
    assert (player.life, len(player.hand), len(player.library)) == (20, 7, 32)
    assert game.names(Zone.COMMAND) == ["King", "King"]


def test_t6_with_hands_kept_each_player_picks_a_land_in_the_nearest_row():
    game = past_the_mulligans(begun(PLAIN, wilds=100))
    assert (game.decision.seats, game.squares()) == ((0,), "a1 b1 c1 d1 e1 f1 g1 h1")
    assert game.point("a1").squares() == "a8 b8 c8 d8 e8 f8 g8 h8"
    game.point("c8").until(Step.MAIN1)
    assert (game.holder("a1"), game.holder("c8"), game.land("c8").owner) == ("A", "B", 1)
    assert sorted(game.atlas.occupants) == [8, 50]
    assert len(game.game.players[0].hand) == 7


def test_t6_with_four_players_one_sits_on_each_side_and_no_corner_is_picked():
    game, rows = past_the_mulligans(begun(PLAIN * 2)), []
    for _ in range(4):
        rows.append(game.squares())
        game.point(rows[-1][:2])
    assert rows == [
        "b1 c1 d1 e1 f1 g1",
        "a2 a3 a4 a5 a6 a7",
        "b8 c8 d8 e8 f8 g8",
        "h2 h3 h4 h5 h6 h7",
    ]


@pytest.mark.parametrize(("players", "share", "count"), [(2, 25, 12), (4, 25, 9), (4, 100, 36)])
def test_t18_a_share_of_the_lands_outside_the_starting_rows_get_a_wild(players, share, count):
    lairs = begun(PLAIN[:1] * players, wilds=share, wild_list="Tin Picket").books.lairs
    assert [wild.name for wild in lairs.values()] == ["Tin Picket"] * count
    assert all(0 < n // 8 < 7 and (players == 2 or 0 < n % 8 < 7) for n in lairs)


def test_a_map_of_ones_own_is_checked_and_played(cli, tmp_path):
    path = tmp_path / "moor.toml"
    path.write_text(f'kind = "map"\nwilds = 50\nlands = """\n13 {FORT}\n"""\n')
    assert "line 4: the map has 13 nonbasic lands" in cli("check", path).err
    path.write_text(path.read_text().replace("13", "20"))
    assert cli("check", path).code == 0
    game = begun(PLAIN, path)
    assert (nonbasics(game), len(game.books.lairs)) == ({FORT: 14}, 24)


def test_the_built_in_decks_are_legal_and_differ():
    decks = [load_deck(Library(), name) for name in DECKS]
    arranged(decks[:4])
    arranged(decks[1:])
    assert len({deck.commanders for deck in decks}) == 5
