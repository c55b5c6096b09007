"""What happens in a raid, for triggers."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.formats.raid.state import Happening
from manaquest.oracle import (
    SUBJECT,
    happening,
)


@happening("attack[s] {_:this}")
def attacks_this() -> tuple[t.When, ...]:
    """R16."""
    return (t.When(t.EventKind.ATTACK, SUBJECT, t.THIS),)


@happening("is|are defeated")
def is_defeated() -> tuple[t.When, ...]:
    return (t.When(t.EventKind.MOVE, SUBJECT, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD),)


@happening("heals", "is healed")
def heals() -> tuple[t.When, ...]:
    return (t.When(Happening.HEAL, SUBJECT),)


@happening("is eliminated")
def is_eliminated() -> tuple[t.When, ...]:
    return (t.When(Happening.FALL, player=SUBJECT),)
