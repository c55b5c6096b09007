"""Replacement effects that alter an amount, or where a card goes (CR 614)."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import (
    CREATURE,
    OPPONENTS,
    any_such,
    anywhere,
    contains,
    narrowed,
    substitute,
    times,
    zone_of,
)
from manaquest.oracle.clauses.subjects import joined
from manaquest.oracle.grammar import LOOSE, includes, phrases, piece
from manaquest.oracle.nouns.counts import dying
from manaquest.oracle.nouns.qualifiers import Place

Kind = t.EventKind

phrases("to_the_same", {"to that (permanent or player|player or permanent|player|creature)": True})


@piece("static", "{would_hurt} , (it|that source) deals {altered} [{_:to_the_same}] instead")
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


includes("statement", "{exile_if_dying}")


@piece("statement", "{first:clauses} [,] and {second:exile_if_dying}")
def and_exiled_if_it_dies(first: t.Effect, second: t.Effect) -> t.Effect | None:
    """After "any target", "that creature" is no planeswalker."""
    if p.Pronoun("creature") in t.walk(first):
        second = substitute(second, p.IT, t.Where(p.IT, CREATURE))
    return joined(first, second)


@piece("exile_if_dying", "if {object} would die this turn , exile it instead")
def exiled_if_it_dies(object: t.Selector) -> t.Effect | None:
    what = any_such(object)
    if what is None:
        return None
    if isinstance(what, t.Each):
        return t.Apply(t.YOU, (t.Divert(dying(anywhere(what)), Zone.EXILE),))
    return p.Clause(what, t.Apply(p.SUBJECT, (t.Divert(dying(p.SUBJECT), Zone.EXILE),)))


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


phrases(
    "diverted",
    {
        "exile (it|that card|that creature)": (Zone.EXILE, 0),
        "(put|return) it (into|to) its owner 's hand": (Zone.HAND, 0),
        "put it on top of its owner 's library": (Zone.LIBRARY, 0),
        "put it on the bottom of its owner 's library": (Zone.LIBRARY, -1),
    },
)


includes("diversion", "{diverted} instead", "instead {diverted}")


@piece("static", "if {party} would die , {diverted:diversion}")
def diverted_from_dying(party: t.Selector, diverted: tuple[str, int]) -> t.Static:
    return t.Static(t.THIS, (t.Divert(dying(anywhere(party)), *diverted),))


@piece(
    "static",
    "if {party} would be put into {place} [from anywhere] , {diverted:diversion}",
)
def never_buried(party: t.Selector, place: Place, diverted: tuple[str, int]) -> t.Static | None:
    if place.zone != Zone.GRAVEYARD or (place.owner and not isinstance(party, t.Each)):
        return None
    whose = narrowed(party, t.OwnedBy(place.owner)) if place.owner else party
    event = t.When(Kind.MOVE, anywhere(whose), origin=zone_of(party), destination=Zone.GRAVEYARD)
    zone = None if party == t.THIS else Zone.BATTLEFIELD
    return t.Static(t.THIS, (t.Divert(event, *diverted),), zone=zone)


@piece(
    "statement",
    "if {what:one_object} would leave the battlefield , exile it instead of putting it anywhere"
    " else",
)
def exiled_if_it_leaves(what: t.Selector) -> t.Effect:
    leaves = t.Divert(t.When(Kind.MOVE, p.SUBJECT, origin=Zone.BATTLEFIELD), Zone.EXILE)
    return p.Clause(what, t.Apply(p.SUBJECT, (leaves,), "forever"))


@piece("static", "if (a player|an opponent) would gain life , that player gains no life instead")
def no_life_gain(text: str) -> t.Static:
    event = t.When(Kind.GAIN_LIFE, player=OPPONENTS if "opponent" in text else None)
    return t.Static(t.THIS, (t.ChangeAmount(event, 0),))


@piece("static", "if you would draw a card , [you may] ({effects} instead|instead {effects})")
def instead_of_drawing(effects: t.Effect, text: str) -> t.Static:
    draw = t.When(Kind.DRAW, player=t.YOU)
    return t.Static(t.THIS, (t.Instead(draw, effects, optional=", you may " in text),))


@piece("static", "{would_hurt} , ({clauses} instead|instead {clauses})", penalty=LOOSE)
def instead_of_damage(would_hurt: t.When, clauses: t.Effect) -> t.Static | None:
    if contains(clauses, t.DealDamage):
        return None
    return t.Static(t.THIS, (t.Instead(would_hurt, clauses),))


@piece(
    "static",
    "if (an effect would create one or more tokens under your control , it creates twice that many"
    " of those tokens|one or more tokens would be created under your control , twice that many of"
    " those tokens are created) instead",
)
def twice_the_tokens() -> t.Static:
    event = t.When(Kind.CREATE_TOKENS, player=t.YOU)
    return t.Static(t.THIS, (t.ChangeAmount(event, times(2, t.EventAmount())),))


@piece(
    "static",
    "if you would put one or more ({counter}|counters) on {party} , put"
    " {more_counters} (of those counters|of each of those kinds of counters|{_:counter}) on"
    " (it|that permanent|that permanent or player|that creature) instead",
)
def alter_placing(
    party: t.Selector, more_counters: t.Amount, counter: str | None = None
) -> t.Static:
    event = t.When(Kind.ADD_COUNTERS, party, player=t.YOU, detail=counter)
    return t.Static(t.THIS, (t.ChangeAmount(event, more_counters),))
