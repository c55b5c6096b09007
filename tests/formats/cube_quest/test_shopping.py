import pytest
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.cards.zones import Zone
from manaquest.engine.match import Match
from manaquest.formats.cube_quest import OFFERING
from manaquest.formats.cube_quest.league import decks, games, paper
from manaquest.formats.cube_quest.league.shopping import (
    Offer,
    ShortBundle,
    buy,
    offers,
    pass_turn,
    shopper,
)
from tests.support.leagues import battled, begun, built, gold, new_league, played, shopped
from tests.support.story import Story


def at_shop(players=2, **settings):
    """A shops first, and everyone has 20 gold."""
    league = battled(new_league(players, **settings))
    for player in league.players:
        league = paper.adjust_gold(league, player.id, 20 - player.gold, "A gift")
    return league


def with_stack(league, size):
    stack = league.stack
    return replace(league, stack=stack[:size], out_of_play=league.out_of_play + stack[size:])


def ware(league, name):
    return next(each for each in offers(league, 0) if each.name == name)


def test_c8_the_shop_is_three_cards_and_the_nearest_to_the_stack_is_dearest():
    first, second, third = new_league(2).stack[:3]
    row = [(each.name, each.price) for each in offers(at_shop(), 0) if each.kind == "shop"]
    assert row == [(first, 1), (second, 2), (third, 3)]


def test_c8_a_later_phase_removes_the_furthest_card_and_deals_a_new_nearest():
    before = at_shop()
    league = battled(built(shopped(before)))
    assert league.shop == (*before.shop[1:], before.stack[0])
    assert league.out_of_play == before.shop[:1]


def test_c9_the_most_wins_of_the_last_phase_shop_first():
    league = battled(new_league(), max)
    assert league.order == (3, 2, 1, 0)
    assert battled(built(shopped(league)), min).order == (0, 1, 2, 3)
    with pytest.raises(InputError, match="It is D's turn"):
        pass_turn(league, 0)


def test_c9_ties_go_to_the_smaller_pool_and_then_to_chance():
    def order(seed, poorer):
        league = new_league(2, seed)
        if poorer is not None:
            league = paper.move_card(league, league.players[poorer].pool[0], poorer, None)
        return played(league, 1, None).order

    assert {order(seed, 1) for seed in range(8)} == {(1, 0)}
    assert {order(seed, None) for seed in range(8)} == {(0, 1), (1, 0)}


def test_c10_the_row_slides_away_from_the_stack():
    before = at_shop()
    furthest, middle, nearest = before.shop
    league = buy(before, 0, Offer("shop", 2, middle))
    assert league.shop == (furthest, nearest, before.stack[0])
    assert (gold(league), league.players[0].new[-1], shopper(league)) == ([18, 20], middle, 1)
    with pytest.raises(InputError, match="not on sale at that price"):
        buy(league, 1, Offer("shop", 3, nearest))


@pytest.mark.parametrize(("size", "price"), [(1, 1), (5, 4), (10, 7)])
def test_c10_a_bundle_is_the_top_of_the_stack(size, price):
    before = at_shop()
    league = buy(before, 0, Offer("bundle", price, size=size))
    assert league.players[0].pool[-size:] == league.ledger[-1].cards == before.stack[:size]
    assert (league.stack, gold(league)) == (before.stack[size:], [20 - price, 20])


def test_c10_nothing_is_bought_on_credit_or_at_a_price_of_ones_own():
    league = battled(new_league(2))
    with pytest.raises(InputError, match="costs 7 gold, and A has 5"):
        buy(league, 0, Offer("bundle", 7, size=10))
    with pytest.raises(InputError, match="not on sale"):
        buy(league, 0, Offer("bundle", 1, size=10))


def test_c10_a_short_bundle_is_sold_at_full_price_after_a_warning():
    league, ten = with_stack(at_shop(), 3), Offer("bundle", 7, size=10)
    with pytest.raises(ShortBundle, match="only 3 left"):
        buy(league, 0, ten)
    league = buy(league, 0, ten, warned=True)
    assert (len(league.ledger[-1].cards), gold(league)) == (3, [13, 20])
    league = buy(league, 1, offers(league, 1)[0])
    assert [(each.kind, each.price) for each in offers(league, 0)] == [("shop", 1), ("shop", 2)]


def test_c11_the_order_goes_round_until_all_pass_in_a_row():
    league = buy(pass_turn(at_shop(), 0), 1, Offer("bundle", 1))
    league = pass_turn(league, 0)
    assert shopper(league) == 1
    assert pass_turn(league, 1).phase == "building"


def test_c11_or_only_once():
    league = buy(at_shop(shopping="once"), 0, Offer("bundle", 1))
    assert buy(league, 1, Offer("bundle", 1)).phase == "building"


def test_c11_a_player_with_no_gold_is_not_asked():
    league = buy(paper.adjust_gold(at_shop(), 1, -20, "Robbed"), 0, Offer("bundle", 1))
    assert shopper(league) == 0


def test_c12_a_deck_is_40_cards_or_more_of_the_pool_and_basic_lands():
    league = shopped(at_shop())
    own, other = league.players[0].pool[0], league.players[1].pool[0]
    assert len(decks.set_deck(league, 0, [own, *["Forest"] * 44]).players[0].deck) == 45
    for cards, fault in (([], "not 39"), ([other], "has no"), ([own, own], "has only 1 of")):
        with pytest.raises(InputError, match=fault):
            decks.set_deck(league, 0, [*cards, *["Forest"] * 39])


def test_c12_the_next_phase_waits_for_every_builder():
    league = decks.finish_building(shopped(at_shop()), 0)
    assert (league.phase, league.players[0].new) == ("building", ())
    league = decks.finish_building(league, 1)
    assert (league.phase, league.round) == ("battle", 2)


def test_c12_an_empty_stack_or_the_last_round_brings_the_showdown():
    assert built(shopped(with_stack(at_shop(), 0))).phase == "showdown"
    assert built(shopped(with_stack(at_shop(), 1))).phase == "battle"
    assert built(shopped(at_shop(max_rounds=1))).phase == "showdown"


def test_c15_heroes_are_off_unless_chosen():
    assert {each.kind for each in offers(at_shop(), 0)} == {"shop", "bundle"}


def test_c15_a_player_owns_at_most_two_heroes_and_an_emblem():
    league = at_shop(heroes=True)
    sage, crest = ware(league, "Sage"), ware(league, "Crest")
    for name in ("Squire", "Scout", "Banner"):
        league = pass_turn(buy(league, 0, ware(league, name)), 1)
    assert (league.players[0].heroes, gold(league)) == (("Squire", "Scout"), [16, 20])
    for offer, fault in ((sage, "two heroes"), (crest, "one emblem")):
        with pytest.raises(InputError, match=fault):
            buy(league, 0, offer)
        assert offer in offers(league, 1)


def test_c15_heroes_start_on_the_battlefield_and_are_never_anted():
    league = at_shop(heroes=True)
    for name in ("Squire", "Banner"):
        league = pass_turn(buy(league, 0, ware(league, name)), 1)
    league = begun(built(shopped(league)).with_player(0, pool=(), deck=("Plains",) * 40), 2)
    assert league.bout(2).antes[0] == ""
    game = Story(Match(OFFERING.rules, games.arrange(league, 2).new_state(1))).until("upkeep")
    assert (game.names(Zone.BATTLEFIELD), game.names(Zone.COMMAND)) == (["Squire"], ["Banner"])
    assert game.size("Squire") == (2, 1)
