"""What an object has or is: "with flying", "power 2 or less", "that's a Wall"."""

from typing import Literal, NamedTuple

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.building import all_of, any_of
from manaquest.oracle.grammar import includes, phrases, piece, qualifier
from manaquest.oracle.nouns.kinds import Kind, Noun


class Bound(NamedTuple):
    comparison: t.Comparison
    amount: t.Amount


includes("qualifier", "with {feature}", "that has|have {feature}", "that 's|are {description}")


@qualifier("without {feature}", "that isn't|aren't {description}", "that 's not {description}")
def lacking(
    feature: t.Filter | None = None, description: t.Filter | None = None
) -> t.Filter | None:
    denied = feature or description
    return t.Not(denied) if denied else None


@piece("feature", "{keyword_name}")
def has_keyword(keyword_name: str) -> t.Filter:
    return t.HasKeyword(keyword_name)


@piece("feature", "{first:keyword_name} or {second:keyword_name}")
def either_keyword(first: str, second: str) -> t.Filter:
    return any_of(t.HasKeyword(first), t.HasKeyword(second))


@piece("feature", "[a|an|one or more] ({counter}|counter[s]) on it|them|him|her")
def has_counter(counter: str | None = None) -> t.Filter:
    return t.HasCounter(counter)


@piece("feature", "no ({counter}|counters) on it|them|him|her")
def has_no_counter(counter: str | None = None) -> t.Filter:
    return t.Not(t.HasCounter(counter))


phrases("stat", {"power": "power", "toughness": "toughness"})
phrases("stat", {"(mana value|converted mana cost)": "mana_value"})


@piece("feature", "{stat} {bound}")
def measures(stat: t.Stat, bound: Bound) -> t.Filter:
    return t.Measures(stat, *bound)


phrases("extreme", {"greatest|highest": "greatest", "least|lowest": "least"})


@piece("feature", "the {extreme} {stat} among {noun:plural_noun}")
def extreme_measure(extreme: Literal["greatest", "least"], stat: t.Stat, noun: Noun) -> t.Filter:
    return t.Measures(stat, "==", t.StatOf(stat, noun.each, extreme))


@piece("feature", "power or toughness {bound}")
def either_measure(bound: Bound) -> t.Filter:
    return any_of(t.Measures("power", *bound), t.Measures("toughness", *bound))


phrases("or_beyond", {"or less|fewer": "<=", "or greater|more": ">="})
phrases(
    "comparison",
    {
        "less|fewer than": "<",
        "greater|more than": ">",
        "less than or equal to": "<=",
        "greater than or equal to": ">=",
        "(equal to|exactly)": "==",
        "at least": ">=",
    },
)


@piece("bound", "{amount:number} [{comparison:or_beyond}]", "{comparison} {amount}")
def bound(amount: t.Amount, comparison: t.Comparison = "==") -> Bound:
    return Bound(comparison, amount)


includes("description", "{quality}")


@piece("description", "a|an {noun}", "{noun:plural_noun}")
def described_as(noun: Noun) -> t.Filter | None:
    return noun.filter if noun.zone in (Zone.BATTLEFIELD, Zone.STACK, None) else None


@piece("description", "a|an {first:kinds} or a|an {second:kinds}")
def described_as_either(first: Noun, second: Noun) -> t.Filter:
    return any_of(first.filter, second.filter)


@piece("description", "a|an {first:kind} , a|an {second:kind} , or a|an {third:kind}")
def described_as_one_of(first: Kind, second: Kind, third: Kind) -> t.Filter:
    return any_of(*(all_of(kind.adjectives, kind.types) for kind in (first, second, third)))


@piece("description", "both {first:adjective} and {second:adjective}")
def described_as_both(first: t.Filter, second: t.Filter) -> t.Filter:
    return all_of(first, second)


@piece("description", "another {noun}")
def described_as_another(noun: Noun) -> t.Filter:
    return all_of(t.Not(t.Among(t.THIS)), noun.filter)


@piece("feature", "{earlier:keyword_names} , or {last:keyword_name}")
def any_keyword(earlier: tuple[str, ...], last: str) -> t.Filter:
    return any_of(*map(t.HasKeyword, (*earlier, last)))


@piece("feature", "a|an {keyword_name} ability", "{keyword_name} abilities")
def has_ability(keyword_name: str) -> t.Filter:
    kinds = ("morph", "megamorph") if keyword_name == "morph" else (keyword_name,)
    return any_of(*map(t.HasKeyword, kinds))
