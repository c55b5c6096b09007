"""A bot's moves in a league, between its games. It decides on what its seat may see."""

from manaquest.bots.league import building, buying, wagering
from manaquest.formats.cube_quest.league import bouts, decks, quests, shopping
from manaquest.formats.cube_quest.league.seats import Duty, duties
from manaquest.formats.cube_quest.league.secrets import seen_by
from manaquest.formats.cube_quest.league.state import League
from manaquest.library.library import Library


def act(library: Library, league: League, player: int) -> League:
    """Make every move that is due from a seat, and ready its deck. Games are left to be begun."""
    while True:
        due = duties(league, player)
        duty = next((each for each in due if each.kind not in ("resume", "play")), None)
        if duty is None:
            break
        league = _carry_out(library, league, player, duty)
    if league.phase == "showdown" and due and due[0].kind == "play":
        deck = building.sideboarded(library, seen_by(league, player), player)
        league = decks.set_deck(league, player, deck)
    return league


def act_for_bots(library: Library, league: League) -> League:
    """Until only games, or people, can move the league on."""
    while True:
        before = league
        for player in league.players:
            if player.bot:
                league = act(library, league, player.id)
        if league is before:
            return league


def _carry_out(library: Library, league: League, player: int, duty: Duty) -> League:
    seen = seen_by(league, player)
    if duty.bout is not None:
        return bouts.bid(league, duty.bout, player, wagering.bids(seen, player, duty.bout))
    if duty.kind == "fill":
        return decks.set_deck(league, player, building.filled(library, seen, player))
    if duty.kind == "quest":
        if choice := wagering.quest(seen, player):
            return quests.take_quest(league, player, *choice)
        return quests.decline_quest(league, player)
    if duty.kind == "shop":
        if offer := buying.purchase(seen, player):
            return shopping.buy(league, player, offer, warned=True)
        return shopping.pass_turn(league, player)
    league = decks.set_deck(league, player, building.rebuilt(library, seen, player))
    return decks.finish_building(league, player)
