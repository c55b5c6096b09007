"""Conditions on players: "you have 30 or more life", "an opponent controls more lands"."""

from collections.abc import Callable

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.building import OPPONENTS, PLAYERS, all_of, any_such
from manaquest.oracle.clauses.conditions import Tallied, counting
from manaquest.oracle.grammar import condition, phrases, piece
from manaquest.oracle.nouns.features import Bound
from manaquest.oracle.nouns.kinds import Noun
from manaquest.oracle.references.nouns import is_several

phrases("holding", {"life": "life", "card[s] in [their|your] hand": "hand"})


@piece("condition", "{player} has|have {tally} {holding}", penalty=1)
def has(player: t.Selector, tally: Bound, holding: t.Stat) -> t.Condition | None:
    if isinstance(player, t.Players) and player.which != "defending":
        return None
    who = player.among if isinstance(player, t.Choice) else player
    if who in (OPPONENTS, PLAYERS):
        return t.Fits(who, t.Measures(holding, *tally))
    return t.Compare(t.StatOf(holding, who), *tally)


@condition("{player} has more {holding} than you")
def has_more_than_you(player: t.Selector, holding: t.Stat) -> t.Condition | None:
    more = t.Measures(holding, ">", t.StatOf(holding, t.YOU))
    return None if player in (OPPONENTS, PLAYERS) else t.Fits(any_such(player) or player, more)


@condition("{player} is poisoned")
def is_poisoned(player: t.Selector) -> t.Condition:
    return t.Fits(any_such(player) or player, t.HasCounter("poison"))


@condition("you have {bound} opponents")
def has_opponents(bound: Bound) -> t.Condition:
    return t.Compare(t.Count(OPPONENTS), *bound)


@condition("you have more {holding} than each opponent")
def has_the_most(holding: t.Stat) -> t.Condition:
    return t.Compare(t.StatOf(holding, t.YOU), ">", t.StatOf(holding, OPPONENTS, "greatest"))


@condition("you have more {holding} than an opponent")
def has_more(holding: t.Stat) -> t.Condition:
    return t.Fits(OPPONENTS, t.Measures(holding, "<", t.StatOf(holding, t.YOU)))


def _of(player: t.Selector, test: Callable[[t.Selector], t.Condition]) -> t.Condition | None:
    """Asks it of one player or, for "an opponent", of each in turn."""
    if isinstance(player, t.Choice):
        return t.ForSome(player.among, test(t.Current()))
    return None if is_several(player) else test(player)


@condition(
    "{player} control[s] [at least {lead:number}] more {noun:plural_noun} than {other:player}"
)
def controls_more(
    player: t.Selector, noun: Noun, other: t.Selector, lead: t.Amount = 1
) -> t.Condition | None:
    def count(who: t.Selector) -> t.Amount:
        return t.Count(t.Each(all_of(noun.filter, t.ControlledBy(who))))

    def ahead(who: t.Selector) -> t.Condition:
        return t.Compare(count(who), ">=", t.Sum((count(other), lead)))

    return None if is_several(other) or isinstance(other, t.Choice) else _of(player, ahead)


@condition("{player} has {tallied} in their graveyard", "{player} has {tallied} in their hand")
def has_cards(player: t.Selector, tallied: Tallied, text: str) -> t.Condition | None:
    noun, bound = tallied
    zone = text.split()[-1]
    if noun.zone is not None or (zone == Zone.HAND and noun.filter == t.Is("card")):
        return None
    return _of(player, lambda who: counting((noun._replace(zone=zone), bound), t.OwnedBy(who)))


@condition("you have at least {number} life more than your starting life total")
def thrives(number: t.Amount) -> t.Condition:
    return t.Compare(
        t.StatOf("life", t.YOU), ">=", t.Sum((t.StatOf("starting_life", t.YOU), number))
    )
