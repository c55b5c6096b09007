"""Drawing, discarding, shuffling and showing cards (CR 121, 701)."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.replacement import replaced
from manaquest.engine.triggers import emit
from manaquest.engine.zones import Placement, move

DRAWN: Final = Placement(cause=t.EventKind.DRAW)
DISCARDED: Final = Placement(cause=t.EventKind.DISCARD)


def draw(game: Game, player: Player, count: int = 1) -> list[GameObject]:
    """CR 121.2: one at a time. Returns the cards that were drawn."""
    drawn = []
    for _ in range(count):
        event = replaced(game, Event(t.EventKind.DRAW, NOBODY, NOBODY, player.id, 1))
        for _ in range(event.amount if event else 0):
            drawn += game.format.draw_card(game, player)
    return drawn


def draw_card(game: Game, player: Player) -> list[GameObject]:
    if not player.library:
        player.drew_from_nothing = game.unchecked = True
        return []
    return move(game, [game.objects[player.library[-1]]], Zone.HAND, DRAWN)


def top_cards(game: Game, player: Player, count: int) -> list[GameObject]:
    """The top one first."""
    return [game.objects[id] for id in reversed(player.library[-count:])] if count > 0 else []


def shuffle(game: Game, player: Player) -> None:
    game.state.chance().shuffle(player.library)
    for id in player.library:
        game.objects[id].shown_to = ()
    emit(game, [Event(t.EventKind.SHUFFLE, NOBODY, NOBODY, player.id)])


def arrange(player: Player, cards: Sequence[GameObject], depth: int) -> None:
    """Put cards of a library, the top one first, at a depth in it; -1 is the bottom."""
    ids = [card.id for card in reversed(cards)]
    rest = [id for id in player.library if id not in ids]
    place = 0 if depth < 0 else max(0, len(rest) - depth)
    player.library[:] = rest[:place] + ids + rest[place:]


def show(cards: Sequence[GameObject], seats: Sequence[int]) -> None:
    """They know these cards until the cards move or are shuffled."""
    for card in cards:
        card.shown_to = tuple(dict.fromkeys((*card.shown_to, *seats)))


def reveal(game: Game, cards: Sequence[GameObject]) -> None:
    show(cards, range(len(game.players)))
    emit(game, [Event(t.EventKind.REVEAL, card.id, NOBODY, card.owner) for card in cards])
