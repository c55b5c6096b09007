import pytest
from msgspec.structs import replace

from manaquest.bots.league import act, act_for_bots, building, buying, wagering
from manaquest.bots.league.answers import edge_against
from manaquest.formats.cube_quest.league import bouts, games, paper
from manaquest.formats.cube_quest.league.seats import duties, hand_seat_to
from manaquest.formats.cube_quest.league.secrets import seen_by
from manaquest.formats.cube_quest.league.shopping import Offer
from manaquest.sim.games import Lineup, play_game
from tests.support.leagues import (
    LIBRARY,
    at_showdown,
    battled,
    begun,
    bout_of,
    built,
    new_league,
    played,
    shopped,
)
from tests.support.story import artifact, creature, instant

BEARS = [creature(f"Bear {n}", "2/2", cost="{1}{G}") for n in range(12)]
OGRES = [creature(f"Ogre {n}", "3/3", cost="{2}{R}") for n in range(12)]
DRAGON = creature("Dragon", "5/5", "Flying, haste", cost="{3}{R}")
SPHINX = creature("Sphinx", "5/5", "Flying, haste", cost="{3}{U}")
SNAIL = creature("Snail", "0/1", cost="{5}{R}")
SWAT = instant("Swat", "Destroy target creature with flying.", "{1}{G}")
SMASH = instant("Smash", "Destroy target artifact.", "{R}")
KILL = instant("Kill", "Destroy target creature.", "{1}{B}")


def names(*cards):
    return tuple(card.name for card in cards)


def red_green(league, *spare):
    """A has a sound red and green deck, and these cards beside it."""
    cards = {card.name: card for card in (*BEARS, *OGRES, DRAGON, SPHINX, SNAIL, SWAT, SMASH)}
    league = replace(league, cards=league.cards | cards)
    deck = names(*BEARS, *OGRES) + ("Forest", "Mountain") * 8
    return league.with_player(0, pool=names(*BEARS, *OGRES, *spare), deck=deck)


def purchase(shop, gold, **settings):
    league = red_green(battled(new_league(4, **settings)), *[SPHINX] * 2)
    league = replace(league, shop=names(*shop)).with_player(0, gold=gold)
    return buying.purchase(seen_by(league, 0), 0)


def test_it_buys_a_good_card_of_its_colours_over_a_cheaper_one_of_another():
    assert purchase([SPHINX, DRAGON, SNAIL], 3) == Offer("shop", 2, "Dragon")


def test_it_saves_for_the_best_bundle_unless_the_shop_will_not_reopen():
    junk = [SNAIL] * 3
    assert purchase(junk, 7) == Offer("bundle", 7, size=10)
    assert purchase(junk, 5) is None
    assert purchase(junk, 5, max_rounds=1) == Offer("bundle", 4, size=5)


def test_with_a_sound_deck_it_saves_for_a_hero_if_there_is_time():
    def choice(gold, **settings):
        league = red_green(battled(new_league(4, heroes=True, **settings)), *[SNAIL] * 20)
        league = replace(league, shop=(), wares=(replace(league.wares[0], price=12),))
        return buying.purchase(seen_by(league.with_player(0, gold=gold), 0), 0)

    assert (choice(7), choice(12)) == (None, Offer("hero", 12, "Squire"))
    assert choice(7, max_rounds=2) == Offer("bundle", 7, size=10)


def test_it_fills_a_gap_with_a_card_that_it_can_cast_or_else_a_land_that_it_needs():
    def fill(*spare):
        league = red_green(new_league(), *spare)
        league = paper.move_card(league, "Bear 0", 0, None)
        return building.filled(LIBRARY, seen_by(league, 0), 0)[39:]

    assert fill(SPHINX, SNAIL, DRAGON) == ("Dragon",)
    assert fill(SPHINX) == ("Mountain",)


def test_it_rebuilds_with_what_it_has_gained():
    league = red_green(shopped(battled(new_league(2))), DRAGON, SNAIL)
    player = act(LIBRARY, league, 0).players[0]
    assert (player.ready, len(player.deck)) == (True, 40)
    assert ("Dragon" in player.deck, "Snail" in player.deck) == (True, False)


@pytest.mark.parametrize(("rival", "swats"), [(SPHINX, True), (SNAIL, False)])
def test_it_sideboards_against_what_the_rival_has_shown(rival, swats):
    league = at_showdown(2)
    bout = league.open_bouts[0]
    shown = tuple(names(rival) * 3 if id == 1 else () for id in bout.players)
    league = red_green(bouts.finish(begun(league, bout.id), bout.id, 1, shown), SWAT)
    assert ("Swat" in act(LIBRARY, league, 0).players[0].deck) == swats


def test_a_narrow_answer_is_as_good_as_its_targets_are_many():
    relics = [artifact("Relic"), *BEARS[:2]]
    assert (
        edge_against(SMASH, relics)
        > edge_against(SMASH, relics + BEARS)
        > edge_against(SMASH, BEARS)
    )
    assert (
        edge_against(SMASH, BEARS) < 0 == edge_against(KILL, BEARS) == edge_against(DRAGON, BEARS)
    )


def test_it_goes_first_when_it_has_the_choice():
    for payer in (0, 1):
        league = begun(new_league(2), 1, [payer])
        lineup = Lineup(games.arrange(league, 1), ("steady", "steady"), turns_a_seat=0)
        assert play_game(lineup, 1).turn.active == (payer,)


def test_only_a_clear_favourite_bids():
    league = new_league()
    assert not wagering.bids(seen_by(league, 0), 0, bout_of(league, 0, 3))
    for _ in range(3):
        league = built(shopped(battled(league)))
    id = bout_of(league, 0, 3)
    assert [wagering.bids(seen_by(league, each), each, id) for each in (0, 3)] == [True, False]


def test_it_risks_an_ante_on_a_quest_only_with_a_sound_deck():
    league = battled(new_league(2, quests=True))
    assert wagering.quest(seen_by(league, 0), 0) is None
    assert wagering.quest(seen_by(red_green(league, DRAGON), 0), 0) == ("worm", "gold")
    league = battled(new_league(2, quests=True, quest_stake="nothing"))
    assert wagering.quest(seen_by(league, 0), 0) == ("worm", "gold")


def test_a_bot_carries_on_for_a_player_who_leaves():
    league = new_league(3)
    league = played(league, bout_of(league, 0, 1), 0)
    assert act_for_bots(LIBRARY, league) is league
    after = act_for_bots(LIBRARY, hand_seat_to(league, 1, "steady"))
    assert (after.players[1].pool, after.players[1].gap) == (league.players[1].pool, 0)
    assert (duties(after, 1), after.players[2]) == ([], league.players[2])
