"""Soulbond (CR 702.95), and the words for a pair."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.building import CREATURE, all_of, all_true, both, untrue
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.grammar import ability
from manaquest.oracle.keywords.casting import ENTERS
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword

_SINGLE = all_of(CREATURE, t.Not(t.Is("paired")), t.Not(t.Among(t.THIS)), t.ControlledBy(t.YOU))
_PAIRED = t.Fits(t.THIS, t.Is("paired"))


@keyword("soulbond", "You may pair it with another creature of yours as either enters.")
def soulbond() -> Parts:
    someone = t.Compare(t.Count(t.Each(_SINGLE)), ">=", 1)
    newcomer = t.When(t.EventKind.MOVE, t.Each(_SINGLE, None), destination=Zone.BATTLEFIELD)
    pair_up = t.May(t.Pair(t.THIS, t.Choice(t.Each(_SINGLE))))
    return [
        t.Triggered(ENTERS, pair_up, all_true(untrue(_PAIRED), someone)),
        t.Triggered((newcomer,), t.May(t.Pair(t.THIS, t.InEvent())), untrue(_PAIRED)),
    ]


@ability(
    "as long as {_:this} is paired with another creature , (both creatures|each of those creatures)"
    " {changes} ."
)
def while_paired(changes: Changes) -> t.Ability:
    return t.Static(both(t.THIS, t.Partner()), changes, _PAIRED)
