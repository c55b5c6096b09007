"""Conditions on how this spell was cast: "it was kicked", "{R} was spent to cast it"."""

from manaquest.cards import tree as t
from manaquest.cards.mana import MANA_TYPES, ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_true, untrue
from manaquest.oracle.grammar import condition, phrases
from manaquest.oracle.nouns.features import Bound


def paid(name: str) -> t.Condition:
    return t.Compare(t.TimesPaid(name), ">=", 1)


phrases("own_spell", {"{_:this}": t.THIS, "it|he|she": p.IT})
phrases("paid_for", {"kicked": "kicker", "bargained": "bargain", "foretold": "foretell"})
phrases("paid_for", {"cast using teamwork": "teamwork", "cast using web-slinging": "web-slinging"})


@condition("{spell:own_spell} was {paid_for}")
def was_paid_for(spell: t.Selector, paid_for: str) -> t.Condition:
    return p.OfThis(spell, paid(paid_for))


@condition("{spell:own_spell} was kicked with its {mana} kicker")
def was_kicked_with(spell: t.Selector, mana: ManaCost) -> t.Condition:
    return p.OfThis(spell, paid(f"kicker {mana}"))


@condition("({_:this} 's|its|his|her) {keyword_name} cost was paid")
def cost_was_paid(keyword_name: str) -> t.Condition:
    return paid(keyword_name)


@condition("{mana} was spent to cast {spell:own_spell}")
def was_spent(mana: ManaCost, spell: t.Selector) -> t.Condition | None:
    if mana.generic or len(set(mana.pips)) != 1 or mana.pips[0] not in set(MANA_TYPES):
        return None
    return p.OfThis(spell, t.Compare(t.ManaSpent(mana.pips[0]), ">=", len(mana.pips)))


@condition("{bound:tally} [{color}] mana was spent to cast {spell:one_object}")
def much_was_spent(bound: Bound, spell: t.Selector, color: str | None = None) -> t.Condition:
    return t.Compare(t.ManaSpent(color, of=None if spell == t.THIS else spell), *bound)


@condition("{spell:own_spell} wasn't {paid_for}")
def was_not_paid_for(spell: t.Selector, paid_for: str) -> t.Condition:
    return p.OfThis(spell, untrue(paid(paid_for)))


@condition("you cast {spell:own_spell} [from your {private_zone}]")
@condition("{spell:own_spell} was cast [from (a|your) {private_zone}]")
def was_cast(spell: t.Selector, private_zone: str | None = None) -> t.Condition:
    return p.OfThis(spell, t.WasCast(private_zone))


@condition("you cast {spell:own_spell} from anywhere other than your hand")
@condition("{spell:own_spell} was cast from anywhere other than your hand")
def was_cast_from_afar(spell: t.Selector) -> t.Condition:
    return p.OfThis(spell, all_true(t.WasCast(), untrue(t.WasCast(Zone.HAND))))


@condition("{spell:own_spell} wasn't cast", "you didn't cast {spell:own_spell} [from your hand]")
def was_not_cast(spell: t.Selector, text: str) -> t.Condition:
    return p.OfThis(spell, untrue(t.WasCast(Zone.HAND if "hand" in text else None)))
