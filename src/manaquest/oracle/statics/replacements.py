"""Prevention and replacement effects (CR 614, 615)."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import any_such, anywhere, contains, times
from manaquest.oracle.clauses.durations import Duration, lasting
from manaquest.oracle.grammar import effect, phrases, piece
from manaquest.oracle.nouns.amounts import dying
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


def _shielding(dealt: Dealt, **how: Any) -> t.Effect | None:
    """The one who is protected, or else the source, is made the subject that the effect is on."""
    fields = {name: value for name, value in dealt.items() if name != "duration"}
    role = next(
        (role for role in ("subject", "other") if contains(fields.get(role), t.Target, p.Pronoun)),
        None,
    )
    if contains(tuple(fields.values()), t.Choice):
        return None
    duration = dealt.get("duration")
    if role is None:
        return lasting(t.YOU, (t.Prevent(t.When(Kind.DAMAGE, **fields), **how),), duration)
    event = replace(t.When(Kind.DAMAGE, **fields), **{role: p.SUBJECT})
    return p.Clause(fields[role], lasting(p.SUBJECT, (t.Prevent(event, **how),), duration))


@effect("prevent all {dealt}")
def prevent_all(dealt: Dealt) -> t.Effect | None:
    return _shielding(dealt)


@effect("prevent the next {number} {dealt}")
def prevent_next(number: t.Amount, dealt: Dealt) -> t.Effect | None:
    """A shield is one pool, so it cannot stand for one on each of several."""
    shielded = dealt.get("subject")
    if shielded is None or is_several(shielded):
        return None
    return _shielding(dealt, amount=number, shield=True)


@effect("prevent all {damage_kind} that would be dealt to and dealt by {object} {duration}")
def prevent_both_ways(damage_kind: str, object: t.Selector, duration: Duration) -> t.Effect:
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


@piece("static", "{would_hurt} , prevent {number} of that damage")
def soften(would_hurt: t.When, number: t.Amount) -> t.Static:
    return t.Static(t.THIS, (t.Prevent(would_hurt, number),))


phrases("to_the_same", {"to that (permanent or player|player or permanent|player|creature)": True})


@piece("static", "{would_hurt} , it deals {altered} [{_:to_the_same}] instead")
def alter_damage(would_hurt: t.When, altered: t.Amount) -> t.Static:
    return t.Static(t.THIS, (t.ChangeAmount(would_hurt, altered),))


phrases(
    "altered",
    {"(double that damage|twice that much damage|twice that much life)": times(2, t.EventAmount())},
)


@piece("altered", "that much damage|life plus {number}")
def increased(number: t.Amount) -> t.Amount:
    return t.Sum((t.EventAmount(), number))


@piece("static", "if you would gain life , you gain {altered} instead")
def alter_life_gain(altered: t.Amount) -> t.Static:
    return t.Static(t.THIS, (t.ChangeAmount(t.When(Kind.GAIN_LIFE, player=t.YOU), altered),))


@piece("static", "if {party} would die , exile it instead")
def exiled_for_dying(party: t.Selector) -> t.Static:
    return t.Static(t.THIS, (t.Divert(dying(anywhere(party)), Zone.EXILE),))


@piece("statement", "if {object} would die this turn , exile it instead")
def exiled_if_it_dies(object: t.Selector) -> t.Effect | None:
    what = any_such(object)
    if what is None:
        return None
    if isinstance(what, t.Each):
        return t.Apply(t.YOU, (t.Divert(dying(anywhere(what)), Zone.EXILE),))
    return p.Clause(what, t.Apply(p.SUBJECT, (t.Divert(dying(p.SUBJECT), Zone.EXILE),)))


@piece("static", "{would_hurt} , prevent that damage [and {effects}]")
def prevent_each_time(would_hurt: t.When, effects: t.Effect | None = None) -> t.Static:
    return t.Static(t.THIS, (t.Prevent(would_hurt, then=effects),))


@piece(
    "static",
    "if one or more {counter} would be put on {party} , {more_counters} {again:counter} are put on"
    " (it|that {_:type_word}) instead",
)
def alter_counters(
    counter: str, party: t.Selector, more_counters: t.Amount, again: str
) -> t.Static | None:
    event = t.When(Kind.ADD_COUNTERS, party, detail=counter)
    return t.Static(t.THIS, (t.ChangeAmount(event, more_counters),)) if again == counter else None


phrases(
    "more_counters",
    {
        "that many plus one": t.Sum((t.EventAmount(), 1)),
        "twice that many": times(2, t.EventAmount()),
    },
)


@piece("static", "all damage that would be dealt to {party} is dealt to {object} instead")
def redirect(party: t.Selector, object: t.Selector) -> t.Static | None:
    event = t.When(Kind.DAMAGE, party)
    return t.Static(t.THIS, (t.Redirect(event, object),)) if object in (t.THIS, t.Host()) else None


@piece("static", "if {party} would be put into a graveyard from anywhere , exile it instead")
def never_buried(party: t.Selector) -> t.Static:
    event = t.When(Kind.MOVE, anywhere(party), destination=Zone.GRAVEYARD)
    zone = None if party == t.THIS else Zone.BATTLEFIELD
    return t.Static(t.THIS, (t.Divert(event, Zone.EXILE),), zone=zone)
