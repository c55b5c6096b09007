"""What things are worth, in points. A plain 2/2 is about 4, and an unknown card 3."""

from functools import lru_cache
from math import log
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.characteristics import Characteristics

CARD: Final = 3.0
LAND: Final = 3.0
MANA: Final = 0.05
"""Mana that is not spent is lost, so it costs only enough to settle ties."""
LOYALTY: Final = 0.9
GAME: Final = 100.0
POISON_LIMIT: Final = 10

NO_ATTACK: Final = "can't attack"
NO_BLOCK: Final = "can't block"
UNBLOCKABLE: Final = "can't be blocked"
"""Rules that bind a creature are kept among its keywords."""

_FOR_EACH_POWER: Final = {
    UNBLOCKABLE: 0.6,
    "flying": 0.45,
    "double strike": 0.9,
    "first strike": 0.25,
    "lifelink": 0.35,
    "infect": 0.5,
    "menace": 0.2,
    "trample": 0.1,
    "vigilance": 0.15,
    "wither": 0.1,
}
_FLAT: Final = {
    "deathtouch": 1.5,
    "indestructible": 2.5,
    "hexproof": 1.0,
    "shroud": 0.7,
    "reach": 0.3,
}


@lru_cache(maxsize=1024)
def life_worth(life: int) -> float:
    """Each point matters more as they run out. It keeps falling below 0, so less harm is better.

    >>> round(life_worth(20) - life_worth(17), 1), round(life_worth(5) - life_worth(2), 1)
    (1.1, 3.8)
    """
    return 0.12 * life + 5 * log(life + 1) if life > 0 else 6 * life - GAME


@lru_cache(maxsize=4096)
def health_worth(life: int, poison: int) -> float:
    return life_worth(life) + life_worth(2 * (POISON_LIMIT - poison))


@lru_cache(maxsize=8192)
def fighting_worth(power: int, toughness: int, keywords: frozenset[str]) -> float:
    attacks, blocks = NO_ATTACK not in keywords, NO_BLOCK not in keywords
    if not (attacks or blocks):
        return 0.4
    edge = 1 + sum(bonus for word, bonus in _FOR_EACH_POWER.items() if word in keywords)
    offence = max(0, power) * (edge if attacks else 0.4)
    defence = toughness * (0.55 if blocks else 0.3) * (1 if power > 0 else 0.6)
    return 0.8 + offence + defence + sum(b for word, b in _FLAT.items() if word in keywords)


@lru_cache(maxsize=8192)
def abilities_worth(abilities: Abilities) -> float:
    """Of a permanent that has already entered. One that pays as it dies is less of a loss."""
    worth = 1.0 * bool(abilities.mana)
    for activated in abilities.activated:
        if activated.zone == Zone.BATTLEFIELD:
            worth += 1.6 if any(type(n) is t.Target for n in t.walk(activated.effect)) else 0.8
    for static in abilities.static:
        worth += 0 if static.affects == t.THIS else 2.0
    for triggered in abilities.triggered:
        if triggers_on_own_move(triggered, Zone.GRAVEYARD):
            worth -= 0.5
        elif not triggers_on_own_move(triggered, Zone.BATTLEFIELD):
            worth += 1.2
    return max(-0.5, min(worth, 5.0))


@lru_cache(maxsize=8192)
def parting_shot(abilities: Abilities) -> int:
    """The damage that a creature deals as it dies."""
    dying = (each for each in abilities.triggered if triggers_on_own_move(each, Zone.GRAVEYARD))
    shots = (n.amount for each in dying for n in t.walk(each) if isinstance(n, t.DealDamage))
    return sum(amount for amount in shots if isinstance(amount, int))


def triggers_on_own_move(ability: t.Triggered, to: str) -> bool:
    return any(
        when.kind == t.EventKind.MOVE and when.destination == to and when.subject == t.THIS
        for when in ability.when
    )


@lru_cache(maxsize=8192)
def printed_worth(chars: Characteristics) -> float:
    """Of a card or permanent by itself. Its cost stands in for what is hard to judge."""
    by_cost = 1.5 + 1.1 * chars.mana_value
    if "Creature" in chars.types:
        fighting = fighting_worth(chars.power, chars.toughness, chars.abilities.keywords)
        return max(by_cost, fighting + abilities_worth(chars.abilities))
    if "Planeswalker" in chars.types:
        return by_cost + LOYALTY * chars.loyalty
    if "Land" in chars.types:
        return LAND
    return by_cost if chars.is_permanent else 2.5 + 0.7 * chars.mana_value
