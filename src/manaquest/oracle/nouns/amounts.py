"""Numbers that depend on the game: "the number of Elves you control", "its power"."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import times
from manaquest.oracle.grammar import LOOSE, amount, includes, phrases, piece
from manaquest.oracle.nouns.kinds import Noun

Kind = t.EventKind

phrases(
    "amount",
    {
        "(that much|that many|that damage|the damage)": p.ThatMuch(),
        "the (life lost|amount of life lost) this way": p.ThatMuch("LoseLife"),
        "the damage dealt this way": p.ThatMuch("DealDamage"),
        "the [amount of] damage prevented this way": p.ThatMuch("Prevent"),
        "the amount of life you gained": p.ThatMuch(),
        "the [amount of] excess damage dealt [to that creature] this way": t.ExcessDamage(),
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


@amount("{whose} [starting] life total")
def life_total(whose: t.Selector, text: str) -> t.Amount:
    return t.StatOf("starting_life" if "starting" in text else "life", whose)


@amount("the amount of mana spent to cast (it|that spell)")
def mana_spent_on_it() -> t.Amount:
    return t.ManaSpent(of=p.Pronoun("spell"))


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
