"""Conditions on what has happened: "a creature died this turn", "it was kicked"."""

from manaquest.cards import tree as t
from manaquest.cards.mana import MANA_TYPES, ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, untrue
from manaquest.oracle.clauses.conditions import SOME, Tallied
from manaquest.oracle.grammar import condition, phrases, piece
from manaquest.oracle.nouns.amounts import dying
from manaquest.oracle.nouns.qualifiers import Bound

Kind = t.EventKind


def happened(event: t.When, bound: Bound = SOME, *, total: bool = False) -> t.Condition:
    return t.Compare(t.Happened(event, total), *bound)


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


@condition("{bound} [{color}] mana was spent to cast {spell:own_spell}")
def much_was_spent(bound: Bound, spell: t.Selector, color: str | None = None) -> t.Condition:
    return p.OfThis(spell, t.Compare(t.ManaSpent(color), *bound))


@condition("{spell:own_spell} wasn't {paid_for}")
def was_not_paid_for(spell: t.Selector, paid_for: str) -> t.Condition:
    return p.OfThis(spell, untrue(paid(paid_for)))


@condition("you cast {spell:own_spell} [from your {private_zone}]")
@condition("{spell:own_spell} was cast [from (a|your) {private_zone}]")
def was_cast(spell: t.Selector, private_zone: str | None = None) -> t.Condition:
    return p.OfThis(spell, t.WasCast(private_zone))


@piece("you_have", "(you|you've|you have)")
def you_have() -> t.Selector:
    return t.YOU


@condition("{tallied} died [{under_control}] this turn")
def died(tallied: Tallied, under_control: t.Selector | None = None) -> t.Condition:
    noun, bound = tallied
    return happened(dying(t.Each(noun.filter, None), under_control), bound)


@condition("{tallied} entered [the battlefield] [{under_control}] this turn")
@condition("you had {tallied} enter {under_control} this turn")
def entered(tallied: Tallied, under_control: t.Selector | None = None) -> t.Condition:
    noun, bound = tallied
    subject = t.Each(noun.filter, None)
    return happened(
        t.When(Kind.MOVE, subject, player=under_control, destination=Zone.BATTLEFIELD), bound
    )


@condition("{_:you_have} cast {tallied} this turn")
def cast(tallied: Tallied, text: str) -> t.Condition | None:
    noun, bound = tallied
    if noun.zone != Zone.STACK or "other" in text:
        return None
    return happened(t.When(Kind.CAST, t.Each(noun.filter, None), player=t.YOU), bound)


@condition("{_:you_have} drawn|drew {tally} card[s] this turn")
def drew(tally: Bound) -> t.Condition:
    return happened(t.When(Kind.DRAW, player=t.YOU), tally)


phrases("life_change", {"gained": Kind.GAIN_LIFE, "lost": Kind.LOSE_LIFE})


@condition("{_:you_have} {life_change} [{tally}] life this turn")
def life_changed(life_change: str, tally: Bound = SOME) -> t.Condition:
    return happened(t.When(life_change, player=t.YOU), tally, total=True)


@condition("{what:one_object} attacked this turn")
def attacked(what: t.Selector) -> t.Condition:
    return t.Fits(what, t.Underwent(t.When(Kind.ATTACK)))


@condition("{what:one_object} entered this turn")
def is_new(what: t.Selector) -> t.Condition:
    return t.Fits(what, t.Underwent(t.When(Kind.MOVE, destination=Zone.BATTLEFIELD)))


_ATTACKED = happened(t.When(Kind.ATTACK, player=t.YOU))
phrases(
    "condition",
    {
        "{_:you_have} attacked [with a creature] this turn": _ATTACKED,
        "you didn't attack with a creature this turn": untrue(_ATTACKED),
        "an opponent [has] lost life this turn": happened(t.When(Kind.LOSE_LIFE, player=OPPONENTS)),
        "an opponent (was|has been) dealt damage this turn": happened(
            t.When(Kind.DAMAGE, OPPONENTS)
        ),
        "a permanent (you controlled left the battlefield|left the battlefield under your control)"
        " this turn": happened(t.When(Kind.MOVE, player=t.YOU, origin=Zone.BATTLEFIELD)),
        "{_:you_have} discarded a card this turn": happened(t.When(Kind.DISCARD, player=t.YOU)),
    },
)


@condition("you (didn't|haven't) cast a spell this turn")
def cast_nothing() -> t.Condition:
    return untrue(happened(t.When(Kind.CAST, player=t.YOU)))
