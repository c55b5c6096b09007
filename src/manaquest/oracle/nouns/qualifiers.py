"""What follows a noun: "you control", "with flying", "in your graveyard"."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import (
    CREATURE,
    OPPONENTS,
    PLAYERS,
    all_of,
    any_of,
    any_such,
    both,
    parts_of,
)
from manaquest.oracle.grammar import includes, phrases, piece, qualifier
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.placeholders import Pile

Kind = t.EventKind


class Place(NamedTuple):
    zone: str
    owner: t.Selector | None = None


@piece("noun", "{noun} {qualifier}", nearest=True)
def qualified(noun: Noun, qualifier: t.Filter) -> Noun | None:
    """In "artifact or creature with flying", only the creature need fly."""
    *earlier, last = parts_of(noun.filter) or (noun.filter,)
    listed = next((part for part in (*earlier, last) if isinstance(part, t.Or)), None)
    if listed and _is_about_creatures(qualifier) and any(map(_is_no_creature, listed.parts)):
        if CREATURE not in parts_of(listed.parts[-1]):
            return None
        narrower = t.Or((*listed.parts[:-1], all_of(listed.parts[-1], qualifier)))
        parts = (narrower if part is listed else part for part in (*earlier, last))
        return noun._replace(filter=all_of(*parts))
    return noun._replace(filter=all_of(noun.filter, qualifier))


def _is_about_creatures(filter_: t.Filter) -> bool:
    return any(
        isinstance(node, t.HasKeyword) or getattr(node, "stat", "") in ("power", "toughness")
        for node in t.walk(filter_, stop_at=(t.Quantity,))
    )


def _is_no_creature(filter_: t.Filter) -> bool:
    """Or it has a noun of its own, as in "a Doctor spell or creature spell with flying"."""
    parts = parts_of(filter_)
    apart = any(
        isinstance(part, t.OfType) or part in (t.Is("card"), t.Is("spell")) for part in parts
    )
    return apart and CREATURE not in parts


@piece("noun", "{noun} [total] in|from {place}", nearest=True)
def placed(noun: Noun, place: Place) -> Noun | None:
    if noun.zone is not None:
        return None
    owned = t.OwnedBy(place.owner) if place.owner else None
    return Noun(all_of(noun.filter, owned), noun.plural, place.zone)


@piece("noun", "{noun} on the battlefield", nearest=True)
def on_the_battlefield(noun: Noun) -> Noun | None:
    return noun if noun.zone == Zone.BATTLEFIELD else None


phrases(
    "private_zone",
    {"graveyard[s]": Zone.GRAVEYARD, "hand[s]": Zone.HAND, "library|libraries": Zone.LIBRARY},
)
phrases(
    "place",
    {
        "(a graveyard|all graveyards|graveyards|each graveyard|any graveyard)": Place(
            Zone.GRAVEYARD
        ),
        "(an opponent|your opponents|opponents) 's graveyard[s]": Place(Zone.GRAVEYARD, OPPONENTS),
        "exile": Place(Zone.EXILE),
    },
)


@piece("place", "{whose} {private_zone}")
def place(whose: t.Selector, private_zone: str) -> Place | None:
    return None if isinstance(whose, t.Choice) else Place(private_zone, whose)


phrases("pile", {"(them|those cards|the milled cards)": Pile()})
includes("pile", "the cards {this_way}")
phrases("pile", {"the revealed cards": Pile(revealed=True)})
phrases("this_way", {"milled|exiled this way": Pile(), "revealed this way": Pile(revealed=True)})


@qualifier("{player} control[s]", "controlled by {player}")
def controlled(player: t.Selector) -> t.Filter | None:
    who = any_such(player)
    return t.ControlledBy(who) if who else None


@qualifier("{player} own[s]")
def owned(player: t.Selector) -> t.Filter | None:
    who = any_such(player)
    return t.OwnedBy(who) if who else None


phrases(
    "qualifier",
    {
        "you don't control": t.Not(t.ControlledBy(t.YOU)),
        "you don't own": t.Not(t.OwnedBy(t.YOU)),
        "your team controls": t.ControlledBy(t.Players("team")),
        "of (the chosen|that) type|color": t.OfChosen(),
        "that 's one or more colors": t.Measures("colors", ">=", 1),
        "that entered this turn": t.Underwent(t.When(Kind.MOVE, destination=Zone.BATTLEFIELD)),
        "that attacked this turn": t.Underwent(t.When(Kind.ATTACK)),
        "that blocked this turn": t.Underwent(t.When(Kind.BLOCKS)),
        "that was|were dealt damage this turn": t.Underwent(t.When(Kind.DAMAGE)),
        "that dealt damage this turn": t.Underwent(t.When(Kind.DAMAGE), "other"),
        "that dealt damage to you this turn": t.Underwent(t.When(Kind.DAMAGE, t.YOU), "other"),
        "that attacked or blocked this turn": any_of(
            t.Underwent(t.When(Kind.ATTACK)), t.Underwent(t.When(Kind.BLOCKS))
        ),
        "that didn't attack this turn": t.Not(t.Underwent(t.When(Kind.ATTACK))),
        "that was|were put there [from anywhere] this turn": t.Underwent(
            t.When(Kind.MOVE, destination=Zone.GRAVEYARD)
        ),
        "that was|were put there from the battlefield this turn": t.Underwent(
            t.When(Kind.MOVE, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD)
        ),
        "of the color of your choice": p.OwnChoice(t.ChooseWord("color")),
        "of the creature type of your choice": p.OwnChoice(t.ChooseWord("creature type")),
        "with {{x}} in its mana cost": t.Is("x_in_cost"),
        "owned by another player": t.Not(t.OwnedBy(t.YOU)),
        "attacking you": t.Related("attacking", t.YOU),
        "that 's attacking you": t.Related("attacking", t.YOU),
    },
)


@qualifier("dealt damage by {object} this turn")
def damaged_by(object: t.Selector) -> t.Filter | None:
    return t.Underwent(t.When(Kind.DAMAGE, other=object)) if object in (t.THIS, t.Host()) else None


@qualifier("named {first:name} or {second:name}")
def named_either(first: str, second: str) -> t.Filter:
    return any_of(t.Named(first), t.Named(second))


@qualifier("[not] named {name}")
def named(name: str, text: str) -> t.Filter:
    return t.Not(t.Named(name)) if text.startswith("not") else t.Named(name)


@qualifier("{object} blocked this turn", "[that was|that were] blocked by {object} this turn")
def was_blocked_by(object: t.Selector) -> t.Filter:
    return t.Underwent(t.When(Kind.BLOCK, object), "other")


@qualifier("that target[s] only {object}")
def targets_only(object: t.Selector) -> t.Filter | None:
    rest = t.Not(t.Among(object))
    others = both(t.Each(rest, None), PLAYERS)
    only = all_of(t.Related("targeting", object), t.Not(t.Related("targeting", others)))
    return only if object == t.THIS else None


@qualifier("other than {object}", "except for {object}")
def other_than(object: t.Selector) -> t.Filter:
    object = any_such(object) or object
    return t.Not(object.filter if isinstance(object, t.Each) else t.Among(object))


phrases(
    "relation",
    {"(attached to|enchanting)": "attached", "blocking": "blocking", "blocked by": "blocked_by"},
)
phrases("relation", {"that target[s]": "targeting"})


@qualifier("that 's|are {relation} {selector}")
@qualifier("{relation} {selector}", "{relation} {selector:either_party}")
def related(
    relation: Literal["attached", "blocking", "blocked_by", "targeting"], selector: t.Selector
) -> t.Filter | None:
    to = any_such(selector)
    return t.Related(relation, to) if to else None


phrases(
    "qualifier",
    {"[that 's] attacking (one of your opponents|an opponent)": t.Related("attacking", OPPONENTS)},
)


@qualifier("blocking or blocked by {object}")
def in_combat_with(object: t.Selector) -> t.Filter:
    return any_of(t.Related("blocking", object), t.Related("blocked_by", object))


phrases(
    "shared",
    {"a color": "color", "a card type": "type", "(a|at least one) creature type": "creature type"},
)


@qualifier("with the same name as {object}", "that share[s] {shared} with {object}")
def sharing(
    object: t.Selector,
    text: str,
    shared: Literal["name", "color", "type", "creature type"] = "name",
) -> t.Filter | None:
    with_ = None if " with each " in text else any_such(object)
    return t.Shares(shared, with_) if with_ else None


@piece("plural_noun", "{noun}")
def plural_noun(noun: Noun) -> Noun | None:
    return noun if noun.plural else None


def in_zone(selector: t.Selector, zone: str, owner: t.Selector) -> t.Selector | None:
    """Puts "a creature card" where its verb says that it is."""
    if isinstance(selector, t.Choice):
        among = in_zone(selector.among, zone, owner)
        return replace(selector, among=among) if among else None
    if isinstance(selector, t.Each) and selector.zone is None:
        return t.Each(all_of(selector.filter, t.OwnedBy(owner)), zone)
    return None if isinstance(selector, t.Each) and selector.zone != zone else selector
