"""Keywords that alter a spell's instructions. `faces/variants.py` makes the alteration."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import all_of
from manaquest.oracle.clauses.casting import paid
from manaquest.oracle.keywords.casting import HASTE
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword
from manaquest.oracle.keywords.upkeep import YOUR_UPKEEP
from manaquest.oracle.nouns.kinds import Noun


@keyword("entwine", "Pay this as well to choose all of its modes.", "entwine {keyword_cost}")
def entwine(keyword_cost: Costs) -> Parts:
    return [t.AdditionalCost(keyword_cost, "entwine")]


@keyword(
    "overload",
    'Cast for this cost, it says "each" in place of "target".',
    "overload {keyword_cost}",
)
def overload(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("overload", keyword_cost)]


@keyword(
    "awaken",
    "Cast for this cost, it also makes a land of yours a creature with this many +1/+1 counters.",
    "awaken {number_text} {keyword_cost}",
)
def awaken(number_text: str, keyword_cost: Costs) -> Parts:
    land = t.Target(t.Each(all_of(t.OfType("Land"), t.ControlledBy(t.YOU))))
    alive = (t.AddTypes(("Creature",), ("Elemental",)), t.SetSize(0, 0), HASTE)
    steps = (
        t.AddCounters(land, "+1/+1", int(number_text)),
        t.Apply(t.Targeted(), alive, "forever"),
    )
    awakened = t.If(paid("awaken"), t.Do(steps))
    return [t.AlternativeCost("awaken", keyword_cost), t.SpellEffect(awakened)]


@keyword("rebound", "Cast from your hand, it is exiled, and cast again free in your next upkeep.")
def rebound() -> Parts:
    again = t.Schedule(t.Later(YOUR_UPKEEP, t.May(t.CastNow(t.THIS))))
    return [t.SpellEffect(t.If(t.WasCast(Zone.HAND), t.Do((t.Move(t.THIS), again))))]


@keyword("escalate", "Pay this as well for each mode after the first.", "escalate {keyword_cost}")
def escalate(keyword_cost: Costs) -> Parts:
    return [t.AdditionalCost(keyword_cost, times=t.ModesBeyondFirst())]


@keyword(
    "splice",
    "Pay this as you cast such a spell to add this card's instructions. It stays in your hand.",
    "splice onto {kinds} {keyword_cost}",
)
def splice(kinds: Noun, keyword_cost: Costs) -> Parts:
    return [t.Splice(kinds.filter, keyword_cost)]
