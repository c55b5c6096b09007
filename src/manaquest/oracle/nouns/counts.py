"""What follows "the number of" or "for each": "Elves you control", "cards you've drawn"."""

from typing import Literal

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS
from manaquest.oracle.grammar import includes, phrases, piece
from manaquest.oracle.nouns.kinds import Noun

Kind = t.EventKind

includes("amount", "{number}", "the [total] number of {counted}")
includes("per", "for each {counted}")


@piece("counted", "{noun}")
def count(noun: Noun) -> t.Amount:
    return t.Count(noun.each)


@piece("counted", "({counter}|counter[s]) on|among {object}")
def counters_on(object: t.Selector, counter: str | None = None) -> t.Amount:
    return t.CountersOn(object, counter)


@piece("counted", "{counter} {player} has|have")
def counters_of(counter: str, player: t.Selector) -> t.Amount:
    return t.CountersOn(player, counter)


phrases("variety", {"basic land type[s]": "basic land type", "card type[s]": "type"})
phrases("variety", {"color[s]": "color", "different powers": "power"})
phrases("variety", {"different power": "power", "[different] mana value[s]": "mana value"})


@piece("counted", "{variety} among {noun:plural_noun}")
def variety_among(
    variety: Literal["color", "type", "basic land type", "power", "mana value"], noun: Noun
) -> t.Amount:
    return t.Variety(variety, noun.each)


@piece("counted", "{noun:kinds} that died [{whose:under_control}] this turn")
def deaths(noun: Noun, whose: t.Selector | None = None) -> t.Amount:
    return t.Happened(dying(t.Each(noun.filter, None), whose))


@piece("counted", "{noun:kinds} that entered [the battlefield] {whose:under_control} this turn")
def arrivals(noun: Noun, whose: t.Selector) -> t.Amount:
    entry = t.When(Kind.MOVE, t.Each(noun.filter, None), None, whose, None, Zone.BATTLEFIELD)
    return t.Happened(entry)


@piece("counted", "{noun:carried} you've cast this turn")
def spells_cast(noun: Noun, text: str) -> t.Amount | None:
    if noun.zone != Zone.STACK or "other" in text:
        return None
    return t.Happened(t.When(Kind.CAST, t.Each(noun.filter, None), player=t.YOU))


def dying(subject: t.Selector, controller: t.Selector | None = None) -> t.When:
    return t.When(Kind.MOVE, subject, None, controller, Zone.BATTLEFIELD, Zone.GRAVEYARD)


phrases("under_control", {"under your control": t.YOU, "under an opponent 's control": OPPONENTS})
phrases(
    "counted",
    {
        "creature[s] in your party": t.PartySize(),
        "opponent[s] [you have]": t.Count(OPPONENTS),
        "color[s] of mana spent to cast {_:this}": t.ManaSpent(colors=True),
        "color[s] of mana spent to cast it": p.Own(p.IT, t.ManaSpent(colors=True)),
        "time[s] (it|{_:this}) was kicked": t.TimesPaid("kicker"),
        "card[s] you've [cycled or] discarded this turn": t.Happened(
            t.When(Kind.DISCARD, player=t.YOU)
        ),
        "permanent[s] you've sacrificed this turn": t.Happened(
            t.When(Kind.SACRIFICE, player=t.YOU)
        ),
        "spell[s] your opponents have cast this turn": t.Happened(
            t.When(Kind.CAST, player=OPPONENTS)
        ),
        "1 damage prevented this way": p.ThatMuch("Prevent"),
        "card[s] you've drawn this turn": t.Happened(t.When(Kind.DRAW, player=t.YOU)),
    },
)
