"""Noun phrases that select objects: "up to two target creatures", "this Aura", "it"."""

from typing import NamedTuple

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import (
    CREATURE,
    PLAYERS,
    all_of,
    any_of,
    any_such,
    both,
    contains,
    narrowed,
    parts_of,
    substitute,
    zone_of,
)
from manaquest.oracle.grammar import LOOSE, includes, phrases, piece
from manaquest.oracle.nouns.kinds import Kind, Noun
from manaquest.oracle.nouns.qualifiers import Place

ANY_TARGET = both(t.Each(t.Or((CREATURE, t.OfType("Planeswalker")))), PLAYERS)


class HowMany(NamedTuple):
    fewest: t.Amount = 1
    most: t.Amount | None = 1


@piece("how_many", "{number}")
def exactly(number: t.Amount) -> HowMany:
    return HowMany(number, number)


@piece("how_many", "up to {number}")
def up_to(number: t.Amount) -> HowMany:
    return HowMany(0, number)


phrases(
    "how_many",
    {
        "any number of": HowMany(0, None),
        "one or two": HowMany(1, 2),
        "one , two , or three": HowMany(1, 3),
        "that many": HowMany(p.ThatMuch(), p.ThatMuch()),
        "up to that many": HowMany(0, p.ThatMuch()),
    },
)


@piece("scope", "{noun}")
def scope(noun: Noun) -> t.Selector:
    return noun.each


includes("scope", "{stacked}")
_ABILITIES = {t.Is("activated"), t.Is("triggered"), t.Is("ability")}
phrases(
    "stacked",
    {
        "activated ability": t.Each(t.Is("activated"), Zone.STACK),
        "triggered ability": t.Each(t.Is("triggered"), Zone.STACK),
        "activated or triggered ability": t.Each(t.Is("ability"), Zone.STACK),
        "spell , activated ability , or triggered ability": t.Each(t.And(), Zone.STACK),
        "spell or ability": t.Each(t.And(), Zone.STACK),
    },
)


@piece("scope", "{noun} or {who:player_kind}", "{who:player_kind} or {noun}")
def object_or_player(noun: Noun, who: t.Selector) -> t.Selector:
    return both(noun.each, who)


@piece("scope", "{first:kind} , {second:kind} , or {who:player_kind}")
@piece("scope", "{first:kind} , {who:player_kind} , or {second:kind}")
def objects_or_player(first: Kind, second: Kind, who: t.Selector) -> t.Selector:
    return both(t.Each(any_of(*(all_of(k.adjectives, k.types) for k in (first, second)))), who)


SUSPENDED = all_of(t.HasKeyword("suspend"), t.HasCounter("time"))
"""CR 702.62b, of a card in exile."""


@piece("scope", "[{noun} or] suspended card [{qualifier}]")
def suspended(noun: Noun | None = None, qualifier: t.Filter | None = None) -> t.Selector:
    waiting = t.Each(all_of(SUSPENDED, qualifier), Zone.EXILE)
    return both(noun.each, waiting) if noun else waiting


@piece("scope", "{scope} from a|an {noun:carried}")
def from_source(scope: t.Selector, noun: Noun) -> t.Selector | None:
    """An ability on the stack has the characteristics of its source."""
    is_ability = isinstance(scope, t.Each) and _ABILITIES.intersection(parts_of(scope.filter))
    return narrowed(scope, noun.filter) if is_ability and noun.zone is None else None


@piece("scope", "{scope:stacked} {qualifier}")
def qualified_ability(scope: t.Selector, qualifier: t.Filter) -> t.Selector:
    return narrowed(scope, qualifier)


@piece("scope", "{first:noun} or {second:noun}", penalty=LOOSE)
def spell_or_permanent(first: Noun, second: Noun) -> t.Selector | None:
    zones = {first.zone, second.zone}
    simple = first.filter == t.Is("spell") and second.filter in (CREATURE, t.Is("permanent"))
    return both(first.each, second.each) if simple and len(zones) == 2 else None


phrases("other", {"(other|another|a second|a third)": p.Other()})


@piece("target", "[{how_many}] [{other}] target {scope}")
def target(
    at: int,
    scope: t.Selector,
    how_many: HowMany | None = None,
    other: t.Filter | None = None,
    text: str = "",
) -> t.Selector:
    aimed = t.Target(narrowed(scope, other) if other else scope, at, *(how_many or HowMany()))
    return replace(aimed, same_owner=aimed.most != 1 and "an opponent's graveyard" in text)


