"""What makes spells and abilities cost more or less (CR 601.2f)."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle.building import OPPONENTS, all_of, parts_of, times, zone_of
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.grammar import ability, phrases, piece
from manaquest.oracle.nouns.kinds import Noun

phrases("direction", {"less": -1, "more": 1})


@piece("cost_change", "cost[s] {mana} {direction} to cast [{per}]")
def cost_change(mana: ManaCost, direction: int, per: t.Amount | None = None) -> Changes | None:
    if mana.xs and (mana.generic or mana.pips):
        return None
    if mana.pips:
        return (t.CostChange(times(direction, per), mana),) if direction > 0 else None
    return (
        t.CostChange(times(direction, t.X()) if mana.xs else times(direction * mana.generic, per)),
    )


@piece("static", "{this} {cost_change}")
def own_cost(this: t.Selector, cost_change: Changes) -> t.Static:
    return t.Static(this, cost_change, zone=Zone.STACK)


phrases("caster", {"you cast": t.YOU, "your opponents cast": OPPONENTS})


@piece("noun", "{noun} {caster}", nearest=True)
def cast_by(noun: Noun, caster: t.Selector) -> Noun | None:
    cast = all_of(noun.filter, t.ControlledBy(caster))
    return noun._replace(filter=cast) if noun.zone == Zone.STACK else None


@piece("static", "{objects} {cost_change}")
def spells_cost(objects: t.Selector, cost_change: Changes) -> t.Static | None:
    """In "red spells and green spells you cast", the last words govern both."""
    if isinstance(objects, t.Both) and all(isinstance(part, t.Each) for part in objects.parts):
        filters = [part.filter for part in objects.parts if isinstance(part, t.Each)]
        casters = (f for f in parts_of(filters[-1]) if isinstance(f, t.ControlledBy))
        objects = t.Each(all_of(t.Or(tuple(filters)), *casters), zone_of(objects))
    spells = isinstance(objects, t.Each) and objects.zone == Zone.STACK
    return t.Static(objects, cost_change) if spells else None


@piece(
    "ability",
    "{objects} cost {mana} less to cast . this effect reduces only the amount of colored mana you"
    " pay .",
)
def colored_discount(objects: t.Selector, mana: ManaCost) -> t.Ability | None:
    return spells_cost(objects, (t.CostChange(-1, mana),))


@ability("{_:this} costs {mana} more to cast for each target beyond the first .")
def strive(mana: ManaCost) -> t.Ability:
    return t.AdditionalCost((t.PayMana(mana),), times=t.TargetsBeyondFirst())


@piece("discount", "cost[s] {mana} {direction} [to activate] [{per}]")
def discount(mana: ManaCost, direction: int, per: t.Amount | None = None) -> t.Amount | None:
    return None if mana.pips or mana.xs else times(direction * mana.generic, per)


@piece("discount", "cost[s] {{x}} {direction} to activate , where x is {amount}")
def measured_discount(direction: int, amount: t.Amount) -> t.Amount:
    return times(direction, amount)


@piece("activated", "{activated} this ability {discount} .")
def own_discount(activated: t.Activated, discount: t.Amount) -> t.Activated:
    return replace(activated, cost_change=discount)


@piece("static", "equip (costs you pay|abilities you activate) {discount}")
def equip_discount(discount: t.Amount) -> t.Static:
    return t.Static(t.Each(t.ControlledBy(t.YOU)), (t.AbilityCostChange(discount, "equip"),))
