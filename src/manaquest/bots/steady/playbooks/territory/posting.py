"""Where a creature is best placed: where it can raid, bar the way, and hold a land."""

from collections.abc import Iterable
from typing import Final

from manaquest.bots.steady.combat.bodies import Body, clash
from manaquest.bots.steady.playbooks.territory.theatre import Theatre, body, gets_through
from manaquest.bots.steady.worth import NO_ATTACK
from manaquest.cards import tree as t
from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY
from manaquest.formats.territory.phrases import OnTheMap

STEP: Final = 0.35
"""What it costs to be a step further from the enemy."""
HOLDING: Final = 0.5
LAST_LANDS: Final = 3
"""With so few lands, holding them comes before all else."""
GUARDING: Final = 0.9
HUNTING: Final = 0.3
COMPANY: Final = 0.1
TERRAIN: Final = 0.25


def best_post(theatre: Theatre, creature: GameObject, squares: Iterable[int]) -> tuple[float, int]:
    return max((post_worth(theatre, creature, square), square) for square in squares)


def post_worth(theatre: Theatre, creature: GameObject, square: int) -> float:
    atlas, own = theatre.atlas, body(creature.chars)
    worth = theatre.raid(own, square) - STEP * theatre.march(square)
    worth += GUARDING * _guarding(theatre, creature.id, own, square)
    sharing = any(each.id != creature.id for each in atlas.occupants.get(square, ()))
    if atlas.holders[square] == theatre.seat and theatre.march(square) == 1 and not sharing:
        worth += HOLDING * (1 + 3 * max(0, LAST_LANDS + 1 - atlas.holders.count(theatre.seat)))
    if NO_ATTACK not in own.keywords:
        fights = (clash(theatre.bodies[id], (own,)) for id in atlas.wilds_at(square))
        worth += HUNTING * any(fight.one_dies and not fight.fallen for fight in fights)
    company = sharing + sum(each.id != creature.id for each in theatre.own_beside(square))
    return worth + COMPANY * min(company, 2) + TERRAIN * _terrain(theatre, square)


def _guarding(theatre: Theatre, id: int, own: Body, square: int) -> float:
    """The worst blow that it would stop, beyond what our other creatures do. It can block one."""
    stopped = 0.0
    for foe in theatre.foes_beside(square):
        raider = theatre.bodies[foe.id]
        if NO_ATTACK not in raider.keywords:
            others = [theatre.bodies[e.id] for e in theatre.own_beside(foe.square) if e.id != id]
            share = gets_through(raider, others) - gets_through(raider, [*others, own])
            stopped = max(stopped, share * theatre.blow(raider.power, theatre.seat))
    return stopped


def _terrain(theatre: Theatre, square: int) -> int:
    """1 if a land is good for what stands on it, -1 if it is bad, and otherwise 0."""
    if theatre.atlas.holders[square] == NOBODY:
        return 0
    for static in theatre.view.object(theatre.atlas.lands[square]).chars.abilities.static:
        if OnTheMap("occupying", t.THIS) in t.walk(static.affects):
            sizes = (
                n for e in static.changes if isinstance(e, t.Boost) for n in (e.power, e.toughness)
            )
            return -1 if any(isinstance(size, int) and size < 0 for size in sizes) else 1
    return 0
