"""Matching events against the patterns of triggers, replacement effects and "this turn"."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.context import Context
from manaquest.engine.dispatch import includes
from manaquest.engine.entities import embodied
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game


def looks_back(when: t.When) -> bool:
    """CR 603.10a: whether a pattern sees the game as it was just before the event."""
    if when.kind == t.EventKind.MOVE:
        leaving = when.origin in (Zone.BATTLEFIELD, Zone.GRAVEYARD)
        return leaving and when.destination != Zone.BATTLEFIELD
    return when.kind in (t.EventKind.SACRIFICE, t.EventKind.ACTIVATE)


def subject_of(when: t.When, event: Event) -> int:
    """Of the two objects of a move, the one that a pattern speaks of."""
    return event.subject if event.successor == NOBODY or looks_back(when) else event.successor


def fits(game: Game, when: t.When, event: Event, context: Context) -> bool:
    """Whether an event fits a pattern of its kind."""
    attacked, hit = when.kind == t.EventKind.ATTACK, when.kind == t.EventKind.DAMAGE
    return (
        (when.detail is None or when.detail == event.detail)
        and (when.destination is None or when.destination == event.destination)
        and (when.origin is None or when.origin == event.origin)
        and (when.player is None or _is(game, when.player, event.player, context))
        and (when.other is None or _is(game, when.other, event.other, context, attacked))
        and (when.subject is None or _is(game, when.subject, subject_of(when, event), context, hit))
    )


def is_nth(game: Game, when: t.When, event: Event, context: Context) -> bool:
    """A count such as "their second spell each turn" takes in only the same player's events."""
    if when.nth is None:
        return True
    earlier = happened(game, when, context)
    own = [each for each in earlier if when.player is None or each.player == event.player]
    return len(own) >= when.nth and own[when.nth - 1] is event


def happened(game: Game, when: t.When, context: Context, *, last_turn: bool = False) -> list[Event]:
    """This turn's matching events."""
    history = game.state.last_history if last_turn else game.state.history
    return [each for each in history if each.kind == when.kind and fits(game, when, each, context)]


def _is(game: Game, selector: t.Selector, id: int, context: Context, victim: bool = False) -> bool:
    """To attack or damage what stands for a player is to do so to that player."""
    if (entity := game.last_known(id)) is None:
        return False
    return includes(game, selector, entity, context) or (
        victim and embodied(entity) != NOBODY and _is(game, selector, embodied(entity), context)
    )
