"""Leagues as short stories. Their cards are called "Card 1", "Card 2"..., and players A, B..."""

from manaquest.cards.card import Card, Face
from manaquest.formats.cube_quest.challenge.state import Challenge
from manaquest.formats.cube_quest.cubes import Cube, Ware
from manaquest.formats.cube_quest.league import bouts, decks, quests, shopping
from manaquest.formats.cube_quest.league.starting import Newcomer, start
from manaquest.formats.cube_quest.settings import Settings
from manaquest.library.library import Library
from tests.support.story import creature

LIBRARY = Library()
CARDS = tuple(
    Card.of(Face(f"Card {n}", "Creature — Beast", f"{{{n % 3}}}{{{'WUBRG'[n % 5]}}}", "", "2", "2"))
    for n in range(1, 84 * 16 + 1)
)
BANNER = Card.of(Face("Banner", "Emblem", text="Creatures you control get +1/+0."))
WARES = (
    *(Ware("hero", creature(name, "1/1"), 1) for name in ("Squire", "Scout", "Sage")),
    Ware("emblem", BANNER, 2),
    Ware("emblem", Card.of(Face("Crest", "Emblem", text="Creatures you control get +0/+1.")), 1),
)
HEAD = creature("Head", "1/2", kind="Head")
WORM = Challenge(id="worm", title="The Worm", style="hydra", deck=(HEAD,), start=(HEAD,), reward=4)


def new_league(players=4, seed=1, cards=CARDS, bot="", **settings):
    newcomers = [Newcomer(name, bot) for name in "ABCDEFGHIJKLMNOPQ"[:players]]
    cube = Cube(title="The cube", cards=tuple(cards), wares=WARES)
    return start(LIBRARY, cube, newcomers, Settings(**settings), seed, [WORM])


def bout_of(league, *players):
    """The id of the game that these players have yet to finish."""
    return next(each.id for each in league.open_bouts if {*each.players} == {*players})


def begun(league, id, payers=()):
    """Gaps are filled with Plains."""
    bout = league.bout(id)
    for player in map(league.player, bout.players):
        league = decks.set_deck(league, player.id, player.deck + ("Plains",) * player.gap)
        if bout.kind == "battle":
            league = bouts.bid(league, id, player.id, player.id in payers)
    return bouts.begin(league, id)


def played(league, id, winner, payers=()):
    return bouts.finish(begun(league, id, payers), id, winner)


def battled(league, victor=min):
    """Through a Battle phase. By default the earlier letter wins each game."""
    for bout in league.open_bouts:
        league = played(league, bout.id, victor(bout.players))
    return league


def shopped(league):
    """Through the quests and the shop, with everyone passing."""
    for player in league.players if league.phase == "quests" else ():
        if not player.ready:
            league = quests.decline_quest(league, player.id)
    while league.phase == "shopping":
        league = shopping.pass_turn(league, shopping.shopper(league))
    return league


def built(league):
    for player in league.players:
        league = decks.finish_building(league, player.id)
    return league


def at_showdown(players=4, seed=1):
    return built(shopped(battled(new_league(players, seed, max_rounds=1))))


def gold(league):
    return [player.gold for player in league.players]
