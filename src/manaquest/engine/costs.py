"""Whether a total cost can be paid (CR 118, 601.2f)."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, permanents, present
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.feasibility import Handling, candidates, possible
from manaquest.engine.game import Game
from manaquest.engine.life import life_to_spare
from manaquest.engine.mana.purse import Purse
from manaquest.engine.mana.sources import is_used_up
from manaquest.engine.permanents import is_ready
from manaquest.engine.reading.selectors import choice_options
from manaquest.engine.rules import can

MOST_X: Final = 999


class Bill(Struct):
    """A total cost. `paying_for` is the spell, or the object whose ability it is."""

    payer: int
    context: Context
    paying_for: GameObject | None
    costs: Sequence[t.Cost]
    change: int = 0
    """Generic mana added by effects, or taken off if it is negative."""
    reduction: ManaCost = FREE
    """Mana symbols that effects take off."""
    any_color: bool = False
    """CR 609.4b: mana may be spent as though it were of any colour."""

    @property
    def has_x(self) -> bool:
        return any(map(mentions_x, self.costs))

    def plus(self, more: Sequence[t.Cost]) -> "Bill":
        return replace(self, costs=(*self.costs, *more))


@lru_cache(maxsize=4096)
def mentions_x(node: t.Node) -> bool:
    nodes = t.walk(node, stop_at=(t.Ability,))
    return any(type(n) is t.X or (isinstance(n, t.PayMana) and n.mana.xs > 0) for n in nodes)


def describe(cost: t.Cost) -> str:
    """A cost in a player's words."""
    match cost:
        case t.PayMana():
            return f"pay {cost.mana}" if cost.times == 1 else f"pay {cost.mana} for each"
        case t.ExileTotal():
            return f"collect evidence {cost.mana_value}"
        case t.PayOrTap():
            return "waterbend"
        case t.TapPower():
            return f"tap creatures with total power {cost.power} or more"
        case t.Loyalty(change=int(change)) if change < 0:
            return f"remove {-change} loyalty"
        case t.UntapSymbol():
            return "untap it"
        case t.PayLife():
            return f"pay {cost.amount} life" if isinstance(cost.amount, int) else "pay life"
        case t.Perform():
            return cost.text[:1].lower() + cost.text[1:] or type(cost.effect).__name__.lower()
        case t.EitherCost():
            return " or ".join(describe(option) for option in cost.options)
    return "tap it" if isinstance(cost, t.TapSymbol) else "pay its cost"


def can_pay(game: Game, bill: Bill, purse: Purse | None = None) -> bool:
    costs = due(game, bill)
    for cost in costs:
        if type(cost) is t.EitherCost:
            return any(can_pay(game, option, purse) for option in alternatives(bill, cost))
        if type(cost) is t.PayOrTap:
            idle = [each for each in tappable(game, bill, cost) if not each.chars.abilities.mana]
            return can_pay(game, tapping(game, bill, cost, idle), purse)
        if type(cost) is not t.PayMana and not can_pay_part(game, bill, cost):
            return False
    if len(costs) > 2 and not _enough_for_each(game, bill, costs):
        return False
    mana = mana_due(game, bill, costs)
    life = sum([amount(game, c.amount, bill.context) for c in costs if type(c) is t.PayLife])
    if not (mana.generic or mana.pips):
        return life <= life_to_spare(game, bill.payer)
    purse = purse or Purse(game, bill.payer)
    spare = spoken_for(game, bill, costs)
    by_life = purse.least_life(mana, bill.paying_for, spare)
    return by_life is not None and life + 2 * by_life <= life_to_spare(game, bill.payer)


def _enough_for_each(game: Game, bill: Bill, costs: Sequence[t.Cost]) -> bool:
    """A cost that is paid several times needs other objects each time."""
    for cost, times in Counter(costs).items():
        effect = cost.effect if times > 1 and isinstance(cost, t.Perform) else None
        if isinstance(effect, Handling) and isinstance(choice := effect.what, t.Choice):
            needed = times * amount(game, choice.fewest, bill.context)
            if len(candidates(game, effect, choice, as_payer(bill))) < needed:
                return False
    return True


def most_x(game: Game, bill: Bill) -> int:
    """The largest X for which a bill can be paid."""
    purse = Purse(game, bill.payer)
    low, high = 0, MOST_X
    while low < high:
        middle = (low + high + 1) // 2
        if can_pay(game, replace(bill, context=replace(bill.context, x=middle)), purse):
            low = middle
        else:
            high = middle - 1
    return low


def due(game: Game, bill: Bill) -> Sequence[t.Cost]:
    if game.format.pays_mana_and_life(game, bill.payer):
        return bill.costs
    return [cost for cost in bill.costs if not isinstance(cost, t.PayMana | t.PayLife)]


