"""The table of handlers, and whom an instruction means on an imagined board."""

from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.bodies import Body
from manaquest.cards import tree as t
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.dispatch import Handlers
from manaquest.formats.shared.intent import uses

foresees = Handlers[None]()
"""(board, effect, context)"""

GUESS: Final = 0.4
"""Points for each unit of weight that `intent` gives an instruction that has no handler."""
_UNKNOWN: Final = Characteristics()


def foresee(board: Board, effect: t.Effect | None, context: Context) -> None:
    """Changes the board, and the context."""
    if effect is None:
        return
    if handler := foresees.get(type(effect)):
        handler(board, effect, context)
        return
    board.credit(context.controller, 0.2)
    for use in uses(effect, source_of(board, context)):
        for id in whom(board, use.whom, context, good=use.weight > 0):
            board.credit(id, GUESS * use.weight)


def whom(board: Board, selector: t.Selector, context: Context, *, good: bool = False) -> list[int]:
    """Those still there. A choice is made as its chooser would, knowing if the thing is `good`."""
    view = board.view
    if isinstance(selector, t.Target | t.Targeted):
        aimed = context.targets.get(selector.slot, ())
        return [id for id in aimed if id not in board.gone and not _evades(board, id, context)]
    if isinstance(selector, t.You):
        return [context.controller]
    found = [id for id in view.select(selector, context) if id not in board.gone]
    if not isinstance(selector, t.Choice):
        return found
    chooser = next(iter(view.select(selector.chooser, context)), context.controller)
    taste = board.side(chooser) * (1 if good else -1)
    merits = {
        id: taste * board.side(id) * (1 if view.is_seat(id) else board.worth(id))
        for id in found
        if id not in context.recalled.get("reserved", ())
    }
    most = len(merits) if selector.most is None else view.amount(selector.most, context)
    count = max(view.amount(selector.fewest, context), sum(m > 0 for m in merits.values()))
    return sorted(merits, key=lambda id: -merits[id])[: min(count, most)]


def objects(board: Board, what: t.Selector, context: Context, *, good: bool = False) -> list[int]:
    """As `whom`, but no players; and they are "it" for the next instruction."""
    ids = [id for id in whom(board, what, context, good=good) if not board.view.is_seat(id)]
    context.recall("it", tuple(ids))
    context.last_amount = len(ids)
    return ids


def players(board: Board, who: t.Selector, context: Context) -> list[int]:
    return [id for id in whom(board, who, context) if board.view.is_seat(id)]


def source_of(board: Board, context: Context) -> Characteristics:
    source = board.view.find(context.source)
    return source.chars if source else _UNKNOWN


def striker(board: Board, id: int) -> Body:
    """A source of damage, creature or not."""
    if id in board.bodies:
        return board.bodies[id]
    chars = source.chars if (source := board.view.find(id)) else _UNKNOWN
    return Body(0, 0, chars.abilities.keywords, 0.0, colors=chars.colors)


def _evades(board: Board, id: int, context: Context) -> bool:
    """Whether a target has been made illegal (CR 608.2b)."""
    body = board.bodies.get(id)
    if body is None:
        return not board.view.is_seat(id) and board.view.find(id) is None
    if board.side(id) == board.side(context.controller):
        return False
    if "hexproof" in body.keywords or "shroud" in body.keywords:
        return True
    return bool(body.proof) and not body.proof.isdisjoint(source_of(board, context).colors)
