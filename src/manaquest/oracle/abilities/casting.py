"""Abilities that add to a spell's cost, replace it, or say when and whence it can be cast."""

from collections.abc import Callable
from typing import Any, Final

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.oracle.abilities.costs import Costs, apart
from manaquest.oracle.clauses.casting import paid
from manaquest.oracle.effects.cards import discard
from manaquest.oracle.effects.moves import sacrifice
from manaquest.oracle.grammar import ability, includes, phrases, piece


@ability("as an additional cost to cast {_:this} , you may {payment} .")
def optional_cost(payment: Costs) -> t.Ability:
    return t.AdditionalCost(payment, "additional cost")


phrases(
    "condition",
    {
        "(({_:this} 's|his|her) additional cost was paid|evidence was collected)": paid(
            "additional cost"
        )
    },
)

includes("by_paying", "paying {prices}")


@piece("by_paying", "discarding|sacrificing|exiling {cards}")
def by_giving_up(cards: t.Selector, text: str) -> Costs | None:
    verb, _, words = text.partition(" ")
    verb, do = _GERUNDS[verb.lower()]
    effect = do(cards)
    return apart(t.Perform(effect, f"{verb} {words}")) if effect else None


_GERUNDS: Final[dict[str, tuple[str, Callable[[t.Selector], t.Effect | None]]]] = {
    "discarding": ("Discard", discard),
    "sacrificing": ("Sacrifice", sacrifice),
    "exiling": ("Exile", t.Move),
}


@piece("by_paying", "{first:by_paying} and {second:by_paying}")
def by_paying_both(first: Costs, second: Costs) -> Costs:
    return first + second


@ability(
    "you may cast {_:this} from your graveyard [by {costs:by_paying} (in addition to paying its"
    " other costs|rather than paying its mana cost)] [(if|as long as) {condition}] ."
)
def from_graveyard(text: str, costs: Costs = (), condition: t.Condition | None = None) -> t.Ability:
    adds = "rather than" not in text
    return t.AlternativeCost("graveyard", costs, Zone.GRAVEYARD, condition, plus_mana_cost=adds)


@ability(
    "if {_:this} is in your opening hand , you may begin the game with it|him|her on the"
    " battlefield ."
)
def leyline() -> t.Ability:
    return t.FromOpeningHand(t.Move(t.THIS, Zone.BATTLEFIELD, t.YOU))


@ability("[if {condition} ,] you may {payment} rather than pay {_:this} 's mana cost .")
def alternative_cost(payment: Costs, condition: t.Condition | None = None) -> t.Ability:
    return t.AlternativeCost("alternative", payment, only_if=condition)


@ability("cast {_:this} only {limit} .")
def cast_only_if(limit: dict[str, Any]) -> t.Ability | None:
    return t.CastOnlyIf(limit["only_if"]) if limit.keys() == {"only_if"} else None


@ability("if {condition} , you may cast {_:this} without paying its mana cost .")
def free_if(condition: t.Condition) -> t.Ability:
    return t.AlternativeCost("alternative", (), only_if=condition)


@ability("as an additional cost to cast {_:this} , {payment} .")
def additional_cost(payment: Costs) -> t.Ability:
    return t.AdditionalCost(payment)


@ability("you may cast {_:this} as though it had flash if you pay {mana} more to cast it .")
def flash_for_more(mana: ManaCost) -> t.Ability:
    return t.AlternativeCost("flash", (t.PayMana(mana),), plus_mana_cost=True, flash=True)
