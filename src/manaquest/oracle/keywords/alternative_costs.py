"""Keywords that let a card be cast for another cost."""

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Step, Zone
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import CREATURE, PLAYERS, all_of, any_of
from manaquest.oracle.clauses.casting import paid
from manaquest.oracle.clauses.history import happened
from manaquest.oracle.keywords.casting import ENTERS, HASTE
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword
from manaquest.oracle.nouns.counts import dying
from manaquest.oracle.nouns.numbers import Size

Kind = t.EventKind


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


def at_the_end_step(word: str, leave: t.Effect) -> t.Ability:
    """If it was cast this way. The delayed trigger is made as it enters, and not by a trigger."""
    later = t.Later((t.When(Kind.STEP, detail=Step.END),), leave)
    return t.Static(t.THIS, (t.AsEnters(t.Schedule(later)),), paid(word))


def _hurried(word: str, costs: Costs, leave: t.Effect) -> Parts:
    haste = t.Static(t.THIS, (HASTE,), paid(word))
    return [t.AlternativeCost(word, costs), haste, at_the_end_step(word, leave)]


@keyword(
    "dash",
    "Cast for this cost, it has haste and returns to your hand at the end step.",
    "dash {keyword_cost}",
)
def dash(keyword_cost: Costs) -> Parts:
    return _hurried("dash", keyword_cost, t.Move(t.THIS, Zone.HAND))


@keyword(
    "blitz",
    "Cast for this cost, it has haste, draws a card as it dies, and is sacrificed at the end step.",
    "blitz {keyword_cost}",
)
def blitz(keyword_cost: Costs) -> Parts:
    draw = t.Triggered((dying(t.THIS),), t.Draw(), while_=paid("blitz"))
    return [*_hurried("blitz", keyword_cost, t.Sacrifice(t.THIS)), draw]


@keyword(
    "surge",
    "You may cast it for this cost if you or a teammate has cast a spell this turn.",
    "surge {keyword_cost}",
)
def surge(keyword_cost: Costs) -> Parts:
    second = happened(t.When(Kind.CAST, player=t.Players("team")))
    return [t.AlternativeCost("surge", keyword_cost, only_if=second)]


@keyword(
    "prowl",
    "You may cast it for this cost if one of its kind of yours dealt combat damage to a player.",
    "prowl {keyword_cost}",
)
def prowl(keyword_cost: Costs) -> Parts:
    kin = t.Each(all_of(t.ControlledBy(t.YOU), t.Shares("creature type", t.THIS)), None)
    struck = happened(t.When(Kind.DAMAGE, PLAYERS, kin, detail="combat"))
    return [t.AlternativeCost("prowl", keyword_cost, only_if=struck)]


@keyword(
    "freerunning",
    "You may cast it for this cost if your Assassin or commander dealt combat damage to a player.",
    "freerunning {keyword_cost}",
)
def freerunning(keyword_cost: Costs) -> Parts:
    runner = any_of(t.OfSubtype("Assassin"), t.Is("commander"))
    yours = t.Each(all_of(t.ControlledBy(t.YOU), runner), None)
    struck = happened(t.When(Kind.DAMAGE, PLAYERS, yours, detail="combat"))
    return [t.AlternativeCost("freerunning", keyword_cost, only_if=struck)]


@keyword(
    "web-slinging",
    "You may cast it for this cost if you also return a tapped creature of yours to its hand.",
    "web-slinging {keyword_cost}",
)
def web_slinging(keyword_cost: Costs) -> Parts:
    tapped = t.Choice(t.Each(all_of(t.Is("tapped"), CREATURE, t.ControlledBy(t.YOU))))
    back = t.Perform(t.Move(tapped, Zone.HAND), "Return a tapped creature you control")
    return [t.AlternativeCost("web-slinging", (*keyword_cost, back))]


@keyword(
    "miracle",
    "If it is the first card you draw in a turn, you may cast it at once for this cost.",
    "miracle {keyword_cost}",
)
def miracle(keyword_cost: Costs) -> Parts:
    first = t.Compare(t.Happened(t.When(Kind.DRAW, player=t.YOU)), "==", 1)
    cast = t.May(t.CastNow(t.THIS, False, t.AlternativeCost("miracle", keyword_cost)))
    return [t.Triggered((t.When(Kind.DRAW, t.THIS),), cast, while_=first, zone=Zone.HAND)]


@keyword(
    "bestow",
    "Cast for this cost, it is an Aura; once it enchants nothing, it is a creature again.",
    "bestow {keyword_cost}",
)
def bestow(keyword_cost: Costs) -> Parts:
    return [t.AlternativeCost("bestow", keyword_cost, as_aura=True)]


@keyword(
    "prototype",
    "You may cast it with this mana cost, colour and size.",
    "prototype {mana} — {size}",
)
def prototype(mana: ManaCost, size: Size) -> Parts | None:
    power, toughness = size
    if not (isinstance(power, int) and isinstance(toughness, int)):
        return None
    return [t.AlternativeCost("prototype", (t.PayMana(mana),), prototype=(power, toughness))]


@keyword("fuse", "From your hand, you may cast both halves as one spell.")
def fuse() -> Parts:
    return [t.AlternativeCost("fuse", (), plus_mana_cost=True, fused=True)]
