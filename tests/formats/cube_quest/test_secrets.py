import re

import msgspec

from manaquest.formats.cube_quest.league import bouts, shopping
from manaquest.formats.cube_quest.league.quests import take_quest
from manaquest.formats.cube_quest.league.secrets import seen_by
from tests.support.leagues import battled, begun, new_league, played, shopped


def names_in(league):
    return set(re.findall(r"Card \d+", msgspec.json.encode(league).decode()))


def test_c4_a_bid_leaves_no_trace_until_the_game_begins():
    paying, saving = (bouts.bid(new_league(2), 1, 0, pays) for pays in (True, False))
    assert seen_by(paying, 1) == seen_by(saving, 1)
    assert seen_by(paying) == seen_by(saving)
    assert seen_by(paying, 0).bout(1).bids == (True, None)
    assert seen_by(begun(paying, 1, [0]), 1).bout(1).bids == (True, False)


def test_a_player_knows_their_own_cards_the_shop_and_the_antes():
    league = battled(new_league(2, quests=True))
    league = played(take_quest(league, 0, "worm", "cards"), 2, 0)
    league = played(take_quest(league, 1, "worm", "gold"), 3, 1)
    league = shopped(shopping.buy(league, 0, shopping.Offer("bundle", 4, size=5)))
    public = {*league.shop, *(name for bout in league.bouts for name in bout.antes)}
    assert names_in(seen_by(league)) == public
    for player in league.players:
        assert names_in(seen_by(league, player.id)) == public | {*player.pool}
    seen = seen_by(league, 1)
    assert (len(seen.stack), len(seen.players[0].pool), seen.seed) == (len(league.stack), 35, 0)