@piece("target", "any [{other}] target", "{how_many} [{other}] target[s]", "{other} target")
def any_target(
    at: int, how_many: HowMany | None = None, other: t.Filter | None = None
) -> t.Selector:
    return target(at, ANY_TARGET, how_many, other)


includes("object", "{target}", "each of {target}", "{this}")


@piece("object", "each {noun}")
def each(noun: Noun) -> t.Selector | None:
    return None if noun.plural else p.EachOne(noun.filter, noun.zone)


@piece("object", "[all] {noun:plural_noun}")
def every(noun: Noun) -> t.Selector:
    return noun.each


@piece("object", "the top card of {whose} library", "the top {number} cards of {whose} library")
@piece("object", "{number:quantity} cards from the top of {whose} library")
def top_cards(whose: t.Selector, number: t.Amount = 1) -> t.Selector:
    return t.TopCards(number, whose)


includes("possessor", "{object} 's")
phrases("possessor", {"its|his|her": p.IT})

includes("objects", "{object}")
includes("selector", "{object}", "{player}")


@piece("objects", "{first:object} and {second:object}", penalty=LOOSE)
@piece("objects", "{first:object} , {second:object} , and {third:object}", penalty=LOOSE)
@piece("selector", "{first:selector} and {second:object}", penalty=LOOSE)
@piece("selector", "{first:selector} and {second:player}", penalty=LOOSE)
def several(
    first: t.Selector, second: t.Selector, third: t.Selector | None = None
) -> t.Selector | None:
    parts: tuple[t.Selector, ...] = (first, second, third) if third else (first, second)
    if isinstance(first, t.Target) and isinstance(second, t.Target) and not third:
        parts = (_placed_like(first, second.among), second)
    if isinstance(first, t.Players):
        parts = (first, *substitute(parts[1:], p.THAT_PLAYER, first))
    if isinstance(first, t.Choice) and isinstance(second, t.Choice) and not third:
        parts = (_placed_like(first, second.among), second)
    if zone_of(first) == Zone.BATTLEFIELD and zone_of(second) not in (Zone.BATTLEFIELD, None):
        return None
    return both(*parts)


def _placed_like(target: t.Target | t.Choice, model: t.Selector) -> t.Selector:
    """In "target Elf card and target land card from your graveyard", the place covers both."""
    among = target.among
    if not isinstance(among, t.Each) or not isinstance(model, t.Each) or among.zone is not None:
        return target
    owners = (part for part in parts_of(model.filter) if isinstance(part, t.OwnedBy))
    return replace(target, among=t.Each(all_of(among.filter, *owners), model.zone))


@piece("either_party", "{first:selector} or {second:selector}", penalty=LOOSE)
def either_party(first: t.Selector, second: t.Selector) -> t.Selector | None:
    """Only for events and tests, where "or" needs no choice."""
    if _may_share_controller(first, second):
        return None
    return any_such(both(first, second))


def _may_share_controller(first: t.Selector, second: t.Selector) -> bool:
    """In "a Shaman or another Wizard you control", the Shaman is yours too."""
    bare = zone_of(first) == Zone.BATTLEFIELD and not contains(first, t.ControlledBy)
    return bare and isinstance(first, t.Choice) and contains(second, t.ControlledBy)


includes("cards", "{objects}")


@piece("cards", "{place}", "[all] the cards in|from {place}")
def whole_zone(place: Place, text: str) -> t.Selector | None:
    if place.zone == Zone.EXILE or text.startswith(("a ", "an ", "any ")):
        return None
    owned = t.OwnedBy(place.owner) if place.owner else None
    return t.Each(all_of(t.Is("card"), owned), place.zone)


@piece("cards", "{whose} {first:private_zone} and {second:private_zone}")
def whole_zones(whose: t.Selector, first: str, second: str) -> t.Selector:
    return both(*(t.Each(all_of(t.Is("card"), t.OwnedBy(whose)), zone) for zone in (first, second)))


@piece("object", "{target} from a single graveyard")
def from_one_graveyard(target: t.Target) -> t.Selector | None:
    if not isinstance(target.among, t.Each) or target.among.zone is not None:
        return None
    return replace(target, among=replace(target.among, zone=Zone.GRAVEYARD), same_owner=True)
