"""Conditions on how things stand: "you control an artifact", "it's a Goblin"."""

from typing import Literal

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, all_of, all_true, untrue
from manaquest.oracle.grammar import LOOSE, condition, phrases, piece
from manaquest.oracle.nouns.features import Bound
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.nouns.objects import SUSPENDED
from manaquest.oracle.nouns.qualifiers import Place

SOME = Bound(">=", 1)

phrases("tally", {"(a|an|any)": SOME, "no": Bound("==", 0)})


@piece("tally", "{bound}")
def tally(bound: Bound, text: str) -> Bound:
    """ "If you control two Islands" means two or more."""
    return bound._replace(comparison=">=") if " " not in text else bound


Tallied = tuple[Noun, Bound]


@piece("tallied", "{tally} {noun}")
def tallied(tally: Bound, noun: Noun) -> Tallied:
    return noun, tally


@piece("tallied", "another {noun}")
def another(noun: Noun) -> Tallied:
    return noun._replace(filter=all_of(p.Other(), noun.filter)), SOME


def counting(tallied: Tallied, filter_: t.Filter | None = None) -> t.Condition:
    noun, bound = tallied
    return t.Compare(t.Count(t.Each(all_of(noun.filter, filter_), noun.zone)), *bound)


@condition("{player} control[s] {tallied}")
def controls(player: t.Selector, tallied: Tallied) -> t.Condition | None:
    """Of "an opponent", only "at least one" can be counted across them all."""
    if isinstance(player, t.Choice) and tallied[1] != SOME:
        return t.ForSome(player.among, counting(tallied, t.ControlledBy(t.Current())))
    if isinstance(player, t.Choice):
        return counting(tallied, t.ControlledBy(player.among))
    return counting(tallied, t.ControlledBy(player))


phrases("difference", {"powers": "power", "names": "name", "mana values": "mana value"})


@condition("you control {tallied} with different {difference}")
def controls_different(
    tallied: Tallied, difference: Literal["power", "name", "mana value"]
) -> t.Condition | None:
    noun, bound = tallied
    yours = t.Each(all_of(noun.filter, t.ControlledBy(t.YOU)), noun.zone)
    return t.Compare(t.Variety(difference, yours), *bound) if bound.comparison == ">=" else None


@condition("you control your commander")
def controls_own_commander() -> t.Condition:
    own = t.And((t.Is("commander"), t.OwnedBy(t.YOU)))
    return t.Fits(t.Each(own), t.ControlledBy(t.YOU))


@condition("you don't control {tallied}")
def lacks(tallied: Tallied) -> t.Condition:
    return untrue(counting(tallied, t.ControlledBy(t.YOU)))


@condition("no opponent controls {tallied}")
def no_opponent_controls(tallied: Tallied) -> t.Condition | None:
    return untrue(counting(tallied, t.ControlledBy(OPPONENTS))) if tallied[1] == SOME else None


@piece("condition", "you control {first:tallied} {joint} {second:tallied}", penalty=LOOSE)
def controls_two(
    first: Tallied, joint: type[t.AllTrue | t.AnyTrue], second: Tallied
) -> t.Condition:
    return joint(tuple(counting(part, t.ControlledBy(t.YOU)) for part in (first, second)))


phrases("joint", {"and": t.AllTrue, "or": t.AnyTrue})


@piece("condition", "{first:condition} {joint} [if] {second:condition}", penalty=LOOSE)
def compound(
    first: t.Condition, joint: type[t.AllTrue | t.AnyTrue], second: t.Condition
) -> t.Condition:
    return joint((first, second))


@condition("there (is|are|'s) {tallied}")
def exists(tallied: Tallied) -> t.Condition:
    return counting(tallied)


@condition("{tallied} is|are in {place}", "you have {tallied} in {place}")
def exists_in(tallied: Tallied, place: Place) -> t.Condition | None:
    noun, bound = tallied
    if noun.zone is not None or (place.owner == OPPONENTS and bound != SOME):
        return None
    owned = t.OwnedBy(place.owner) if place.owner else None
    return counting((noun._replace(zone=place.zone), bound), owned)


@condition("{tallied} is|are on the battlefield")
def on_the_battlefield(tallied: Tallied) -> t.Condition:
    return counting(tallied)