def as_payer(bill: Bill) -> Context:
    """Whoever pays is the "you" of a cost. What is tapped by {T} cannot be tapped again."""
    context = replace(bill.context, controller=bill.payer, current=bill.payer)
    taps_others = any(isinstance(c, t.Perform) and type(c.effect) is t.Tap for c in bill.costs)
    if taps_others and t.TapSymbol() in bill.costs:
        context.recall("reserved", (*context.recalled.get("reserved", ()), context.source))
    return context


def alternatives(bill: Bill, either: t.EitherCost) -> list[Bill]:
    return [
        replace(bill, costs=[option if cost is either else cost for cost in bill.costs])
        for option in either.options
    ]


def mana_due(game: Game, bill: Bill, costs: Sequence[t.Cost]) -> ManaCost:
    total = FREE
    for cost in costs:
        if type(cost) is t.PayMana:
            once = cost.mana.with_x(bill.context.x)
            if cost.times != 1:
                times = max(0, amount(game, cost.times, bill.context))
                once = once.times(min(times, MOST_X) if once.pips else times)
            total = once if total is FREE else total + once
    if bill.reduction is not FREE:
        total = total.less(bill.reduction)
    if bill.change and game.format.pays_mana_and_life(game, bill.payer):
        total = total.plus_generic(bill.change)
    if bill.any_color or can(game, "spend_any_color", game.players[bill.payer]):
        kept = tuple(pip for pip in total.pips if pip in ("C", "S") or pip.endswith("/P"))
        return ManaCost(total.generic + len(total.pips) - len(kept), kept)
    return total


def spoken_for(game: Game, bill: Bill, costs: Sequence[t.Cost]) -> list[int]:
    """What other parts of the cost need, and so cannot be tapped or used up for mana."""
    context, spare = bill.context, []
    for cost in costs:
        if type(cost) is t.TapSymbol:
            spare.append(context.source)
        elif type(cost) is t.Perform and isinstance(cost.effect, t.Tap | t.Sacrifice | t.Move):
            used = _certain(game, bill, cost.effect, cost.effect.what)
            spare += [each.id for each in used if type(cost.effect) is t.Tap or is_used_up(each)]
    return spare


def _certain(game: Game, bill: Bill, effect: t.Effect, what: t.Selector) -> Sequence[Entity]:
    """What a part of a cost takes, where no choice is left about it."""
    if isinstance(what, t.Choice):
        options = candidates(game, effect, what, as_payer(bill))
        return options if len(options) == amount(game, what.fewest, bill.context) else ()
    return present(game, what, bill.context) if isinstance(what, t.Recalled | t.This) else ()


def can_pay_part(game: Game, bill: Bill, cost: t.Cost) -> bool:
    context = bill.context
    if isinstance(cost, t.PayLife):
        life = amount(game, cost.amount, context)
        return life <= 0 or life <= life_to_spare(game, bill.payer)
    if isinstance(cost, t.Perform):
        return possible(game, cost.effect, as_payer(bill))
    if isinstance(cost, t.ExileTotal):
        return sum(each.chars.mana_value for each in evidence(game, bill, cost)) >= cost.mana_value
    if isinstance(cost, t.TapPower):
        return sum(each.chars.power for each in able_to_crew(game, bill, cost)) >= cost.power
    source = game.permanent(context.source)
    if source is None:
        return False
    if isinstance(cost, t.Loyalty):
        return source.counters.get("loyalty", 0) + amount(game, cost.change, context) >= 0
    return source.tapped == isinstance(cost, t.UntapSymbol) and is_ready(source)


def able_to_crew(game: Game, bill: Bill, cost: t.TapPower) -> list[GameObject]:
    among = permanents(game, cost.among, bill.context)
    return [each for each in among if not each.tapped and each.chars.power > 0]


def evidence(game: Game, bill: Bill, cost: t.ExileTotal) -> list[Entity]:
    return choice_options(game, t.Choice(cost.among), as_payer(bill))


def tappable(game: Game, bill: Bill, cost: t.PayOrTap) -> list[GameObject]:
    busy = bill.context.source if t.TapSymbol() in bill.costs else None
    return [e for e in permanents(game, cost.among, bill.context) if not e.tapped and e.id != busy]


def tapping(game: Game, bill: Bill, cost: t.PayOrTap, helpers: list[GameObject]) -> Bill:
    """The bill once as many of these as it allows stand in for mana."""
    size, context = max(0, amount(game, cost.amount, bill.context)), bill.context
    context.recall("tapped instead", tuple(each.id for each in helpers[:size]))
    parts: list[t.Cost] = [t.PayMana(ManaCost(max(0, size - len(helpers))))]
    if size and helpers:
        parts.append(t.Perform(t.Tap(t.Recalled("tapped instead"))))
    return replace(bill, costs=[each for each in bill.costs if each is not cost] + parts)
