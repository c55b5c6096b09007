"""Moving objects between zones."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import both, contains, in_order, narrowed, zone_of
from manaquest.oracle.grammar import effect, includes, phrases, piece
from manaquest.oracle.references.nouns import is_several

Arrival = dict[str, Any]
"""Fields of a `Move`."""


@effect("destroy<s> {objects}")
def destroy(objects: t.Selector) -> t.Effect:
    return t.Destroy(objects)


@effect("sacrifice<s> {objects}")
def sacrifice(objects: t.Selector) -> t.Effect:
    return t.Sacrifice(_controlled(objects), p.ACTOR)


@effect("sacrifice<s> {object} {per}")
def sacrifice_for_each(object: t.Selector, per: t.Amount) -> t.Effect | None:
    single = isinstance(object, t.Choice) and object.most == 1
    return sacrifice(replace(object, fewest=per, most=per)) if single else None


def _controlled(what: t.Selector) -> t.Selector:
    if isinstance(what, t.Both):
        return both(*map(_controlled, what.parts))
    return narrowed(what, t.ControlledBy(p.ACTOR)) if isinstance(what, t.Choice | t.Each) else what


@effect("exile<s> {cards}")
def exile(cards: t.Selector) -> t.Effect:
    return t.Move(cards)


@effect("exile {object} with {count} {counter} on it")
def exile_with_counters(object: t.Selector, count: t.Amount, counter: str) -> t.Effect | None:
    marks = with_counters(count, counter)
    return t.Move(object, **marks) if marks else None


@effect("exile {objects} until {_:this} leaves the battlefield")
def exile_while_here(objects: t.Selector) -> t.Effect:
    return t.ExileWhileHere(objects)


phrases("owned", {"(your|their|its owner 's|his owner 's|her owner 's|that player 's)": True})
phrases("owned", {"their owner[s] 's": True})
phrases("library", {"({_:owned}|the|that) library|libraries": True})
phrases(
    "destination",
    {
        "to|into {_:owned} hand[s]": {"to": Zone.HAND},
        "to|into {_:owned} graveyard[s]": {"to": Zone.GRAVEYARD},
        "[back] on top [of {_:library}] [in any order]": {"to": Zone.LIBRARY},
        "on the bottom [of {_:library}] [in any order]": {"to": Zone.LIBRARY, "depth": -1},
        "on the bottom [of {_:library}] in a random order": {
            "to": Zone.LIBRARY,
            "depth": -1,
            "at_random": True,
        },
    },
)
includes("destination", "{arrival}")


@piece("destination", "into {_:library} {ordinal} from the top")
def at_depth(ordinal: int) -> Arrival:
    return {"to": Zone.LIBRARY, "depth": ordinal - 1}


phrases("arrival", {"to|onto the battlefield": {"to": Zone.BATTLEFIELD, "controller": p.ACTOR}})
phrases(
    "manner",
    {
        "tapped": {"tapped": True},
        "tapped and attacking": {"tapped": True, "attacking": True},
        "[and] transformed": {"transformed": True},
        "under your control": {"controller": t.YOU},
        "under (its|his|her|their|that card 's) owner[s] 's control": {"controller": None},
    },
)


@piece("manner", "with {count} [additional] {counter} on it|him|her")
def with_counters(count: t.Amount, counter: str) -> Arrival | None:
    return {"counters": (counter,) * count} if isinstance(count, int) and count < 30 else None


@piece("manner", "attached to {object}")
def attached(object: t.Selector) -> Arrival:
    return {"attached_to": object}


@piece("arrival", "{arrival} {manner}")
def arriving(arrival: Arrival, manner: Arrival) -> Arrival:
    return arrival | manner


@piece("movement", "{cards} {destination}")
def movement(cards: t.Selector, destination: Arrival, text: str = "") -> t.Move | None:
    if zone_of(cards) == destination["to"] == Zone.BATTLEFIELD:
        return None
    if text.endswith(("their library in any order", "'s library in any order")):
        return t.Move(cards, **destination, ordered_by=p.ACTOR)
    return t.Move(cards, **destination)


@effect("(put<s>|return<s>) {movement} [and {second:movement}]")
@effect("put<s> {movement} , {second:movement} , and {third:movement}")
def move(movement: t.Move, second: t.Move | None = None, third: t.Move | None = None) -> t.Effect:
    return in_order(*filter(None, (movement, second, third)))


@effect("return {movement} {qualifier}")
def move_all_except(movement: t.Move, qualifier: t.Filter, text: str) -> t.Effect | None:
    excepts = " except for " in text and isinstance(movement.what, t.Each)
    return replace(movement, what=narrowed(movement.what, qualifier)) if excepts else None


phrases(
    "top_place",
    {"on ((your|their) choice of the top|the top|top) or [on the] bottom of {_:library}": 0},
)
phrases("top_place", {"into {_:library} second from the top or on the bottom": 1})


@effect("put<s> {object} {depth:top_place}")
def top_or_bottom(object: t.Selector, depth: int) -> t.Effect | None:
    if is_several(object) or contains(object, t.Choice):
        return None
    sink = t.May(t.Move(p.SUBJECT, Zone.LIBRARY, depth=-1), p.ACTOR)
    stay = t.If(t.Untrue(t.Done()), t.Move(p.SUBJECT, Zone.LIBRARY, depth=depth))
    return p.Clause(object, in_order(sink, stay))


@effect("return<s> {destination} {cards}")
def move_long_object(destination: Arrival, cards: t.Selector) -> t.Effect | None:
    return movement(cards, destination)
