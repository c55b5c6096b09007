"""Casting and playing cards from odd places, at once (CR 608.2g) or for a time."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import (
    all_of,
    cards_in,
    contains,
    in_order,
    narrowed,
    parts_of,
    zone_of,
)
from manaquest.oracle.clauses.amendments import amend, everywhere
from manaquest.oracle.clauses.durations import Duration, lasting, limited
from manaquest.oracle.grammar import LOOSE, effect, includes, phrases, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.references.nouns import is_several
from manaquest.oracle.references.sense import permits

_NONLAND = t.Not(t.OfType("Land"))
FOR_FREE = t.AlternativeCost("for free", (), text="without paying its mana cost")
_WHILE_THERE = Duration(while_=t.AllTrue(()))
"""A card that leaves exile is a new object, and so the permission ends by itself."""

phrases("free", {"without paying (its mana cost|their mana costs)": True})
includes("permission_time", "{duration}")
phrases("permission_time", {"for as long as (it remains|they remain) exiled": _WHILE_THERE})


def as_cards(spells: t.Filter) -> t.Filter:
    """The cards that would be such spells."""
    return all_of(*(part for part in parts_of(spells) if part != t.Is("spell")), _NONLAND)


@piece("castable", "{object}")
def placed_card(object: t.Selector) -> t.Selector | None:
    known = isinstance(object, p.Pronoun | p.Exiled | t.Linked)
    placed = zone_of(object) in (Zone.GRAVEYARD, Zone.HAND, Zone.EXILE)
    return object if known or placed or contains(object, p.Pile) else None


phrases("castable", {"[the] cards exiled this way": p.ThisWay("exiled")})


@piece("castable", "a|an {noun} from (among {pile}|your {private_zone})")
def spell_to_be(
    noun: Noun, pile: t.Selector | None = None, private_zone: str = ""
) -> t.Selector | None:
    if noun.zone != Zone.STACK or private_zone == Zone.LIBRARY:
        return None
    fitting = t.AnyFace(as_cards(noun.filter))
    return t.Choice(narrowed(pile or cards_in(private_zone, t.YOU), fitting))


@effect("cast {castable} [{free}]")
def cast_now(castable: t.Selector, free: bool = False) -> t.Effect | None:
    only = next((node.filter for node in t.walk(castable) if isinstance(node, t.AnyFace)), None)
    return None if _are_several(castable) else t.CastNow(castable, free, only=only)


@piece(
    "paragraph",
    "{earlier:paragraph} if (that spell|a spell cast this way) would be put into (a|your) graveyard"
    " , exile it instead .",
)
def exiled_afterwards(earlier: p.Paragraph) -> p.Paragraph | None:
    return everywhere(earlier, t.CastNow, then_exile=True)


@piece(
    "paragraph",
    "{earlier:paragraph} [if you do ,] you may cast the copy [{free}] .",
    penalty=-LOOSE,
)
def cast_the_copy(earlier: p.Paragraph, free: bool = False) -> p.Paragraph | None:
    def follow(last: t.Effect) -> t.Effect | None:
        last = last.effect if isinstance(last, t.May) else last
        if not isinstance(last, p.CopyCard):
            return None
        return t.May(t.CastNow(last.what, free, copy=True))

    return amend(earlier, follow)


@effect("copy {castable}", penalty=1)
def copy_card(castable: t.Selector) -> t.Effect | None:
    return None if _are_several(castable) else p.CopyCard(castable)


def _are_several(cards: t.Selector) -> bool:
    return is_several(cards) or getattr(cards, "plural", False) or cards == p.ThisWay("exiled")


@piece("clause", "you may play|cast {what:castable} [{free}] [{duration:permission_time}]")
@piece("clause", "you may play|cast {what:castable} {duration:permission_time} {free}")
def may_play(
    what: t.Selector, text: str, free: bool = False, duration: Duration | None = None
) -> t.Effect | None:
    if contains(what, t.Choice) or isinstance(what, t.Each):
        return None
    if text.split()[2] != "cast":
        return lasting(what, (t.Can("play_free" if free else "play"),), duration)
    return lasting(what, (t.CastFor(FOR_FREE) if free else t.Can("cast"),), duration)


@piece("statement", "for as long as (it|that card) remains exiled , {clauses}")
def while_exiled(clauses: t.Effect) -> t.Effect | None:
    return limited(clauses, _WHILE_THERE) if contains(clauses, t.Can, t.CastFor) else None


phrases(
    "any_color",
    {"you may spend mana as though it were mana of any color to cast {_:those_spells}": True},
)
phrases("those_spells", {"(it|them|that spell|those spells)": True})


@piece("clause", "{clause} [,] and {_:any_color}")
def with_any_color(clause: t.Effect) -> t.Effect | None:
    if not (isinstance(clause, t.Apply) and permits(clause)):
        return None
    return replace(clause, changes=(*clause.changes, t.Can("spend_any_color")))


@piece(
    "sentence",
    "{target} gains flashback {duration} . the flashback cost is equal to"
    " (its|that card 's) mana cost .",
)
def gains_flashback(target: t.Target, duration: Duration) -> t.Effect | None:
    """CR 702.34."""
    way = t.AlternativeCost(
        "flashback", (), Zone.GRAVEYARD, then_exile=True, plus_mana_cost=True, text="with flashback"
    )
    buried = zone_of(target) == Zone.GRAVEYARD
    return lasting(target, (t.CastFor(way, by_owner=True),), duration) if buried else None


@effect("airbend {objects}")
def airbend(objects: t.Selector) -> t.Effect:
    """CR 701.65."""
    way = t.AlternativeCost("airbend", (t.PayMana(ManaCost(2)),), text="for {2}")
    again = t.Apply(t.Recalled(), (t.CastFor(way, by_owner=True),), "forever")
    return in_order(t.Move(objects), p.Expanded(again))


@piece("static", "you may cast {noun:carried} from your hand {_:free}")
def free_from_hand(noun: Noun) -> t.Static | None:
    cards = narrowed(cards_in(Zone.HAND, t.YOU), as_cards(noun.filter))
    return t.Static(cards, (t.CastFor(FOR_FREE),)) if noun.plural else None


@piece(
    "static",
    "once during each of your turns , you may cast a|an {noun} from your {private_zone} [{free}]",
)
def once_a_turn(noun: Noun, private_zone: str, free: bool = False) -> t.Static | None:
    if noun.zone != Zone.STACK or private_zone == Zone.LIBRARY:
        return None
    way = t.AlternativeCost("once this turn", (), only_if=t.TurnOf(t.YOU), plus_mana_cost=not free)
    cards = narrowed(cards_in(private_zone, t.YOU), as_cards(noun.filter))
    return t.Static(cards, (t.CastFor(way, once_each_turn=True),))
