"""What Health is worth, on each side, and so what a fight gains."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from manaquest.bots.steady.worth import abilities_worth, life_worth, printed_worth
from manaquest.engine.entities import GameObject
from manaquest.engine.perspective import Perspective
from manaquest.formats.dungeon.autopilot import delve_in
from manaquest.formats.dungeon.goals import rounds_left
from manaquest.formats.dungeon.health import Fighter, fighter, full_health

LAST_BREATH: Final = {True: 0.45, False: 0.25}
"""The share of a creature's worth that lies in being alive at all: for ours, and for theirs."""
MENACE: Final = 1.6
"""What each point of an enemy's power adds to the worth of being rid of it."""
BOSS_HEALTH: Final = 2.2
HASTE_AT: Final = 4
"""With this many turns left, nothing matters as much as getting on."""


class Stake(Struct, frozen=True, cache_hash=True):
    """A fighter, with what our side gains by each Health that it loses, and by its death."""

    fighter: Fighter
    per_health: float
    at_death: float

    def gain(self, after: Fighter) -> float:
        before = self.fighter
        if before.token:
            return life_worth(after.health) - life_worth(before.health)
        lost = before.health - after.health + 0.5 * (before.toughness - after.toughness)
        return self.per_health * lost + (self.at_death if before.health and not after.health else 0)


def is_pressed(view: Perspective) -> bool:
    left = rounds_left(delve_in(view))
    return left is not None and left <= HASTE_AT


def stake_in(view: Perspective, creature: GameObject) -> Stake:
    delve, chars = delve_in(view), creature.chars
    body = fighter(delve, creature, view.life(creature.controller))
    ours, full = view.is_player(creature.controller), full_health(delve, creature)
    if ours:
        worth = -printed_worth(chars)
    else:
        worth = 1.5 + MENACE * max(0, chars.power) + abilities_worth(chars.abilities) + full
        worth += BOSS_HEALTH * full * body.boss
        worth *= 3 if is_pressed(view) else 1
    return Stake(body, worth * (1 - LAST_BREATH[ours]) / full, worth * LAST_BREATH[ours])


def gain(stakes: Mapping[int, Stake], after: Mapping[int, Fighter]) -> float:
    return sum(
        stakes[id].gain(each) for id, each in after.items() if each is not stakes[id].fighter
    )
