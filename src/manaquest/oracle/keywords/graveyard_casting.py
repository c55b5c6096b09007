"""Keywords that let a card be cast from a graveyard."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import all_of
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword

Kind = t.EventKind


def _discarding(what: t.Filter, text: str) -> Costs:
    cards = t.Each(all_of(what, t.OwnedBy(t.YOU)), Zone.HAND)
    return (t.Perform(t.Discard(t.Choice(cards)), text),)


@keyword(
    "flashback",
    "You may cast it from your graveyard for this cost; then it is exiled.",
    "flashback {keyword_cost}",
)
def flashback(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("flashback", keyword_cost, Zone.GRAVEYARD, then_exile=True)]


@keyword("jump-start", "Discard a card as well to cast it from your graveyard; then it is exiled.")
def jump_start() -> Parts:
    costs = _discarding(t.Is("card"), "Discard a card")
    return [t.AlternativeCost("jump-start", costs, Zone.GRAVEYARD, None, True, plus_mana_cost=True)]


@keyword("retrace", "Discard a land card as well to cast it from your graveyard.")
def retrace() -> Parts:
    costs = _discarding(t.OfType("Land"), "Discard a land card")
    return [t.AlternativeCost("retrace", costs, Zone.GRAVEYARD, plus_mana_cost=True)]


@keyword("escape", "You may cast it from your graveyard for this cost.", "escape {keyword_cost}")
def escape(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("escape", keyword_cost, Zone.GRAVEYARD)]


@keyword(
    "mayhem",
    "You may cast it from your graveyard for this cost if you discarded it this turn.",
    "mayhem {keyword_cost}",
)
def mayhem(keyword_cost: Costs) -> Parts:
    discarded = t.Fits(t.THIS, t.Underwent(t.When(Kind.DISCARD)))
    return [t.AlternativeCost("mayhem", keyword_cost, Zone.GRAVEYARD, discarded)]


@keyword(
    "disturb",
    "You may cast it from your graveyard, transformed, for this cost.",
    "disturb {keyword_cost}",
)
def disturb(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("disturb", keyword_cost, Zone.GRAVEYARD, transformed=True)]


@keyword("aftermath", "This half is cast only from your graveyard; then the card is exiled.")
def aftermath() -> Parts:
    return [
        t.AlternativeCost("aftermath", (), Zone.GRAVEYARD, then_exile=True, plus_mana_cost=True),
        t.CastOnlyIf(t.WasCast(Zone.GRAVEYARD)),
    ]
