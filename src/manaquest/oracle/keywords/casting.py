"""Keywords that change how a card is cast."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import all_of
from manaquest.oracle.clauses.history import happened, paid
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword
from manaquest.oracle.nouns.kinds import Noun

Kind = t.EventKind
ENTERS = (t.When(Kind.MOVE, t.THIS, destination=Zone.BATTLEFIELD),)
CAST = (t.When(Kind.CAST, t.THIS),)


def _discarding(what: t.Filter, text: str) -> Costs:
    cards = t.Each(all_of(what, t.OwnedBy(t.YOU)), Zone.HAND)
    return (t.Perform(t.Discard(t.Choice(cards)), text),)


@keyword("kicker", "You may pay this as well when casting it, for more.", "kicker {keyword_cost}")
def kicker(keyword_cost: Costs) -> Parts:
    return [t.AdditionalCost(keyword_cost, "kicker")]


@keyword(
    "multikicker",
    "You may pay this as well, any number of times, when casting it.",
    "multikicker {keyword_cost}",
)
def multikicker(keyword_cost: Costs) -> Parts:
    return [t.AdditionalCost(keyword_cost, "kicker", repeatable=True)]


@keyword(
    "bargain", "You may sacrifice an artifact, enchantment or token when casting it, for more."
)
def bargain() -> Parts:
    fodder = t.Or((t.OfType("Artifact"), t.OfType("Enchantment"), t.Is("token")))
    sacrifice = t.Sacrifice(t.Choice(t.Each(all_of(fodder, t.ControlledBy(t.YOU)))))
    text = "Sacrifice an artifact, enchantment, or token"
    return [t.AdditionalCost((t.Perform(sacrifice, text),), "bargain")]


@keyword(
    "buyback",
    "Pay this as well, and it returns to your hand as it resolves.",
    "buyback {keyword_cost}",
)
def buyback(keyword_cost: Costs) -> Parts:
    return [t.AdditionalCost(keyword_cost, "buyback", resolves_to=Zone.HAND)]


@keyword(
    "replicate", "Each time you pay this as well, the spell is copied.", "replicate {keyword_cost}"
)
def replicate(keyword_cost: Costs) -> Parts:
    copy = t.CopySpell(t.THIS, t.TimesPaid("replicate"), new_targets=True)
    return [
        t.AdditionalCost(keyword_cost, "replicate", repeatable=True),
        t.Triggered(CAST, copy, paid("replicate"), zone=Zone.STACK),
    ]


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
    "spectacle",
    "You may cast it for this cost if an opponent lost life this turn.",
    "spectacle {keyword_cost}",
)
def spectacle(keyword_cost: Costs) -> Parts:
    hurt = happened(t.When(Kind.LOSE_LIFE, player=t.Players("opponents")))
    return [t.AlternativeCost("spectacle", keyword_cost, only_if=hurt)]


@keyword(
    "evoke",
    "You may cast it for this cost, and then sacrifice it when it enters.",
    "evoke {keyword_cost}",
)
def evoke(keyword_cost: Costs) -> Parts:
    return [
        t.AlternativeCost("evoke", keyword_cost),
        t.Triggered(ENTERS, t.Sacrifice(t.THIS), paid("evoke")),
    ]


@keyword(
    "dash",
    "Cast for this cost, it has haste and returns to your hand at the end step.",
    "dash {keyword_cost}",
)
def dash(keyword_cost: Costs) -> Parts:
    home = t.Later((t.When(Kind.STEP, detail="end"),), t.Move(t.THIS, Zone.HAND))
    haste = t.Grant((t.Keyword("haste", text="Haste"),))
    return [
        t.AlternativeCost("dash", keyword_cost),
        t.Static(t.THIS, (haste,), paid("dash")),
        t.Triggered(ENTERS, t.Schedule(home), while_=paid("dash")),
    ]


@keyword(
    "affinity",
    "It costs {1} less for each of these that you control.",
    "affinity for {plural_noun}",
)
def affinity(plural_noun: Noun) -> Parts:
    yours = t.Count(t.Each(all_of(plural_noun.filter, t.ControlledBy(t.YOU))))
    return [t.Static(t.THIS, (t.CostChange(t.Product((-1, yours))),), zone=Zone.STACK)]


@keyword(
    "offspring",
    "Pay this as well, and it makes a 1/1 copy of itself when it enters.",
    "offspring {keyword_cost}",
)
def offspring(keyword_cost: Costs) -> Parts:
    young = t.CreateToken(t.TokenCopy(t.THIS, (t.SetSize(1, 1),)))
    return [
        t.AdditionalCost(keyword_cost, "offspring"),
        t.Triggered(ENTERS, young, paid("offspring")),
    ]


@keyword(
    "squad",
    "Each time you pay this as well, it makes a copy of itself when it enters.",
    "squad {keyword_cost}",
)
def squad(keyword_cost: Costs) -> Parts:
    copies = t.CreateToken(t.TokenCopy(t.THIS), t.TimesPaid("squad"))
    return [
        t.AdditionalCost(keyword_cost, "squad", repeatable=True),
        t.Triggered(ENTERS, copies, paid("squad")),
    ]


@keyword(
    "casualty",
    "Sacrifice a creature with at least this power when casting it, and it is copied.",
    "casualty {number_text}",
)
def casualty(number_text: str) -> Parts:
    strong = t.Measures("power", ">=", int(number_text))
    victim = t.Choice(t.Each(all_of(t.OfType("Creature"), strong, t.ControlledBy(t.YOU))))
    cost = t.Perform(t.Sacrifice(victim), f"Sacrifice a creature with power {number_text} or more")
    copy = t.CopySpell(t.THIS, new_targets=True)
    return [
        t.AdditionalCost((cost,), "casualty"),
        t.Triggered(CAST, copy, paid("casualty"), zone=Zone.STACK),
    ]
