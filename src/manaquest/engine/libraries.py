"""Drawing, discarding, shuffling and showing cards (CR 121, 701)."""

from collections.abc import Collection, Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.entities import GameObject, Player
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.layers import refresh
from manaquest.engine.loops import count_work
from manaquest.engine.replacement import replaced
from manaquest.engine.rules import can
from manaquest.engine.triggers import emit
from manaquest.engine.zones import Placement, move

DRAWN: Final = Placement(cause=t.EventKind.DRAW)
MILLED: Final = Placement(cause=t.EventKind.MILL)
DISCARDED: Final = Placement(cause=t.EventKind.DISCARD)


def draw(game: Game, player: Player, count: int = 1) -> list[GameObject]:
    """CR 121.2: one at a time. Returns the cards that were drawn, by replacement effects too."""
    drawn = []
    for _ in range(count):
        start = len(game.state.history)
        event = replaced(game, Event(t.EventKind.DRAW, NOBODY, NOBODY, player.id, 1))
        for each in game.state.history[start:]:
            own = (each.kind, each.player) == (t.EventKind.DRAW, player.id)
            drawn += (
                [game.objects[each.successor]] if own and each.successor in game.objects else []
            )
        count_work(game, event.amount if event else 1)
        for _ in range(event.amount if event else 0):
            if game.paper:
                game.paper.before_drawing(game, player)
            drawn += game.format.draw_card(game, player)
        if player.drew_from_nothing and "replace draw" not in game.index.rules:
            break
    return drawn


def draw_card(game: Game, player: Player) -> list[GameObject]:
    if not player.library:
        player.drew_from_nothing = game.unchecked = True
        return []
    return move(game, [game.objects[player.library[-1]]], Zone.HAND, DRAWN)


def top_cards(game: Game, player: Player, count: int) -> list[GameObject]:
    """The top one first."""
    return [game.objects[id] for id in reversed(player.library[-count:])] if count > 0 else []


def shuffle(game: Game, player: Player, found: Collection[int] = ()) -> None:
    """Each card gets a new id, so that none can be followed; but for those just `found`."""
    game.state.chance().shuffle(player.library)
    for place, id in enumerate(player.library):
        if id not in found:
            card = game.objects.pop(id)
            card.id = player.library[place] = game.state.new_id()
            card.shown_to = ()
            game.objects[card.id] = card
            if game.watchers.pop(id, None):
                game.watchers[card.id] = card
    if any(each.zone == Zone.LIBRARY for each in game.watchers.values()):
        refresh(game)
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


def show_tops(game: Game) -> None:
    """CR 401.5: to those who may look at the top of a library, or to all if it is revealed."""
    for player in game.players:
        if can(game, "reveal_top", player):
            show(top_cards(game, player, 1), range(len(game.players)))
        elif can(game, "see_top", player):
            show(top_cards(game, player, 1), [player.id])


def reveal(game: Game, cards: Sequence[GameObject]) -> None:
    if game.paper:
        game.paper.before_revealing(game, cards)
    show(cards, range(len(game.players)))
    emit(game, [Event(t.EventKind.REVEAL, card.id, NOBODY, card.owner) for card in cards])
