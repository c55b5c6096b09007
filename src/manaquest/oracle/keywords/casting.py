"""Keywords that add to the cost of a spell, or to what casting it does."""

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import CREATURE, OPPONENTS, all_of, times
from manaquest.oracle.clauses.casting import paid
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import piece
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import defined, keyword
from manaquest.oracle.nouns.kinds import Noun

Kind = t.EventKind
ENTERS = (t.When(Kind.MOVE, t.THIS, destination=Zone.BATTLEFIELD),)
CAST = (t.When(Kind.CAST, t.THIS),)
HASTE = t.Grant((t.Keyword("haste", text="Haste"),))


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


@piece("keywords", "kicker {first:mana} and/or {second:mana}")
def two_kickers(first: ManaCost, second: ManaCost, text: str) -> Abilities | None:
    """CR 702.33b: each is asked after by its own cost."""
    kickers: Parts = [t.AdditionalCost((t.PayMana(m),), f"kicker {m}") for m in (first, second)]
    found = defined("kicker", kickers, text)
    return (found,) if found and first != second else None


@keyword("storm", "When you cast it, it is copied for each spell cast before it this turn.")
def storm() -> Parts:
    return [t.Triggered(CAST, t.CopySpell(t.THIS, t.EarlierSpells(), True), zone=Zone.STACK)]


@keyword("conspire", "Tap two creatures that share a colour with it as you cast it, to copy it.")
def conspire() -> Parts:
    able = all_of(t.Not(t.Is("tapped")), CREATURE, t.ControlledBy(t.YOU), t.Shares("color", t.THIS))
    cost = t.Perform(t.Tap(t.Choice(t.Each(able), 2, 2)), "Tap two creatures of its colours")
    copy = t.CopySpell(t.THIS, new_targets=True)
    return [
        t.AdditionalCost((cost,), "conspire"),
        t.Triggered(CAST, copy, paid("conspire"), zone=Zone.STACK),
    ]


@keyword(
    "teamwork",
    "You may tap creatures with this much power in all when casting it, for more.",
    "teamwork {number_text}",
)
def teamwork(number_text: str) -> Parts:
    helpers = t.Each(all_of(CREATURE, t.ControlledBy(t.YOU)))
    return [t.AdditionalCost((t.TapPower(helpers, int(number_text)),), "teamwork")]


@keyword("undaunted", "It costs {1} less for each opponent you have.")
def undaunted() -> Parts:
    return [t.Static(t.THIS, (t.CostChange(times(-1, t.Count(OPPONENTS))),), zone=Zone.STACK)]
