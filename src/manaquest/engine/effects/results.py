"""What an instruction leaves for the next: "it", "this way" and "if you do"."""

from collections.abc import Iterator, Sequence

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.dispatch import present, seats
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import GONE, NOBODY
from manaquest.engine.game import Game
from manaquest.engine.zones import Placement, move_each

Moves = Sequence[tuple[GameObject, str, Placement]]


def tally(context: Context, count: int) -> None:
    context.last_amount, context.done = count, count > 0


def handled(context: Context, entities: Sequence[Entity], count: int | None = None) -> None:
    context.recall("it", tuple(each.id for each in entities))
    tally(context, len(entities) if count is None else count)


def relocate(game: Game, moves: Moves, context: Context) -> list[GameObject]:
    """Move objects so that the rest of the effect can find them (CR 400.7j).

    What leaves the battlefield or the stack is recalled as it was there, for "its power".
    """
    arrived = move_each(game, moves)
    by_id = {each.id: each for each in arrived}
    pairs = [(old, by_id[old.successor]) for old, _, _ in moves if old.successor in by_id]
    context.followed = {**context.followed, **{old.id: new.id for old, new in pairs}}
    played = (Zone.BATTLEFIELD, Zone.STACK)
    handled(context, [old if old.zone in played else new for old, new in pairs])
    if source := game.objects.get(context.source):  # CR 607.2a
        source.linked += tuple(each.id for each in arrived if each.zone == Zone.EXILE)
    return arrived


def each_seat(game: Game, who: t.Selector, context: Context) -> Iterator[Player]:
    """The selected seats, each in turn as `Current`. A single one leaves an outer one alone."""
    outer = context.current
    rebinds = outer < 0 or any(isinstance(node, t.Players) for node in t.walk(who))
    for player in seats(game, who, context):
        if rebinds:
            context.current = player.id
        yield player
    context.current = outer


def host_for(game: Game, selector: t.Selector | None, context: Context) -> int:
    """What something enters attached to, for its `Placement`."""
    if selector is None:
        return NOBODY
    return next((each.id for each in present(game, selector, context)), GONE)
