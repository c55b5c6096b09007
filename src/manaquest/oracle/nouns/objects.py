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
    any_such,
    both,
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


phrases(
    "scope",
    {
        "activated ability": t.Each(t.Is("activated"), Zone.STACK),
        "triggered ability": t.Each(t.Is("triggered"), Zone.STACK),
        "activated or triggered ability": t.Each(t.Is("ability"), Zone.STACK),
        "spell or ability": t.Each(t.And(), Zone.STACK),
    },
)


@piece("scope", "{noun} or {who:player_kind}", "{who:player_kind} or {noun}")
def object_or_player(noun: Noun, who: t.Selector) -> t.Selector:
    return both(noun.each, who)


@piece("scope", "{first:noun} or {second:noun}", penalty=LOOSE)
def spell_or_permanent(first: Noun, second: Noun) -> t.Selector | None:
    zones = {first.zone, second.zone}
    simple = first.filter == t.Is("spell") and second.filter in (CREATURE, t.Is("permanent"))
    return both(first.each, second.each) if simple and len(zones) == 2 else None


phrases("other", {"other|another": p.Other()})


@piece("target", "[{how_many}] [{other}] target {scope}")
def target(
    at: int, scope: t.Selector, how_many: HowMany | None = None, other: t.Filter | None = None
) -> t.Selector:
    return t.Target(narrowed(scope, other) if other else scope, at, *(how_many or HowMany()))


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


@piece("object", "a|an {noun}", "{how_many} {noun} [of (their|your) choice]")
@piece("object", "a|an {noun} of their|your choice")
def chosen(noun: Noun, how_many: HowMany | None = None) -> t.Selector | None:
    if how_many is None and noun.plural:
        return None
    return t.Choice(noun.each, *(how_many or HowMany()), chooser=p.ACTOR)


@piece("object", "another {noun} [of (their|your) choice]")
def another(noun: Noun) -> t.Selector | None:
    return chosen(noun._replace(filter=all_of(p.Other(), noun.filter)))


@piece("object", "a|an {noun} at random from {place}", "{how_many} {noun} at random from {place}")
def chosen_at_random(
    noun: Noun, place: Place, how_many: HowMany | None = None
) -> t.Selector | None:
    if noun.zone is not None or place.owner is None:
        return None
    among = t.Each(all_of(noun.filter, t.OwnedBy(place.owner)), place.zone)
    return t.Choice(among, *(how_many or HowMany()), chooser=p.ACTOR, at_random=True)


@piece("object", "(a|an|{how_many}) {noun} from among {pile}", "{how_many} of {pile}")
def chosen_from_pile(
    pile: t.Selector, noun: Noun | None = None, how_many: HowMany | None = None
) -> t.Selector | None:
    if noun and noun.zone is not None:
        return None
    among = t.Where(pile, noun.filter) if noun else pile
    return t.Choice(among, *(how_many or HowMany()), chooser=p.ACTOR)


@piece("object", "all {noun} (from among {pile}|{pile:this_way})")
def all_from_pile(noun: Noun, pile: t.Selector) -> t.Selector | None:
    return t.Where(pile, noun.filter) if noun.zone is None else None


@piece("object", "the top card of {whose} library", "the top {number} cards of {whose} library")
def top_cards(whose: t.Selector, number: t.Amount = 1) -> t.Selector:
    return t.TopCards(number, whose)


phrases("this", {"~": t.THIS, "this card|spell|trap|emblem": t.THIS})


@piece("this", "this {type_word}")
def this(type_word: Kind) -> t.Selector | None:
    return None if type_word.plural else t.THIS


@piece("object", "{_:this} from your {private_zone}")
def this_in(private_zone: str) -> t.Selector:
    return p.ThisIn(private_zone)


@piece("object", "enchanted|equipped {type_word}")
def host(type_word: Kind) -> t.Selector | None:
    return None if type_word.plural else t.Host()


@piece("object", "that|those|the {type_word}")
def that_one(type_word: Kind) -> t.Selector | None:
    word = getattr(type_word.types, "word", None) or getattr(type_word.types, "status", None)
    return p.Pronoun(word.lower(), type_word.plural) if word else None


@piece("object", "a|each {kinds} dealt damage this way")
def damaged_this_way(kinds: Noun) -> t.Selector:
    return t.Where(p.Damaged(), kinds.filter)


phrases(
    "object",
    {
        "it|he|she|him|her": p.IT,
        "(them|they|each of them)": p.THEM,
        "that|the card": p.Pronoun("card"),
        "those cards": p.Pronoun("card", plural=True),
        "each of those creatures": p.Pronoun("creature", plural=True),
        "that|the spell": p.Pronoun("spell"),
        "that spell or ability": p.Pronoun("spell"),
        "the rest|other": p.Pile(),
        "one": t.Choice(p.Pile(), chooser=p.ACTOR),
        "the exiled card[s]": p.Exiled(),
        "(the|all|each) card[s] exiled with {_:this}": t.Linked(),
    },
)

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
    parts = (first, second, third) if third else (first, second)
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
    return any_such(both(first, second))


includes("cards", "{objects}")


@piece("cards", "{place}", "[all] the cards in {place}")
def whole_zone(place: Place, text: str) -> t.Selector | None:
    if place.zone == Zone.EXILE or text.startswith(("a ", "an ", "any ")):
        return None
    owned = t.OwnedBy(place.owner) if place.owner else None
    return t.Each(all_of(t.Is("card"), owned), place.zone)


@piece("object", "a|an {noun} {this_way}")
def one_from_pile(noun: Noun, this_way: t.Selector) -> t.Selector | None:
    return chosen_from_pile(this_way, noun)
