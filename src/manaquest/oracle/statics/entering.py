"""How permanents enter (CR 614.1c-d)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, contains, in_order, substitute, times, untrue
from manaquest.oracle.clauses.amendments import if_done, if_not_done
from manaquest.oracle.clauses.casting import paid
from manaquest.oracle.clauses.durations import lasting
from manaquest.oracle.effects.counters import Counters
from manaquest.oracle.effects.tokens import Abilities
from manaquest.oracle.grammar import phrases, piece
from manaquest.oracle.nouns.kinds import Noun

NEWCOMER = t.InEvent()

phrases("entry", {"tapped": t.Tap(NEWCOMER)})


@piece("entry", "with {counters} on it|them|him|her [{per}]")
def with_counters(counters: Counters, per: t.Amount | None = None) -> t.Effect:
    return in_order(*(t.AddCounters(NEWCOMER, kind, times(n, per)) for kind, n in counters))


@piece("entry", "with a number of [additional] {counter} on it equal to {amount}")
@piece("entry", "with x [additional] {counter} on it , where x is {amount}")
def with_as_many(counter: str, amount: t.Amount) -> t.Effect:
    return t.AddCounters(NEWCOMER, counter, amount)


@piece("entry", "tapped [and] {entry}")
def tapped_and(entry: t.Effect) -> t.Effect:
    return in_order(t.Tap(NEWCOMER), entry)


@piece("entry", "{entry} and with {abilities}")
def and_with(entry: t.Effect, abilities: Abilities) -> t.Effect:
    return in_order(entry, lasting(NEWCOMER, (t.Grant(abilities),), None))


@piece("ability", "{subject:objects} enter[s] {entry} [if {condition}] .")
@piece("ability", "(if|as long as) {condition} , {subject:objects} enter[s] {entry} .")
def enters(
    subject: t.Selector, entry: t.Effect, condition: t.Condition | None = None
) -> t.Ability | None:
    if subject == p.IT and contains(condition, t.This):
        subject = t.THIS
    if subject == t.THIS:
        condition = substitute(condition, p.IT, t.THIS)
    if condition == t.InZone(t.THIS, Zone.GRAVEYARD):
        return t.Static(subject, (t.AsEnters(entry),), zone=Zone.GRAVEYARD)
    return t.Static(subject, (t.AsEnters(t.If(condition, entry) if condition else entry),))


@piece("ability", "{subject:objects} enter[s] {entry} unless {condition} .")
def enters_unless(subject: t.Selector, entry: t.Effect, condition: t.Condition) -> t.Ability | None:
    return enters(subject, entry, untrue(condition))


@piece("ability", "as {this} enters , {paragraph}")
def as_enters(this: t.Selector, paragraph: p.Paragraph) -> t.Ability | None:
    if contains(paragraph, t.Apply, t.Remember):
        return None
    return t.Static(this, (t.AsEnters(paragraph),))


@piece("ability", "as {this} enters , {paragraph} if you don't , (it|{_:this}) enters tapped .")
def tapped_if_declined(this: t.Selector, paragraph: p.Paragraph) -> t.Ability | None:
    amended = if_not_done(paragraph, t.Tap(NEWCOMER), "")
    return as_enters(this, amended) if amended else None


@piece("ability", "you may have {this} enter as a copy of (any|a|an) {noun} [{exceptions}] .")
def enters_as_copy(
    this: t.Selector, noun: Noun, exceptions: tuple[t.Modification, ...] = ()
) -> t.Ability:
    model = t.Choice(t.Each(all_of(noun.filter, t.Not(t.Among(NEWCOMER))), noun.zone))
    return t.Static(
        this, (t.AsEnters(t.May(lasting(NEWCOMER, (t.BecomeCopy(model, exceptions),), None))),)
    )


@piece("line", "{this} enters {entry} . as it enters , {paragraph}")
def enters_and_asks(this: t.Selector, entry: t.Effect, paragraph: p.Paragraph) -> Abilities | None:
    parts = (enters(this, entry), as_enters(this, paragraph))
    return tuple(filter(None, parts)) if all(parts) else None


@piece("ability", "as {this} enters , {paragraph} [if you do ,] (it|{_:this}) enters {entry} .")
def enters_as_a_result(
    this: t.Selector, paragraph: p.Paragraph, entry: t.Effect, text: str
) -> t.Ability | None:
    longer = if_done(paragraph, entry) if "If you do, " in text else p.Paragraph((paragraph, entry))
    return as_enters(this, longer) if longer else None


@piece("ability", "if it 's neither day nor night , it becomes day as {this} enters .")
def dawns(this: t.Selector) -> t.Ability:
    return t.Static(this, (t.AsEnters(t.If(t.Daylight(""), t.SetDaylight("day"))),))


@piece("ability", "{this} escapes {entry} .")
def escapes(this: t.Selector, entry: t.Effect) -> t.Ability | None:
    """CR 702.138c."""
    return enters(this, entry, paid("escape"))
