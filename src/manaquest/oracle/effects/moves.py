"""Moving objects between zones."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import both, in_order, narrowed, rewrite, zone_of
from manaquest.oracle.grammar import effect, includes, phrases, piece
from manaquest.oracle.references.nouns import is_several

_CASTABLE_FROM = (Zone.GRAVEYARD, Zone.HAND)
Arrival = dict[str, Any]
"""Fields of a `Move`."""


@effect("destroy<s> {objects}")
def destroy(objects: t.Selector) -> t.Effect:
    return t.Destroy(objects)


@effect("sacrifice<s> {objects}")
def sacrifice(objects: t.Selector) -> t.Effect:
    return t.Sacrifice(_controlled(objects), p.ACTOR)


def _controlled(what: t.Selector) -> t.Selector:
    if isinstance(what, t.Both):
        return both(*map(_controlled, what.parts))
    return narrowed(what, t.ControlledBy(p.ACTOR)) if isinstance(what, t.Choice | t.Each) else what


@effect("exile<s> {cards}")
def exile(cards: t.Selector) -> t.Effect:
    return t.Move(cards)


@effect("exile {objects} until {_:this} leaves the battlefield")
def exile_while_here(objects: t.Selector) -> t.Effect:
    return t.ExileWhileHere(objects)


phrases("owned", {"(your|their|its owner 's|his owner 's|her owner 's|that player 's)": True})
phrases("owned", {"their owner[s] 's": True})
phrases("library", {"{_:owned} library|libraries": True})
phrases(
    "destination",
    {
        "to|into {_:owned} hand[s]": {"to": Zone.HAND},
        "into {_:owned} graveyard[s]": {"to": Zone.GRAVEYARD},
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
        "under (its|his|her|their) owner[s] 's control": {"controller": None},
    },
)


@piece("manner", "with {count} [additional] {counter} on it|him|her")
def with_counters(count: t.Amount, counter: str) -> Arrival | None:
    return {"counters": (counter,) * count} if isinstance(count, int) and count < 30 else None


@piece("arrival", "{arrival} {manner}")
def arriving(arrival: Arrival, manner: Arrival) -> Arrival:
    return arrival | manner


@piece("movement", "{cards} {destination}")
def movement(cards: t.Selector, destination: Arrival) -> t.Move:
    return t.Move(cards, **destination)


@effect("(put<s>|return<s>) {movement}", "(put<s>|return<s>) {movement} and {second:movement}")
def move(movement: t.Move, second: t.Move | None = None) -> t.Effect:
    return in_order(movement, second) if second else movement


@effect("return<s> {destination} {cards}")
def move_long_object(destination: Arrival, cards: t.Selector) -> t.Effect:
    return movement(cards, destination)


@effect("counter {object}")
def counter_spell(object: t.Selector) -> t.Effect:
    return t.CounterSpell(p.Pronoun("spell") if object == p.IT else object)


@piece(
    "paragraph",
    "{earlier:paragraph} if that spell is countered this way , exile it instead of putting it into"
    " its owner 's graveyard .",
)
def countered_to_exile(earlier: p.Paragraph) -> p.Paragraph | None:
    def exiling(node: Any) -> Any:
        return replace(node, to=Zone.EXILE) if isinstance(node, t.CounterSpell) else node

    edited = rewrite(earlier, exiling)
    return edited if edited != earlier else None


@effect("copy {object}")
def copy_spell(object: t.Selector) -> t.Effect | None:
    if object in (p.IT, p.Pronoun("spell")):
        return t.CopySpell(p.Pronoun("spell"))
    return t.CopySpell(object) if zone_of(object) == Zone.STACK else None


@effect("copy {object} and [you may] choose|select new targets [for the copy]")
def copy_with_new_targets(object: t.Selector) -> t.Effect | None:
    copy = copy_spell(object)
    return replace(copy, new_targets=True) if copy else None


@piece("paragraph", "{earlier:paragraph} you may choose new targets for the|that copy .")
def new_targets(earlier: p.Paragraph) -> p.Paragraph | None:
    def retargeting(node: Any) -> Any:
        return replace(node, new_targets=True) if isinstance(node, t.CopySpell) else node

    edited = rewrite(earlier, retargeting)
    return edited if edited != earlier else None


@effect("cast {object} without paying its mana cost")
def cast_for_free(object: t.Selector) -> t.Effect | None:
    """ "A spell from your hand" is no card in a zone, and so is refused."""
    placed = isinstance(object, p.Pronoun | p.Exiled) or zone_of(object) in _CASTABLE_FROM
    return t.CastNow(object) if placed and not is_several(object) else None
