"""Which instruction "destroyed this way" or "the sacrificed creature" looks back to."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone

_VERBS: Final[dict[type[t.Effect], str]] = {
    t.CounterSpell: "countered",
    t.CreateToken: "created",
    t.Destroy: "destroyed",
    t.Discard: "discarded",
    t.Draw: "drawn",
    t.ExileWhileHere: "exiled",
    t.Mill: "milled",
    t.RemoveCounters: "removed",
    t.Reveal: "revealed",
    t.RollDie: "rolled",
    t.Sacrifice: "sacrificed",
    t.Tap: "tapped",
    t.Untap: "untapped",
}


def verb_of(effect: t.Effect | None) -> str:
    """
    >>> verb_of(t.Move(t.THIS, "hand")), verb_of(t.Shuffle())
    ('returned', '')
    """
    if isinstance(effect, t.Move):
        return "exiled" if effect.to == Zone.EXILE else "returned"
    return _VERBS.get(type(effect), "") if effect else ""
