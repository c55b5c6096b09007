"""D14, D19-D24: Health, and what a hit takes of it. All of it is pure.

The Health that a creature has lost is its `damage`, which here never wears off.
"""

from msgspec import Struct

from manaquest.engine.entities import GameObject
from manaquest.engine.events import NOBODY
from manaquest.formats.dungeon.state import Delve
from manaquest.formats.shared.non_player import BOSS


class Fighter(Struct, frozen=True):
    """A creature as a fight sees it. For a player's token, `health` is the player's life."""

    id: int
    power: int
    toughness: int
    health: int
    keywords: frozenset[str] = frozenset()
    boss: bool = False
    token: bool = False

    @property
    def withers(self) -> bool:
        return "wither" in self.keywords or "infect" in self.keywords

    def reaches(self, other: "Fighter") -> bool:
        """D24: whether it can attack or block another, or deal it recoil."""
        words = self.keywords
        return "flying" not in other.keywords or "flying" in words or "reach" in words


def has_printed_health(creature: GameObject) -> bool:
    base = creature.base
    return base.toughness > 0 and not (
        base.card and "*" in (base.card.faces[base.face].toughness or "")
    )


def full_health(delve: Delve, creature: GameObject) -> int:
    """D19."""
    if has_printed_health(creature):
        return creature.base.toughness
    return delve.health.get(creature.id) or max(1, creature.chars.toughness)


def health_of(delve: Delve, creature: GameObject) -> int:
    return max(0, full_health(delve, creature) - creature.damage)


def fighter(delve: Delve, creature: GameObject, life: int = 0) -> Fighter:
    """`life` is its controller's, and matters only for their token."""
    chars, token = creature.chars, creature.embodies != NOBODY
    return Fighter(
        creature.id,
        chars.power,
        chars.toughness,
        max(0, life) if token else health_of(delve, creature),
        chars.abilities.keywords,
        BOSS in creature.designations,
        token,
    )


def health_lost(damage: int, toughness: int) -> int:
    """D20, D22: toughness soaks a hit, but never all of it.

    >>> health_lost(1, 3), health_lost(5, 3), health_lost(4, 0), health_lost(0, 3)
    (1, 2, 4, 0)
    """
    return max(1, damage - max(0, toughness)) if damage > 0 else 0


def wound(keywords: frozenset[str], victim: Fighter, damage: int) -> int:
    """D24: what a hit from a source with these keywords takes. It may be more than is left."""
    lost = health_lost(damage, victim.toughness)
    if lost and "deathtouch" in keywords:
        return damage if victim.boss or victim.token else max(lost, victim.health)
    return lost


def taken(victim: Fighter, lost: int) -> int:
    """D14, D24: how much of a wound is really lost."""
    spared = "indestructible" in victim.keywords and not victim.token
    return max(0, min(lost, victim.health - spared))


def lethal_hit(keywords: frozenset[str], victim: Fighter) -> int:
    """The least damage with which one hit takes all its Health."""
    if victim.health <= 1:
        return victim.health
    if "deathtouch" in keywords:
        return victim.health if victim.boss or victim.token else 1
    return victim.health + max(0, victim.toughness)
