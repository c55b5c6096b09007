"""Activated abilities (CR 602), loyalty abilities among them."""

from typing import Any

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Step, Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.abilities.costs import Costs
from manaquest.oracle.abilities.lines import without_places
from manaquest.oracle.building import all_true, times
from manaquest.oracle.grammar import ability, includes, phrases, piece
from manaquest.oracle.keywords.registry import EXPLANATIONS, defined

Limit = dict[str, Any]
"""Fields of an `Activated`."""


@piece("activated", "{costs} : {paragraph}")
def activated(costs: Costs, paragraph: p.Paragraph) -> t.Activated:
    """CR 113.6: it works where its cost or its effect needs the card to be."""
    plain, zone = without_places(t.Activated(costs, paragraph))
    discards_itself = any(
        isinstance(node, t.Discard) and node.what == t.THIS for c in costs for node in t.walk(c)
    )
    return replace(plain, zone=Zone.HAND if discards_itself else zone or Zone.BATTLEFIELD)


@piece("loyalty", "[+] {number}")
def loyalty_gained(number: t.Amount) -> t.Amount:
    return number


@piece("loyalty", "- {number}")
def loyalty_spent(number: t.Amount) -> t.Amount:
    return times(-1, number)


@piece("activated", "{loyalty} : {paragraph}")
def loyalty_ability(loyalty: t.Amount, paragraph: p.Paragraph) -> t.Activated:
    return t.Activated((t.Loyalty(loyalty),), paragraph, sorcery_speed=True)


phrases(
    "limit",
    {
        "(as a sorcery|any time you could cast a sorcery)": {"sorcery_speed": True},
        "once each turn": {"per_turn": 1},
        "twice each turn": {"per_turn": 2},
        "once": {"per_game": 1},
    },
)


@piece("limit", "if {condition}", "during {condition:period}")
def only_if(condition: t.Condition) -> Limit:
    return {"only_if": condition}


@piece("limit", "{first:limit} [,] and only {second:limit}")
def both_limits(first: Limit, second: Limit) -> Limit:
    if "only_if" in first and "only_if" in second:
        second = second | {"only_if": all_true(first["only_if"], second["only_if"])}
    return first | second


@piece("activated", "{activated} activate [this ability] (only|no more than) {limit} .")
def limited(activated: t.Activated, limit: Limit) -> t.Activated | None:
    if activated.only_if is not None:
        return None
    if "only_if" in limit and t.InZone(t.THIS, Zone.GRAVEYARD) in t.walk(limit["only_if"]):
        limit = limit | {"zone": Zone.GRAVEYARD}
    return replace(activated, **limit)


includes("ability", "{activated}")


@ability("exhaust — {activated}")
def exhaust(activated: t.Activated, text: str) -> t.Ability:
    """CR 702.177."""
    return replace(activated, per_game=1)


@ability("boast — {activated}")
def boast(activated: t.Activated) -> t.Ability:
    """CR 702.142."""
    attacked = t.Fits(t.THIS, t.Underwent(t.When(t.EventKind.ATTACK)))
    return replace(activated, per_turn=1, only_if=all_true(activated.only_if, attacked))


@ability("forecast — {activated}")
def forecast(activated: t.Activated) -> t.Ability | None:
    """CR 702.57."""
    upkeep = all_true(t.TurnOf(t.YOU), t.During((Step.UPKEEP,)))
    limited = replace(activated, per_turn=1, only_if=all_true(activated.only_if, upkeep))
    return limited if activated.zone == Zone.HAND else None


@piece("activated", "{activated} any player may activate this ability [but only as a sorcery] .")
def open_to_all(activated: t.Activated, text: str) -> t.Activated:
    slow = activated.sorcery_speed or text.endswith("sorcery.")
    return replace(activated, who="anyone", sorcery_speed=slow)


@piece("activated", "{activated} only your opponents may activate this ability .")
def open_to_opponents(activated: t.Activated) -> t.Activated:
    return replace(activated, who="opponents")


@piece("line", "{first:costs} or {second:costs} : {paragraph}")
def either_way(first: Costs, second: Costs, paragraph: p.Paragraph) -> tuple[t.Ability, ...] | None:
    both_tap = first[-1] == second[-1] == t.TapSymbol()
    return (activated(first, paragraph), activated(second, paragraph)) if both_tap else None


@ability("power-up — {activated}")
def power_up(activated: t.Activated, text: str) -> t.Ability | None:
    """`faces/variants.py` takes off its card's mana cost."""
    return defined("power-up", [replace(activated, per_game=1)], text)


EXPLANATIONS["power-up"] = "Use this once. On the turn it enters, take its mana cost off this cost."
