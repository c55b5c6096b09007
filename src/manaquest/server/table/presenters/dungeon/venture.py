"""What the player whose turn it is can do, and where they can walk."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Final

from manaquest.bots.steady.playbooks.dungeon.bearings import Bearings
from manaquest.engine.combat.attacking import why_cant_attack
from manaquest.engine.decisions import Action
from manaquest.engine.game import Game
from manaquest.formats.dungeon import actions
from manaquest.formats.dungeon.doors import is_unexplored, routes_of
from manaquest.formats.dungeon.places import enemies_in
from manaquest.formats.dungeon.plan import Square, beyond
from manaquest.formats.dungeon.routes import Route, moves_to_leave
from manaquest.formats.dungeon.state import Way, delve_of, party_of
from manaquest.server.protocol.boards.dungeon import (
    DeedKind,
    DeedView,
    Lure,
    RouteView,
    VentureView,
)

_KINDS: Final[dict[str, DeedKind]] = {
    Way.MOVE: "move",
    Way.COMBAT: "combat",
    Way.LOOT: "loot",
    Way.SWAP: "swap",
    Way.INTERACT: "interact",
}
"""Any other way is an Interact."""
_OBVIOUS: Final = (Way.PICK_UP, Way.INTERACT, Way.LOOT, Way.FORCE, Way.DIG)


def venture(game: Game) -> VentureView | None:
    delve, turn = delve_of(game), game.state.turn
    if game.state.outcome or not turn.number or not game.players[turn.active[0]].is_player:
        return None
    seat = turn.active[0]
    options, hero = actions.options(game, seat), delve.heroes[seat]
    reasons = {kind: actions.why_not(game, seat, way) for way, kind in _KINDS.items()}
    ways = routes_of(delve, seat)
    besieged = bool(enemies_in(game, hero.spot.square))
    return VentureView(
        seat=seat,
        actions_left=delve.actions,
        extra_moves=hero.extra_moves,
        deeds=tuple(dict.fromkeys(_deed(game, seat, each) for each in options)),
        obvious=_obvious(game, seat, options, besieged=besieged),
        why_not={kind: reason for kind, reason in reasons.items() if reason},
        routes=tuple(_routes(ways, hero.spot.square)),
        lure=None if besieged and not actions.is_outflown(game, seat) else _lure(game, seat),
    )


def _deed(game: Game, seat: int, action: Action) -> DeedView:
    delve, label = delve_of(game), actions.label(game, action)
    if action.way != Way.MOVE:
        return DeedView(kind=_KINDS.get(action.way, "interact"), label=label)
    moves = moves_to_leave(delve.plan, delve.heroes[seat].spot, action.index)
    return DeedView(kind="move", label=label, side=action.index, moves=moves)


def _obvious(game: Game, seat: int, options: Sequence[Action], *, besieged: bool) -> str:
    """Among enemies it is a Combat, if any blow could be struck; elsewhere, whatever is at hand."""
    armed = (each for each in game.creatures(seat) if each.chars.power > 0)
    ways: Sequence[str] = _OBVIOUS
    if besieged:
        again = actions.attacked_this_turn(game)
        ready = (each for each in armed if each in again or not why_cant_attack(game, each))
        ways = [Way.COMBAT] if any(game.format.defenders(game, each) for each in ready) else []
    found = (action for way in ways for action in options if action.way == way)
    return next((actions.label(game, action) for action in found), "")


def _routes(ways: Mapping[Square, Route], start: Square) -> Iterator[RouteView]:
    for route in ways.values():
        if route.sides:
            path = tuple(accumulate(route.sides, beyond, initial=start))
            yield RouteView(path=path, side=route.sides[0], moves=route.moves)


def _lure(game: Game, seat: int) -> Lure | None:
    """Where the goal can be furthered, or the nearest door, or the way out of a dead end (D8)."""
    delve = delve_of(game)
    bearings = Bearings(delve, seat, [each.id for each in party_of(game)], game.permanents)
    places = {
        "To the goal": bearings.objective(),
        "Explore": next((each for each in bearings.routes if is_unexplored(delve, each)), None),
    }
    found = next(((label, to) for label, to in places.items() if to), None)
    label, to = found or ("Find a way on", bearings.way_on())
    return Lure(label, to) if to and bearings.routes[to].sides else None
