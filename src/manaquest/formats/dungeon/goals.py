"""D1, D2: meeting the goal, and running out of time."""

from collections.abc import Sequence

from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.state import Outcome
from manaquest.engine.triggers import emit
from manaquest.formats.dungeon.enemies import spawn
from manaquest.formats.dungeon.health import full_health
from manaquest.formats.dungeon.routes import Spot
from manaquest.formats.dungeon.sheet import Aim
from manaquest.formats.dungeon.state import (
    DUNGEON,
    PARTY,
    Delve,
    Happening,
    delve_of,
    dungeon_of,
    party_of,
)


def unmet(delve: Delve) -> list[int]:
    return [place for place in range(len(delve.scenario.goal)) if place not in delve.met]


def at_hand(delve: Delve) -> list[int]:
    """The places of the parts that can be met now."""
    return unmet(delve)[:1] if delve.scenario.in_order else unmet(delve)


def last_round(delve: Delve) -> int | None:
    limits = (delve.scenario.turn_limit, *(delve.scenario.goal[n].within for n in unmet(delve)))
    return min(filter(None, limits), default=None)


def rounds_left(delve: Delve) -> int | None:
    """Until the nearest time limit, this round included."""
    last = last_round(delve)
    return None if last is None else max(0, last - max(1, delve.round) + 1)


def progress(game: Game) -> float:
    """Half is for the parts that are met, and the rest for rooms entered and Bosses worn down."""
    delve, sheet = delve_of(game), delve_of(game).scenario
    bosses = (e for e in game.creatures(dungeon_of(game).id) if e.name in sheet.bosses)
    worn = len(delve.beaten) + sum(e.damage / full_health(delve, e) for e in bosses)
    entered = sum(tile.entered for tile in delve.plan.values()) - 1
    shares = len(delve.met) / len(sheet.goal), worn / max(1, len(sheet.bosses))
    return min(1.0, 0.5 * shares[0] + 0.3 * shares[1] + 0.2 * entered / len(sheet.rooms))


def is_met(delve: Delve, aim: Aim, party: Sequence[int]) -> bool:
    if aim.verb == "beat":
        return aim.name in delve.beaten
    if aim.verb == "interact":
        return any(delve.name_of(id) == aim.name for id in delve.used)
    there = [seat for seat in party if aim.name in delve.tile_of(seat).names]
    if aim.everyone and len(there) < len(party):
        return False
    return any(aim.verb == "reach" or aim.thing in delve.heroes[seat].things for seat in there)


def notice_progress(game: Game) -> bool:
    """Asked with the stack empty, so that a Boss with undying is back. Returns whether any was."""
    delve, party = delve_of(game), [each.id for each in party_of(game)]
    if delve.beaten:
        alive = {each.name for each in game.creatures(dungeon_of(game).id)}
        delve.beaten = tuple(name for name in delve.beaten if name not in alive)
    for place in at_hand(delve):
        part = delve.scenario.goal[place]
        if any(is_met(delve, aim, party) for aim in part.aims):
            delve.met += (place,)
            game.note(f"Done: {part.text}", rule="D1")
            emit(game, [Event(Happening.GOAL, amount=place)])
            if part.scene:
                game.note(part.scene)
            if not unmet(delve):
                game.state.outcome = Outcome((PARTY,), delve.scenario.victory or "The goal is met.")
            elif part.rouses:
                spawn(game, part.rouses, Spot(delve.heroes[delve.last_player].spot.square))
            return True
    return False


def notice_the_time(game: Game) -> bool:
    delve = delve_of(game)
    if rounds_left(delve) != 0:
        return False
    game.state.outcome = Outcome((DUNGEON,), f"Time ran out after {last_round(delve)} turns.")
    return True
