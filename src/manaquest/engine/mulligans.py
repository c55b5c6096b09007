"""Opening hands, with the London mulligan (CR 103.5)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine import libraries
from manaquest.engine.asking import ask, choose
from manaquest.engine.decisions import Mulligan, Purpose
from manaquest.engine.dispatch import context_of, perform
from manaquest.engine.entities import Player
from manaquest.engine.game import Game
from manaquest.engine.state import Team
from manaquest.engine.zones import Placement, move

OPENING_HAND = 7


def deal_hands(game: Game) -> tuple[Team, ...]:
    """Returns those who have a hand to keep on the screen, the starting team first."""
    players = [player for player in game.seats_in_order() if player.library]
    for player in players:
        _deal(game, player)
    players = [each for each in players if each.id not in game.state.paper]
    teams = game.teams_from(game.state.teams[game.state.next_team][0])
    dealt = (tuple(seat for seat in team if game.players[seat] in players) for team in teams)
    return tuple(team for team in dealt if team)


def decide_on_a_hand(game: Game, team: Team) -> Team:
    """Returns the seats of the team that have yet to keep."""
    answer = ask(game, Mulligan(team))
    player = game.players[answer.seat]
    if answer.picks == (0,):
        player.mulligans += 1
        game.note(player, " takes a mulligan.")
        move(game, game.contents(Zone.HAND, player.id), Zone.LIBRARY)
        _deal(game, player)
        if cards_to_return(game, player) < len(player.hand):
            return team
    hand, count = game.contents(Zone.HAND, player.id), cards_to_return(game, player)
    prompt = "Put {cards} on the bottom of your library."
    cards = choose(game, player.id, hand, count, count, Purpose.BOTTOM, prompt)
    move(game, cards, Zone.LIBRARY, Placement(depth=-1))
    return tuple(seat for seat in team if seat != player.id)


def use_opening_hands(game: Game) -> None:
    """CR 103.6."""
    for player in game.seats_in_order():
        for card in game.contents(Zone.HAND, player.id):
            for ability in card.chars.abilities.openings:
                perform(game, t.May(ability.effect), context_of(card))


def cards_to_return(game: Game, player: Player) -> int:
    return max(0, player.mulligans - game.format.free_mulligans(game))


def _deal(game: Game, player: Player) -> None:
    libraries.shuffle(game, player)
    move(game, libraries.top_cards(game, player, OPENING_HAND), Zone.HAND)
