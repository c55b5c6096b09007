"""Keywords that cost a permanent something in each upkeep."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Step
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.building import times
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword

Kind = t.EventKind
YOUR_UPKEEP = (t.When(Kind.STEP, player=t.YOU, detail=Step.UPKEEP),)


@keyword(
    "fading",
    "It enters with this many fade counters, loses one each upkeep, and goes when it can't.",
    "fading {number_text}",
)
def fading(number_text: str) -> Parts:
    fade = t.If(
        t.Fits(t.THIS, t.HasCounter("fade")), t.RemoveCounters(t.THIS, "fade"), t.Sacrifice(t.THIS)
    )
    return [
        f"This permanent enters with {number_text} fade counters on it.",
        t.Triggered(YOUR_UPKEEP, fade),
    ]


@keyword(
    "vanishing",
    "It enters with this many time counters, loses one each upkeep, and goes with the last.",
    "vanishing {number_text}",
)
def vanishing(number_text: str) -> Parts:
    has_time = t.Fits(t.THIS, t.HasCounter("time"))
    removed = (t.When(Kind.REMOVE_COUNTERS, t.THIS, detail="time"),)
    return [
        f"This permanent enters with {number_text} time counters on it.",
        t.Triggered(YOUR_UPKEEP, t.RemoveCounters(t.THIS, "time"), has_time),
        t.Triggered(removed, t.Sacrifice(t.THIS), while_=t.Untrue(has_time)),
    ]


@keyword(
    "cumulative upkeep",
    "Each upkeep it gets an age counter, and you pay this for each one or sacrifice it.",
    "cumulative upkeep {keyword_cost}",
)
def cumulative_upkeep(keyword_cost: Costs) -> Parts | None:
    age = t.CountersOn(t.THIS, "age")
    costs: list[t.Cost] = []
    for cost in keyword_cost:
        if isinstance(cost, t.PayMana):
            costs.append(t.PayMana(cost.mana, age))
        elif isinstance(cost, t.PayLife):
            costs.append(t.PayLife(times(cost.amount, age)))
        else:
            return None
    steps = (t.AddCounters(t.THIS, "age"), t.MayPay(tuple(costs), otherwise=t.Sacrifice(t.THIS)))
    return [t.Triggered(YOUR_UPKEEP, t.Do(steps), t.InZone(t.THIS, "battlefield"))]


@keyword("echo", "In your first upkeep with it, pay this or sacrifice it.", "echo {keyword_cost}")
def echo(keyword_cost: Costs) -> Parts:
    due = t.MayPay(keyword_cost, otherwise=t.Sacrifice(t.THIS))
    return [t.Triggered(YOUR_UPKEEP, due, t.Fits(t.THIS, t.Is("new_since_upkeep")))]
