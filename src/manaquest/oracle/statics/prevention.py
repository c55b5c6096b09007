"""Preventing and redirecting damage (CR 614.9, 615)."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import (
    all_of,
    any_such,
    both,
    contains,
    in_order,
    rewrite,
    times,
)
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.grammar import effect, phrases, piece
from manaquest.oracle.references.nouns import is_several

Kind = t.EventKind
Dealt = dict[str, Any]
"""Fields of a pattern of damage, and perhaps a `duration`."""

phrases("damage_kind", {"damage": "", "combat damage": "combat", "noncombat damage": "noncombat"})


@piece("dealt", "{damage_kind} that would be dealt")
def would_be_dealt(damage_kind: str) -> Dealt:
    return {"detail": damage_kind or None}


@piece("dealt", "{damage_kind} [that] {objects} would deal")
def would_deal(damage_kind: str, objects: t.Selector) -> Dealt:
    return {"detail": damage_kind or None, "other": objects}


@piece("dealt", "{dealt} to {subject:selector}", "{dealt} by {other:objects}", "{dealt} {duration}")
def more_of_dealt(dealt: Dealt, **part: Any) -> Dealt | None:
    return None if part.keys() & dealt.keys() else dealt | part


def _shielding(dealt: Dealt, rule: type[t.Replacement] = t.Prevent, **how: Any) -> t.Effect | None:
    """The one who is protected, or else the source, is made the subject that the effect is on."""
    fields = {name: value for name, value in dealt.items() if name != "duration"}
    if isinstance(source := fields.get("other"), t.Choice):
        return _against_a_source(source, dealt, rule, how)
    if contains(tuple(fields.values()), t.Choice):
        return None
    roles = (r for r in ("subject", "other") if contains(fields.get(r), t.Target, p.Pronoun))
    role, duration = next(roles, None), dealt.get("duration")
    if role is None:
        return lasting(t.YOU, (rule(t.When(Kind.DAMAGE, **fields), **how),), duration)
    event = replace(t.When(Kind.DAMAGE, **fields), **{role: p.SUBJECT})
    return p.Clause(fields[role], lasting(p.SUBJECT, (rule(event, **how),), duration))


def _against_a_source(
    source: t.Choice, dealt: Dealt, rule: type[t.Replacement], how: dict[str, Any]
) -> t.Effect | None:
    """CR 609.7: a permanent or a spell, which must still fit as it deals the damage."""
    if not isinstance(source.among, t.Each) or source.most != 1:
        return None
    fits, chosen = source.among.filter, t.Recalled("source")
    spells = t.Each(all_of(fits, t.Is("spell")), Zone.STACK)
    among = source.among if source.among.zone else both(t.Each(fits), spells)
    shield = _shielding(dealt | {"other": t.Where(chosen, fits)}, rule, **how)
    return shield and in_order(p.Expanded(t.Remember(t.Choice(among), chosen.name)), shield)


@piece(
    "next_time",
    "the next time {source:objects} would deal {damage_kind} [to {victim:selector}] {duration}",
)
@piece("next_time", "the next time {damage_kind} would be dealt to {victim:selector} {duration}")
def next_time(
    damage_kind: str,
    duration: Duration,
    text: str,
    source: t.Selector | None = None,
    victim: t.Selector | None = None,
) -> Dealt:
    if isinstance(source, t.Choice) and "of your choice" not in text:
        source = any_such(source) or source
    return {"detail": damage_kind or None, "other": source, "subject": victim, "duration": duration}


@piece("statement", "{next_time} , prevent that damage")
def prevent_once(next_time: Dealt) -> t.Effect | None:
    return _shielding(next_time, once=True)


@piece(
    "statement",
    "{next_time} , (that damage is dealt|(it|that source) deals that damage) to {selector} instead",
)
def redirect_once(next_time: Dealt, selector: t.Selector) -> t.Effect | None:
    return _shielding(next_time, t.Redirect, to=selector, once=True)


@piece("clause", "(all|the next {number}) {dealt} is dealt to {selector} instead")
def redirect(dealt: Dealt, selector: t.Selector, number: t.Amount | None = None) -> t.Effect | None:
    if "duration" not in dealt or is_several(selector):
        return None
    return _shielding(dealt, t.Redirect, to=selector, amount=number, shield=number is not None)


@piece("static", "all {dealt} is dealt to {selector} instead")
def always_redirect(dealt: Dealt, selector: t.Selector) -> t.Static | None:
    if "duration" in dealt or is_several(selector):
        return None
    return t.Static(t.THIS, (t.Redirect(t.When(Kind.DAMAGE, **dealt), selector),))


def _followed(node: Any, then: t.Effect) -> Any:
    return replace(node, then=then) if isinstance(node, t.Prevent) and not node.then else node


@piece(
    "paragraph", "{earlier:paragraph} [if damage is prevented this way ,] {sentence}", penalty=-1
)
def after_preventing(earlier: p.Paragraph, sentence: t.Effect, text: str) -> p.Paragraph | None:
    """CR 615.5: what speaks of the damage prevented is part of the prevention."""
    if "prevented this way" not in text.rpartition(". ")[2] or contains(sentence, t.Target):
        return None
    edited = rewrite(earlier, lambda node: _followed(node, sentence))
    return edited if edited != earlier else None


@piece("ability", "{static} . {sentence}")
def always_after_preventing(static: t.Static, sentence: t.Effect, text: str) -> t.Ability | None:
    edited = rewrite(static, lambda node: _followed(node, sentence))
    return edited if edited != static and "prevented this way" in text else None


@effect("prevent all {dealt}")
def prevent_all(dealt: Dealt) -> t.Effect | None:
    return _shielding(dealt)


@effect("prevent the next {number} {dealt}")
def prevent_next(number: t.Amount, dealt: Dealt) -> t.Effect | None:
    """A shield is one pool, so each of several needs its own."""
    shielded = dealt.get("subject")
    if isinstance(shielded, p.EachOne):
        one = _shielding(dealt | {"subject": t.Current()}, amount=number, shield=True)
        return one and t.ForEach(shielded, one)
    if shielded is None or is_several(shielded):
        return None
    return _shielding(dealt, amount=number, shield=True)


@effect("prevent all {damage_kind} that would be dealt to and dealt by {object} [{duration}]")
def prevent_both_ways(
    damage_kind: str, object: t.Selector, duration: Duration | None = None
) -> t.Effect:
    return p.Clause(object, lasting(p.SUBJECT, _both_ways(damage_kind, p.SUBJECT), duration))


def _both_ways(kind: str, what: t.Selector) -> tuple[t.Modification, ...]:
    return (
        t.Prevent(t.When(Kind.DAMAGE, subject=what, detail=kind or None)),
        t.Prevent(t.When(Kind.DAMAGE, other=what, detail=kind or None)),
    )


@piece("static", "prevent all {damage_kind} that would be dealt to and dealt by {object}")
def always_prevent_both_ways(damage_kind: str, object: t.Selector) -> t.Static:
    return t.Static(t.THIS, _both_ways(damage_kind, object))


@piece("static", "prevent all {dealt}")
def always_prevent(dealt: Dealt) -> t.Static | None:
    if "duration" in dealt:
        return None
    return t.Static(t.THIS, (t.Prevent(t.When(Kind.DAMAGE, **dealt)),))


@piece("would_hurt", "if {source:party} would deal {damage_kind} [to {victim:party}]")
@piece("would_hurt", "if {damage_kind} would be dealt to {victim:party}")
def would_hurt(
    damage_kind: str, source: t.Selector | None = None, victim: t.Selector | None = None
) -> t.When:
    return t.When(Kind.DAMAGE, victim, source, detail=damage_kind or None)


@piece("static", "{would_hurt} , prevent [all but] {number} of that damage")
def soften(would_hurt: t.When, number: t.Amount, text: str) -> t.Static:
    prevented = t.Sum((t.EventAmount(), times(-1, number))) if "all but" in text else number
    return t.Static(t.THIS, (t.Prevent(would_hurt, prevented),))


@piece("static", "{would_hurt} , prevent that damage [and {effects}]")
def prevent_each_time(would_hurt: t.When, effects: t.Effect | None = None) -> t.Static:
    return t.Static(t.THIS, (t.Prevent(would_hurt, then=effects),))
