"""When each condition is true."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, decides, holds, matches, objects, select
from manaquest.engine.game import Game
from manaquest.engine.reading.quantities import COMPARISONS
from manaquest.engine.reading.selectors import is_seat


@decides(t.Compare)
def compare(game: Game, condition: t.Compare, context: Context) -> bool:
    if (
        type(condition.left) is t.Happened
        and condition.left.last_turn
        and game.state.turn.number < 2
    ):
        return False  # Nothing is true of a turn that never was.
    left, right = amount(game, condition.left, context), amount(game, condition.right, context)
    return COMPARISONS[condition.comparison](left, right)


@decides(t.Fits)
def fits(game: Game, condition: t.Fits, context: Context) -> bool:
    among = select(game, condition.what, context)
    return any(matches(game, condition.filter, each, context) for each in among)


@decides(t.InZone)
def in_zone(game: Game, condition: t.InZone, context: Context) -> bool:
    return any(each.zone == condition.zone for each in objects(game, condition.what, context))


@decides(t.TurnOf)
def turn_of(game: Game, condition: t.TurnOf, context: Context) -> bool:
    return any(is_seat(game, condition.player, seat, context) for seat in game.state.turn.active)


@decides(t.During)
def during(game: Game, condition: t.During, _: Context) -> bool:
    return game.state.turn.step in condition.steps


@decides(t.WasCast)
def was_cast(_: Game, condition: t.WasCast, context: Context) -> bool:
    return bool(context.cast_from) and condition.origin in (None, context.cast_from)


@decides(t.Done)
def done(_: Game, __: t.Done, context: Context) -> bool:
    return context.done


@decides(t.AllTrue)
def all_true(game: Game, condition: t.AllTrue, context: Context) -> bool:
    return all(holds(game, part, context) for part in condition.parts)


@decides(t.AnyTrue)
def any_true(game: Game, condition: t.AnyTrue, context: Context) -> bool:
    return any(holds(game, part, context) for part in condition.parts)


@decides(t.Untrue)
def untrue(game: Game, condition: t.Untrue, context: Context) -> bool:
    return not holds(game, condition.part, context)


@decides(t.Daylight)
def daylight(game: Game, condition: t.Daylight, _: Context) -> bool:
    return game.state.daylight == condition.word


@decides(t.ForSome)
def for_some(game: Game, condition: t.ForSome, context: Context) -> bool:
    among = select(game, condition.among, context)
    return any(holds(game, condition.condition, replace(context, current=e.id)) for e in among)
