"""Numbers that depend on the game: "the number of Elves you control", "its power"."""

from typing import Literal

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import OPPONENTS, times
from manaquest.oracle.grammar import LOOSE, amount, includes, phrases, piece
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


@piece("counted", "{variety} among {noun:plural_noun}")
def variety_among(
    variety: Literal["color", "type", "basic land type", "power"], noun: Noun
) -> t.Amount:
    return t.Variety(variety, noun.each)


@piece("counted", "{noun:kinds} that died [{whose:under_control}] this turn")
def deaths(noun: Noun, whose: t.Selector | None = None) -> t.Amount:
    return t.Happened(dying(t.Each(noun.filter, None), whose))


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
phrases(
    "amount",
    {
        "(that much|that many|that damage|the damage)": p.ThatMuch(),
        "the (life lost|amount of life lost) this way": p.ThatMuch("LoseLife"),
        "the damage dealt this way": p.ThatMuch("DealDamage"),
        "the [amount of] damage prevented this way": p.ThatMuch("Prevent"),
        "the amount of life you gained": p.ThatMuch(),
        "the result": p.ThatMuch("RollDie"),
        "the amount of mana spent to cast {_:this}": t.ManaSpent(),
    },
)


@amount("the [total] [amount of] life {player:doers} {life_change} this turn")
@amount("the [total] [amount of] life {life_change} by {player} this turn")
def life_this_turn(player: t.Selector, life_change: str) -> t.Amount:
    return t.Happened(t.When(life_change, player=player), total=True)


includes("doers", "{player} [has|have]")
phrases("doers", {"you've": t.YOU})


@amount("the [total] [amount of] {damage_kind} [already] dealt to {selector} [so far] this turn")
def damage_this_turn(damage_kind: str, selector: t.Selector) -> t.Amount:
    return t.Happened(t.When(Kind.DAMAGE, selector, detail=damage_kind or None), total=True)


@amount("{possessor} {stat}", "the {stat} of {possessor:object}")
def stat_of(possessor: t.Selector, stat: t.Stat) -> t.Amount:
    return t.StatOf(stat, possessor)


@amount("{whose} life total")
def life_total(whose: t.Selector) -> t.Amount:
    return t.StatOf("life", whose)


@amount("the greatest|highest {stat} among {noun:plural_noun}")
def greatest(stat: t.Stat, noun: Noun) -> t.Amount:
    return t.StatOf(stat, noun.each, "greatest")


@amount("the total {stat} of {noun:plural_noun}")
def total(stat: t.Stat, noun: Noun) -> t.Amount:
    return t.StatOf(stat, noun.each)


@amount("your devotion to {color} [and {second:color}]")
def devotion(color: str, second: str = "") -> t.Amount:
    return t.Devotion(color + second)


phrases("multiple", {"twice": 2, "three times": 3})


@amount("{multiple} {amount}")
def multiplied(multiple: int, amount: t.Amount) -> t.Amount:
    return times(multiple, amount)


@piece("amount", "{first:amount} plus {second:amount}", penalty=LOOSE)
def added(first: t.Amount, second: t.Amount) -> t.Amount:
    return t.Sum((first, second))


@piece("amount", "{first:amount} minus {second:amount}", penalty=LOOSE)
def subtracted(first: t.Amount, second: t.Amount) -> t.Amount:
    return t.Sum((first, times(-1, second)))


phrases("rounding", {", rounded up": True, ", rounded down": False})


@amount("half {amount} {rounding}")
def half(amount: t.Amount, rounding: bool) -> t.Amount:
    return t.Half(amount, rounding)


includes("quantity", "{count}")
phrases(
    "quantity", {"that much|many": p.ThatMuch(), "twice that much|many": times(2, p.ThatMuch())}
)
phrases("quantity", {"twice x": times(2, t.X())})


@piece("quantity", "x plus {number}")
def x_plus(number: t.Amount) -> t.Amount:
    return t.Sum((t.X(), number))


def measured(quantity: t.Amount | None, per: t.Amount | None, amount: t.Amount | None) -> t.Amount:
    """The number in "N things", "N things for each..." or "things equal to..."."""
    return times(1 if quantity is None else quantity, per if amount is None else amount)
