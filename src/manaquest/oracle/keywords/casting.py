"""Keywords that change how a card is cast, or that use it from a hand or graveyard."""

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import all_of
from manaquest.oracle.clauses.history import happened, paid
from manaquest.oracle.grammar import piece, terminal
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import Abilities, defined, keyword, worded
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


worded(
    "cycling",
    "Pay this and discard it to draw a card, or to search for one of the named type.",
    "$, Discard this card: Draw a card.",
    takes="cost",
)


@terminal("cycled_type")
def cycled_type(word: str) -> str | None:
    return word.removesuffix("cycling") or None if word.endswith("cycling") else None


@piece("keywords", "[{basic:adjective}] {cycled_type} {cost_text}")
def typecycling(
    cycled_type: str, cost_text: str, text: str, basic: t.Filter | None = None
) -> Abilities | None:
    """CR 702.29e: it is a kind of cycling."""
    wanted = text.split()[0] + f" {cycled_type}" if basic else cycled_type
    line = (
        f"{cost_text}, Discard this card: Search your library for a {wanted} card, reveal it, put"
        " it into your hand, then shuffle."
    )
    found = defined("cycling", [line], text)
    return (found,) if found else None


worded(
    "scavenge",
    "Pay this and exile it from your graveyard to give a creature its power in +1/+1 counters.",
    "$, Exile this card from your graveyard: Put a number of +1/+1 counters equal to this card's"
    " power on target creature. Activate only as a sorcery.",
    takes="cost",
)
worded(
    "transmute",
    "Pay this and discard it to search for a card with the same mana value.",
    "$, Discard this card: Search your library for a card with mana value equal to this card's"
    " mana value, reveal it, put it into your hand, then shuffle. Activate only as a sorcery.",
    takes="cost",
)


@keyword(
    "unearth",
    "Pay this to return it from your graveyard with haste for one turn; then it is exiled.",
    "unearth {keyword_cost}",
)
def unearth(keyword_cost: Costs) -> Parts:
    it = t.Recalled("unearthed")
    leaves = t.When(Kind.MOVE, it, origin=Zone.BATTLEFIELD)
    changes = (t.Grant((t.Keyword("haste", text="Haste"),)), t.Divert(leaves, Zone.EXILE))
    steps = (
        t.Move(t.THIS, Zone.BATTLEFIELD, t.YOU),
        t.Remember(t.Recalled(), it.name),
        t.Apply(it, changes, "forever", t.InZone(it, Zone.BATTLEFIELD)),
        t.Schedule(t.Later((t.When(Kind.STEP, detail="end"),), t.Move(it))),
    )
    return [t.Activated(keyword_cost, t.Do(steps), Zone.GRAVEYARD, sorcery_speed=True)]


@keyword(
    "reinforce",
    "Pay this and discard it to put this many +1/+1 counters on a creature.",
    "reinforce {number_text} — {mana}",
)
def reinforce(number_text: str, mana: ManaCost) -> Parts:
    return [f"{mana}, Discard this card: Put {number_text} +1/+1 counters on target creature."]
