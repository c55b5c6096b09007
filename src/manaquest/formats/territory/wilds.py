"""T18: neutral creatures, which belong to a seat that is no player and takes no turns."""

from collections.abc import Sequence
from random import Random

from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine import decisions as d
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.perspective import Perspective
from manaquest.engine.triggers import emit
from manaquest.engine.zones import add_card
from manaquest.formats.shared.autopilot import AUTOPILOT
from manaquest.formats.territory.grid import SQUARES, name_of, neighbours, starting_row
from manaquest.formats.territory.state import Happening, Post, Setting, war_of


def scatter(setting: Setting, chance: Random) -> dict[int, Card]:
    """The share is of the lands outside the starting rows."""
    rows = [starting_row(seat, setting.players) for seat in range(setting.players)]
    inland = [square for square in SQUARES if not any(square in row for row in rows)]
    count = -(-len(inland) * setting.wild_share // 100)
    squares = sorted(chance.sample(inland, count))
    return dict(zip(squares, deal(setting.wild_pile, count, chance), strict=True))


def deal(pile: Sequence[Card], count: int, chance: Random) -> list[Card]:
    """A pile that runs out is gone through again."""
    rounds, rest = divmod(count, len(pile)) if count else (0, 0)
    cards = [*pile] * rounds + chance.sample(pile, rest)
    chance.shuffle(cards)
    return cards


def wake(game: Game, around: int) -> None:
    """Those next to a land that a player now controls. They were there already, so none enters."""
    war, seat = war_of(game), game.players[-1].id
    for square in neighbours(war.setting.diagonals)[around]:
        if card := war.lairs.get(square):
            war.lairs = {n: each for n, each in war.lairs.items() if n != square}
            wild = add_card(game, card, seat, Zone.BATTLEFIELD)
            wild.tapped = wild.summoning_sick = False
            war.posts = {**war.posts, wild.id: Post(square, seat)}
            refresh(game)
            game.note(wild, f" is found at {name_of(square)}.", rule="T18")
            emit(game, [Event(Happening.WAKE, wild.id, NOBODY, seat, square)])


class Instinct:
    """Wilds use no activated abilities. Their other choices are the autopilot's."""

    def decide(self, view: Perspective, decision: d.Decision) -> d.Answer:
        if isinstance(decision, d.Priority):
            return d.Answer(view.seat)
        return AUTOPILOT.decide(view, decision)


INSTINCT = Instinct()
