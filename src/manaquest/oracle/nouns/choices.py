"""Noun phrases that leave a choice to be made: "a creature", "two of those cards"."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, any_of, both
from manaquest.oracle.grammar import LOOSE, piece
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.nouns.objects import HowMany
from manaquest.oracle.nouns.qualifiers import Place

_PILE = p.Pile()


@piece("object", "a|an {noun}", "{how_many} {noun} [of (their|your) choice]")
@piece("object", "a|an {noun} of their|your choice")
def chosen(noun: Noun, how_many: HowMany | None = None) -> t.Selector | None:
    if how_many is None and noun.plural:
        return None
    return t.Choice(noun.each, *(how_many or HowMany()), chooser=p.ACTOR)


@piece("object", "another {noun} [of (their|your) choice]")
def another(noun: Noun) -> t.Selector | None:
    return chosen(noun._replace(filter=all_of(p.Other(), noun.filter)))


@piece("object", "(a|an|{how_many}) {noun} at random from|in {place}")
@piece("object", "(a|an|{how_many}) {noun} from {place} at random")
def chosen_at_random(
    noun: Noun, place: Place, how_many: HowMany | None = None
) -> t.Selector | None:
    if noun.zone is not None or place.owner is None:
        return None
    among = t.Each(all_of(noun.filter, t.OwnedBy(place.owner)), place.zone)
    return t.Choice(among, *(how_many or HowMany()), chooser=p.ACTOR, at_random=True)


@piece("object", "(a|an|{how_many}) {noun} from among {pile}", "{how_many} of {pile}")
@piece("object", "(a|an|{how_many}) {noun} from it [{qualifier}]")
def chosen_from_pile(
    pile: t.Selector = _PILE,
    noun: Noun | None = None,
    how_many: HowMany | None = None,
    qualifier: t.Filter | None = None,
) -> t.Selector | None:
    if noun and noun.zone is not None:
        return None
    among = t.Where(pile, all_of(noun.filter, qualifier)) if noun else pile
    return t.Choice(among, *(how_many or HowMany()), chooser=p.ACTOR)


@piece("object", "all {noun} (from among {pile}|{pile:this_way})")
def all_from_pile(noun: Noun, pile: t.Selector) -> t.Selector | None:
    return t.Where(pile, noun.filter) if noun.zone is None else None


@piece("object", "a|an {noun} {this_way}")
def one_from_pile(noun: Noun, this_way: t.Selector) -> t.Selector | None:
    return chosen_from_pile(this_way, noun)


@piece("object", "a|an {noun} of their|your choice {qualifier}")
def chosen_then_qualified(noun: Noun, qualifier: t.Filter) -> t.Selector | None:
    return chosen(noun._replace(filter=all_of(noun.filter, qualifier)))


@piece("object", "a number of {noun:plural_noun} equal to {amount}")
def as_many_as(noun: Noun, amount: t.Amount) -> t.Selector | None:
    return chosen(noun, HowMany(amount, amount))


@piece("object", "half the {noun:plural_noun} {rounding}")
def half_of(noun: Noun, rounding: bool) -> t.Selector | None:
    return as_many_as(noun, t.Half(t.Count(noun.each), rounding))


@piece("object", "a|an {first:carried} or a|an {second:noun}")
@piece("object", "a|an {first:kinds} or a|an {second:kinds}", penalty=LOOSE + 1)
def chosen_of_either(first: Noun, second: Noun) -> t.Selector | None:
    same_place = first.zone == second.zone
    return (
        chosen(first._replace(filter=any_of(first.filter, second.filter))) if same_place else None
    )


@piece("object", "a|an {first:noun} and/or a|an {second:noun} from among {pile}")
def one_of_each(first: Noun, second: Noun, pile: t.Selector) -> t.Selector | None:
    picks = [chosen_from_pile(pile, noun, HowMany(0, 1)) for noun in (first, second)]
    return both(*filter(None, picks)) if all(picks) else None


@piece("object", "a|an {noun} from your {first:private_zone} or|and/or {second:private_zone}")
def chosen_from_either_zone(noun: Noun, first: str, second: str) -> t.Selector | None:
    if noun.zone is not None or Zone.LIBRARY in (first, second):
        return None
    own = all_of(noun.filter, t.OwnedBy(t.YOU))
    return t.Choice(both(t.Each(own, first), t.Each(own, second)), chooser=p.ACTOR)
