"""Counters, on objects and on players."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import in_order, times
from manaquest.oracle.grammar import effect, piece
from manaquest.oracle.references.nouns import is_several

Counters = tuple[tuple[str, t.Amount], ...]


@piece("counters", "{quantity} [additional] {counter}", "another {counter}")
def counters(counter: str, quantity: t.Amount = 1) -> Counters:
    return ((counter, quantity),)


@piece("counters", "{counters} and {quantity} {counter}")
def more_counters(counters: Counters, quantity: t.Amount, counter: str) -> Counters:
    return (*counters, (counter, quantity))


@piece("placing", "{counters} on {objects} [{per}]")
def placing(counters: Counters, objects: t.Selector, per: t.Amount | None = None) -> t.Effect:
    if len(counters) == 1:
        return t.AddCounters(objects, counters[0][0], times(counters[0][1], per), p.ACTOR)
    steps = (t.AddCounters(p.SUBJECT, kind, times(count, per)) for kind, count in counters)
    return p.Clause(objects, in_order(*steps))


@piece("placing", "[a number of] {counter} on {objects} equal to {amount}")
def placing_as_many(counter: str, objects: t.Selector, amount: t.Amount) -> t.Effect:
    return t.AddCounters(objects, counter, amount)


@piece("placing", "a number of {counter} equal to {amount} on {objects}")
def as_many_placed(counter: str, objects: t.Selector, amount: t.Amount) -> t.Effect:
    return p.AmountFirst(t.AddCounters(objects, counter, amount))


@effect("put<s> {placing} [and {second:placing}]")
@effect("put {placing} , {second:placing} , and {third:placing}")
def put_counters(
    placing: t.Effect, second: t.Effect | None = None, third: t.Effect | None = None
) -> t.Effect:
    return in_order(*filter(None, (placing, second, third)))


@effect("distribute {quantity} {counter} among {target}")
def distribute(quantity: t.Amount, counter: str, target: t.Target) -> t.Effect:
    return t.DistributeCounters(target, counter, quantity)


@effect("remove<s> ({quantity}|all) ({counter}|counter[s]) from {objects}")
def remove(objects: t.Selector, counter: str = "", quantity: t.Amount | None = None) -> t.Effect:
    return t.RemoveCounters(objects, counter, quantity)


@piece("cost", "remove any number of {counter} from {this}")
def remove_any_number(counter: str, this: t.Selector, text: str) -> t.Cost:
    return t.Perform(t.RemoveCounters(this, counter, t.X()), text)


@effect("get<s> {quantity} {counter}")
def get_counters(quantity: t.Amount, counter: str) -> t.Effect:
    return t.AddCounters(p.ACTOR, counter, quantity)


@effect("get<s> {energy} [{per}]")
def get_energy(energy: int, per: t.Amount | None = None) -> t.Effect:
    return t.AddCounters(p.ACTOR, "energy", times(energy, per))


@effect("proliferate [{repeats}]")
def proliferate(repeats: t.Amount | None = None) -> t.Effect:
    return t.Proliferate() if repeats is None else t.Repeat(repeats, t.Proliferate())


@effect("double the number of {counter} on {object}")
def double(counter: str, object: t.Selector) -> t.Effect:
    return t.ForEach(
        object, t.AddCounters(t.Current(), counter, t.CountersOn(t.Current(), counter))
    )


@effect("put (its {counter}|its counters|those counters) on {object}")
def hand_on(object: t.Selector, counter: str = "") -> t.Effect:
    return t.CopyCounters(p.IT, object, counter)


@effect("move ({quantity}|all|any number of) ({counter}|counter[s]) from {object} onto {to:object}")
def move_counters(
    object: t.Selector,
    to: t.Selector,
    text: str,
    counter: str = "",
    quantity: t.Amount | None = None,
) -> t.Effect | None:
    if is_several(object) or is_several(to) or (quantity is not None and not counter):
        return None
    return t.CopyCounters(object, to, counter, quantity, True, "any number of" in text)


@effect("double the number of each kind of counter on {object}")
def double_all(object: t.Selector) -> t.Effect:
    return t.ForEach(object, t.CopyCounters(t.Current(), t.Current()))
