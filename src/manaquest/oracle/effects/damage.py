"""Damage and fights."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, rewrite, substitute, times
from manaquest.oracle.clauses.amendments import everywhere
from manaquest.oracle.grammar import deed, effect, includes, phrases, piece

includes("recipient", "{selector}")
phrases("recipient", {"itself|himself|herself": p.Itself()})
phrases(
    "recipient", {"the player or planeswalker (it 's|that creature is) attacking": p.Attacked()}
)


@piece("damage", "{quantity} damage to {recipient} [{per}]")
def damage(quantity: t.Amount, recipient: t.Selector, per: t.Amount | None = None) -> t.Effect:
    return t.DealDamage(times(quantity, per), recipient, p.SUBJECT)


@piece("damage", "damage to {recipient} equal to {amount}")
def damage_then_amount(recipient: t.Selector, amount: t.Amount) -> t.Effect:
    return t.DealDamage(amount, recipient, p.SUBJECT)


@piece("damage", "damage equal to {amount} to {recipient}")
def amount_then_damage(recipient: t.Selector, amount: t.Amount) -> t.Effect:
    return p.AmountFirst(t.DealDamage(amount, recipient, p.SUBJECT))


@piece("damage", "{quantity} damage divided as you choose among {target}")
@piece("damage", "damage equal to {quantity:amount} divided as you choose among {target}")
def divided(quantity: t.Amount, target: t.Target) -> t.Effect:
    return t.DivideDamage(quantity, target, p.SUBJECT)


@piece("damage", "{quantity} damage divided evenly , rounded down , among {target}")
def divided_evenly(quantity: t.Amount, target: t.Target) -> t.Effect:
    """It is divided on resolution, among the targets that are still legal."""
    return damage(t.Quotient(quantity, t.Count(t.Targeted(target.slot))), target)


@deed("[each|also] deal[s] {first:damage} [and {second:damage}]")
@deed("deal[s] {first:damage} , {second:damage} , and {third:damage}")
def deals(
    first: t.Effect, second: t.Effect | None = None, third: t.Effect | None = None
) -> t.Effect:
    return in_order(first, *(rewrite(part, _at_once) for part in (second, third) if part))


def _at_once(node: t.Node) -> t.Node:
    return replace(node, at_once=True) if isinstance(node, t.DealDamage) else node


@piece("clause", "(it|{_:this}) deals {quantity} damage")
def deals_more(quantity: t.Amount) -> t.Effect:
    """Only in "it deals 4 damage instead"."""
    return t.DealDamage(quantity, p.SameRecipient())


@effect("deal {damage}")
def deal(damage: t.Effect) -> t.Effect | None:
    return substitute(damage, p.SUBJECT, t.THIS) if contains(damage, p.Subject) else None


@deed("fight[s] {object}")
def fights(object: t.Selector) -> t.Effect:
    return t.Fight(p.SUBJECT, object)


@piece("damage", "damage equal to their {stat} to {recipient}")
def each_its_own(stat: t.Stat, recipient: t.Selector) -> t.Effect:
    return amount_then_damage(recipient, t.StatOf(stat, p.IT))


@piece("paragraph", "{earlier:paragraph} the damage can't be prevented .")
def unpreventable(earlier: p.Paragraph) -> p.Paragraph | None:
    return everywhere(earlier, t.DealDamage, unpreventable=True)


@piece("clause", "{clause} and the damage can't be prevented")
def dealt_unpreventably(clause: t.Effect) -> t.Effect | None:
    edited = unpreventable(p.Paragraph((clause,)))
    return edited.sentences[0] if edited else None


@piece(
    "paragraph",
    "{earlier:paragraph} excess damage is dealt to that creature 's controller instead .",
)
def overflowing(earlier: p.Paragraph) -> p.Paragraph | None:
    return everywhere(earlier, t.DealDamage, excess_to=t.ControllerOf(p.Pronoun("creature")))


phrases(
    "condition",
    {"excess damage was dealt [to that creature] this way": t.Compare(t.ExcessDamage(), ">=", 1)},
)


phrases(
    "clause", {"(those|the chosen) creatures fight each other": t.Fight(p.Either(0), p.Either(1))}
)
