"""Costs (CR 118)."""

from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle.building import CREATURE, all_of, any_of, cards_in, contains
from manaquest.oracle.grammar import cost, includes, phrases, piece
from manaquest.oracle.placeholders import ACTOR

Costs = tuple[t.Cost, ...]
_PERFORMABLE: Final = (
    t.Sacrifice,
    t.Discard,
    t.Move,
    t.Tap,
    t.Untap,
    t.AddCounters,
    t.RemoveCounters,
    t.Mill,
    t.Reveal,
)

phrases("cost", {"{{t}}": t.TapSymbol(), "{{q}}": t.UntapSymbol()})
includes("cost", "pay {price}", "{performance}")


@cost("{mana}")
def pay_mana(mana: ManaCost) -> t.Cost:
    return t.PayMana(mana)


@cost("{first:performance} or {second:performance}")
def either_performance(first: t.Cost, second: t.Cost) -> t.Cost:
    return t.EitherCost((first, second))


@piece("price", "{mana} [{per}]")
def mana_price(mana: ManaCost, per: t.Amount | None = None) -> t.Cost | None:
    """An {X} here is an amount like any other, which the text may go on to define."""
    if not mana.xs:
        return t.PayMana(mana, 1 if per is None else per)
    if per is not None:
        return None
    return t.PayMana(ManaCost(1), t.X()) if mana == ManaCost(xs=1) else t.PayMana(mana)


@piece("price", "{life}")
def pay_life(life: t.Amount) -> t.Cost:
    return t.PayLife(life)


@piece("price", "{energy}")
def pay_energy(energy: int, text: str) -> t.Cost:
    return t.Perform(t.RemoveCounters(t.YOU, "energy", energy), f"Pay {text}")


@piece("performance", "{effect}")
@piece("payment_s", "{effect:effect_s}")
def perform(effect: t.Effect, text: str) -> t.Cost | None:
    if not isinstance(effect, _PERFORMABLE) or contains(effect, t.Target):
        return None
    return t.Perform(effect, text[0].upper() + text[1:])


@piece("costs", "{cost}", "{earlier:costs} , {cost}")
def costs(cost: t.Cost, earlier: Costs = ()) -> Costs | None:
    symbols = [part for part in (*earlier, cost) if isinstance(part, t.TapSymbol | t.UntapSymbol)]
    return None if len(symbols) > 1 else (*earlier, *apart(cost))


@piece("costs", "[{earlier:costs} ,] {first:performance} and sacrifice it")
def and_sacrifice(first: t.Perform, earlier: Costs = ()) -> Costs | None:
    own = getattr(first.effect, "what", None) == t.THIS
    return (*earlier, first, t.Perform(t.Sacrifice(t.THIS), "Sacrifice it")) if own else None


def apart(cost: t.Cost) -> Costs:
    """CR 118.10: in "sacrifice a Swamp and a Forest", no land pays for both."""
    if isinstance(cost, t.Perform) and isinstance(
        what := getattr(cost.effect, "what", None), t.Both
    ):
        return tuple(t.Perform(replace(cost.effect, what=part), cost.text) for part in what.parts)
    return (cost,)


@piece("prices", "{price}", "{earlier:prices} and {price}")
def prices(price: t.Cost, earlier: Costs = ()) -> Costs:
    return (*earlier, price)


includes("payment", "pay[s] {prices}")


@piece("payment", "{cost:performance}", "{cost:payment_s}")
def payment(cost: t.Cost) -> Costs:
    return apart(cost)


@piece("payment", "{first:payment} or {second:payment}")
@piece("payment", "{first:payment} , {second:payment} , or {third:payment}")
def either_payment(first: Costs, second: Costs, third: Costs = ()) -> Costs | None:
    single = len(first) == len(second) == 1 and len(third) < 2
    return (t.EitherCost(first + second + third),) if single else None


@piece("payment", "{first:payment} and {second:payment}")
def both_payments(first: Costs, second: Costs) -> Costs:
    return first + second


@piece("effect", "may pay {prices} [and {performance}]")
@piece("effect_s", "may pay {prices} [and {performance}]")
def may_pay(prices: Costs, performance: t.Cost | None = None) -> t.Effect | None:
    prices += (performance,) if performance else ()
    return t.MayPay(prices, player=ACTOR)


@piece("effect", "may {first:performance} or ({second:performance}|pay {second:price})", penalty=-1)
@piece(
    "effect_s", "may {first:performance} or ({second:performance}|pay {second:price})", penalty=-1
)
def may_do_either(first: t.Cost, second: t.Cost) -> t.Effect:
    return t.MayPay((t.EitherCost((first, second)),), player=ACTOR)


@piece("performance", "waterbend {mana}")
def waterbend(mana: ManaCost) -> t.Cost | None:
    """CR 701.67."""
    helpers = t.Each(all_of(any_of(t.OfType("Artifact"), CREATURE), t.ControlledBy(t.YOU)))
    return None if mana.pips else t.PayOrTap(t.X() if mana.xs else mana.generic, helpers)


@piece("performance", "collect evidence {number}")
def collect_evidence(number: t.Amount) -> t.Cost | None:
    """CR 701.59."""
    return (
        t.ExileTotal(cards_in(Zone.GRAVEYARD, t.YOU), number) if isinstance(number, int) else None
    )


@piece("effect", "may {cost:performance}", penalty=1)
def may_perform(cost: t.Cost) -> t.Effect | None:
    """For a cost that is no instruction, such as to waterbend."""
    return (
        None
        if isinstance(cost, t.Perform) or contains(cost, t.X)
        else t.MayPay((cost,), player=ACTOR)
    )