@piece("condition", "there (is|are) {tally} {counted}", penalty=LOOSE)
def there_are(tally: Bound, counted: t.Amount) -> t.Condition:
    return t.Compare(counted, *tally)


@condition("{amount} is|was {bound}")
def compares(amount: t.Amount, bound: Bound) -> t.Condition:
    return t.Compare(amount, *bound)


@condition("{noun:plural_noun} have total {stat} {bound}")
def have_total(noun: Noun, stat: t.Stat, bound: Bound) -> t.Condition:
    return t.Compare(t.StatOf(stat, noun.each), *bound)


@piece("one_object", "{object}")
def one_object(object: t.Selector) -> t.Selector | None:
    several = isinstance(object, t.Choice | t.Each) or getattr(object, "plural", False)
    return None if several else object


@condition("{what:one_object} (is|'s|was) {description}")
@condition("{what:one_object} has|had {description:feature}")
def fits(what: t.Selector, description: t.Filter) -> t.Condition:
    return t.Fits(what, description)


@condition("{what:one_object} (isn't|wasn't|is not|'s not) {description}")
@condition("{what:one_object} doesn't|didn't have {description:feature}")
def does_not_fit(what: t.Selector, description: t.Filter) -> t.Condition:
    return t.Fits(what, t.Not(description))


@condition("{what:one_object} has|had {bound} ({counter}|counters) on it|him|her")
def has_counters(what: t.Selector, bound: Bound, counter: str | None = None) -> t.Condition | None:
    if bound.comparison == "==" or bound == SOME:
        return None
    return t.Compare(t.CountersOn(what, counter), *bound)


@condition("you control|controlled {what:one_object}")
def is_yours(what: t.Selector) -> t.Condition | None:
    return t.Fits(what, t.ControlledBy(t.YOU)) if isinstance(what, p.Pronoun) else None


@condition("{what:one_object} targets {party}")
def targets(what: t.Selector, party: t.Selector) -> t.Condition:
    return t.Fits(what, t.Related("targeting", party))


@condition("{what:one_object} shares {shared} with {party}")
def shares(
    what: t.Selector, shared: Literal["color", "type", "creature type"], party: t.Selector
) -> t.Condition:
    return t.Fits(what, t.Shares(shared, party))


phrases(
    "condition",
    {
        "{_:this} is in your graveyard": t.InZone(t.THIS, Zone.GRAVEYARD),
        "{_:this} is on the battlefield": t.InZone(t.THIS, Zone.BATTLEFIELD),
        "{_:this} is suspended": all_true(t.InZone(t.THIS, Zone.EXILE), t.Fits(t.THIS, SUSPENDED)),
        "you have a full party": t.Compare(t.PartySize(), ">=", 4),
        "your library has no cards in it": t.Compare(t.StatOf("library", t.YOU), "==", 0),
    },
)


@condition("{tallied} is|are {filter:quality}", "{tallied} is|are attached to {host:object}")
def some_are(
    tallied: Tallied, filter: t.Filter | None = None, host: t.Selector | None = None
) -> t.Condition:
    return counting(tallied, t.Related("attached", host) if host else filter)


@condition("you control the {kinds} with the greatest {stat} or tied for the greatest {_:stat}")
def controls_the_greatest(kinds: Noun, stat: t.Stat) -> t.Condition:
    greatest = t.Measures(stat, "==", t.StatOf(stat, kinds.each, "greatest"))
    return counting((kinds, SOME), all_of(greatest, t.ControlledBy(t.YOU)))


@condition("you control {kinds} named {first:name} and {second:name}")
def controls_both_named(kinds: Noun, first: str, second: str) -> t.Condition:
    yours = (all_of(t.Named(name), t.ControlledBy(t.YOU)) for name in (first, second))
    return t.AllTrue(tuple(counting((kinds, SOME), filter_) for filter_ in yours))


@condition("you (don't|didn't) put (it|the card|that card) (into your hand|onto the battlefield)")
def left_it(text: str) -> t.Condition:
    zone = Zone.HAND if text.endswith("hand") else Zone.BATTLEFIELD
    return untrue(t.InZone(p.Pronoun("card"), zone))
