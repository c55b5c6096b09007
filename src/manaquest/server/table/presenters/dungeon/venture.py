"""What the player whose turn it is can do, and where they can walk."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Final

from manaquest.engine.combat.attacking import why_cant_attack
from manaquest.engine.decisions import Action
from manaquest.engine.game import Game
from manaquest.formats.dungeon import actions
from manaquest.formats.dungeon.doors import is_unexplored, routes_of
from manaquest.formats.dungeon.goals import at_hand
from manaquest.formats.dungeon.places import enemies_in
from manaquest.formats.dungeon.plan import Square, beyond
from manaquest.formats.dungeon.routes import Route, moves_to_leave
from manaquest.formats.dungeon.sheet import Aim
from manaquest.formats.dungeon.state import Way, delve_of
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
        lure=None if besieged else _lure(game, ways),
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


def _lure(game: Game, ways: Mapping[Square, Route]) -> Lure | None:
    """The nearest place where the goal can be furthered, or else the nearest that is unexplored."""
    delve = delve_of(game)
    aims = [aim for place in at_hand(delve) for aim in delve.scenario.goal[place].aims]
    for square in ways:
        if square in delve.plan and any(_beckons(game, aim, square) for aim in aims):
            return Lure("To the goal", square) if ways[square].sides else None
    return next((Lure("Explore", each) for each in ways if is_unexplored(delve, each)), None)


def _beckons(game: Game, aim: Aim, square: Square) -> bool:
    delve = delve_of(game)
    if aim.verb == "beat":
        return any(each.name == aim.name for each in enemies_in(game, square))
    if aim.verb == "carry" and all(aim.thing not in hero.things for hero in delve.heroes):
        return aim.thing in delve.plan[square].things
    return aim.name in delve.plan[square].names
