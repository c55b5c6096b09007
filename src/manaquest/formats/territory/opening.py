"""T1-T3, T6: laying the map, and each player's first land."""

from collections import Counter
from random import Random

from manaquest.cards.card import Card
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.formats.territory import lands, wilds
from manaquest.formats.territory.atlas import Atlas
from manaquest.formats.territory.grid import SQUARES, starting_squares
from manaquest.formats.territory.state import Asking, Plot, war_of
from manaquest.formats.territory.swaps import make_swaps


def lay_the_map(game: Game) -> None:
    make_swaps(game)
    war, chance = war_of(game), game.state.chance()
    war.lands = tuple(lands.new_fog(game).id for _ in SQUARES)
    war.lairs = wilds.scatter(war.setting, chance)
    deal_the_fog(game, chance)


def deal_the_fog(game: Game, chance: Random) -> None:
    """Put a card on each face-down square, going only by what everyone knows."""
    war, holders = war_of(game), Atlas(game).holders
    known = {n: war.plots[n] for n in SQUARES if holders[n] != NOBODY}
    seen = Counter(plot.card for plot in known.values())
    basics = Counter(dict(zip(war.setting.basics, war.stock, strict=True)))
    cards: list[Card] = []
    for pile in (basics, Counter(war.setting.nonbasics), Counter(war.setting.makeweights)):
        unseen, seen = [*(pile - seen).elements()], seen - pile
        cards += chance.sample(unseen, min(len(unseen), len(SQUARES) - len(known) - len(cards)))
    chance.shuffle(cards)
    war.plots = tuple(known.get(square) or Plot(cards.pop()) for square in SQUARES)


def guess_secrets(game: Game, chance: Random) -> None:
    war = war_of(game)
    deal_the_fog(game, chance)
    guessed = wilds.deal(war.setting.wild_pile, len(war.lairs), chance)
    war.lairs = dict(zip(war.lairs, guessed, strict=True))


def take_first_lands(game: Game) -> None:
    """T6."""
    for player in game.seats_in_order():
        if player.is_player:
            row = [*starting_squares(player.id, war_of(game).setting.players)]
            prompt = "Choose your first land, in the row nearest you."
            square = lands.choose_square(game, player.id, row, Asking.START, prompt)
            lands.turn_up(game, player.id, square)
            wilds.wake(game, square)
