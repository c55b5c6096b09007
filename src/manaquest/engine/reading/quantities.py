"""What each quantity comes to."""

import operator
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import prod
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.mana import COLORS
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import UNKNOWN
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, context_of, counts, matches, select
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.limits import resolutions_of, times_used
from manaquest.engine.reading.patterns import happened

COMPARISONS: Final[dict[str, Callable[[int, int], bool]]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
PARTY_ROLES: Final = ("Cleric", "Rogue", "Warrior", "Wizard")


def stat(game: Game, which: t.Stat, entity: Entity) -> int:
    chars = entity.chars
    if which in ("power", "toughness"):
        return chars.power if which == "power" else chars.toughness
    if which == "colors":
        return len(chars.colors)
    if which == "mana_value":
        return chars.mana_value + _x_on_the_stack(entity)
    if which == "targets":
        aimed = entity.context if isinstance(entity, GameObject) else None
        return sum(map(len, aimed.targets.values())) if aimed and entity.zone == Zone.STACK else 0
    if not (isinstance(entity, Player) and entity.is_player):
        return 0
    if which == "life":
        return game.life(entity.id)
    if which in ("starting_life", "speed"):
        return entity.speed if which == "speed" else game.players[entity.life_holder].starting_life
    return len(entity.hand if which == "hand" else entity.library)


def _x_on_the_stack(entity: Entity) -> int:
    """CR 202.3e."""
    cost = entity.chars.mana_cost
    if cost and entity.zone == Zone.STACK and isinstance(entity, GameObject) and entity.context:
        return cost.xs * entity.context.x
    return 0


def qualities(quality: str, entity: Entity) -> set[str | int]:
    chars = entity.chars
    if quality == "name":
        return {name for name in chars.name.split(" // ") if name not in ("", UNKNOWN.name)}
    if quality == "color":
        return set(chars.colors)
    if quality == "type":
        return set(chars.types)
    if quality == "power":
        return {chars.power}
    if quality == "mana value":
        return {chars.mana_value + _x_on_the_stack(entity)}
    return {word for word in chars.subtypes if word in BASIC_LAND_MANA}


@counts(t.X)
def x(_: Game, __: t.X, context: Context) -> int:
    return context.x


@counts(t.Count)
def count(game: Game, quantity: t.Count, context: Context) -> int:
    what = quantity.what
    found = len(select(game, what, context))
    if type(what) is t.Each and what.zone == Zone.BATTLEFIELD and not _minds_whose(what):
        found += sum(matches(game, what.filter, e, context) for e in game.format.uncontrolled(game))
    return found


@lru_cache(maxsize=4096)
def _minds_whose(selector: t.Selector) -> bool:
    return any(isinstance(node, t.ControlledBy | t.OwnedBy) for node in t.walk(selector))


@counts(t.StatOf)
def stat_of(game: Game, quantity: t.StatOf, context: Context) -> int:
    values = [stat(game, quantity.stat, each) for each in select(game, quantity.what, context)]
    if quantity.combine == "total":
        return sum(values)
    return max(values, default=0) if quantity.combine == "greatest" else min(values, default=0)


@counts(t.CountersOn)
def counters_on(game: Game, quantity: t.CountersOn, context: Context) -> int:
    return sum(
        number
        for each in select(game, quantity.what, context)
        for kind, number in each.counters.items()
        if quantity.kind in (None, kind)
    )


@counts(t.EventAmount)
def event_amount(_: Game, __: t.EventAmount, context: Context) -> int:
    return sum(event.amount for event in context.events)


@counts(t.LastAmount)
def last_amount(_: Game, __: t.LastAmount, context: Context) -> int:
    return context.last_amount


@counts(t.TimesPaid)
def times_paid(_: Game, quantity: t.TimesPaid, context: Context) -> int:
    return context.paid.get(quantity.name, 0)


@counts(t.Happened)
def times_happened(game: Game, quantity: t.Happened, context: Context) -> int:
    tallies = Counter[int]()
    for event in happened(game, quantity.event, context, last_turn=quantity.last_turn):
        tallies[event.player] += event.amount if quantity.total else 1
    return max(tallies.values(), default=0) if quantity.by_one_player else tallies.total()


@counts(t.Devotion)
def devotion(game: Game, quantity: t.Devotion, context: Context) -> int:
    costs = (p.chars.mana_cost for p in game.permanents if p.controller == context.controller)
    pips = (pip for cost in costs if cost for pip in cost.pips)
    return sum(any(letter in pip for letter in quantity.colors) for pip in pips)


@counts(t.Variety)
def variety(game: Game, quantity: t.Variety, context: Context) -> int:
    among = select(game, quantity.among, context)
    return len({value for each in among for value in qualities(quantity.quality, each)})


@counts(t.Sum)
def total(game: Game, quantity: t.Sum, context: Context) -> int:
    return sum(amount(game, part, context) for part in quantity.parts)


@counts(t.Product)
def product(game: Game, quantity: t.Product, context: Context) -> int:
    return prod(amount(game, part, context) for part in quantity.parts)


@counts(t.Half)
def half(game: Game, quantity: t.Half, context: Context) -> int:
    return (amount(game, quantity.amount, context) + quantity.round_up) // 2


@counts(t.Quotient)
def quotient(game: Game, quantity: t.Quotient, context: Context) -> int:
    by = amount(game, quantity.by, context)
    return amount(game, quantity.amount, context) // by if by else 0


@counts(t.PartySize)
def party_size(game: Game, _: t.PartySize, context: Context) -> int:
    """CR 700.8b: each creature fills one role, in whichever way fills most."""
    parties = {frozenset[str]()}
    for each in game.permanents:
        if each.controller == context.controller and each.chars.is_creature:
            roles = [role for role in PARTY_ROLES if each.chars.has_subtype(role)]
            parties |= {party | {role} for party in parties for role in roles}
    return max(map(len, parties))


@counts(t.EarlierSpells)
def earlier_spells(game: Game, _: t.EarlierSpells, context: Context) -> int:
    spells = [event.subject for event in game.state.history if event.kind == t.EventKind.CAST]
    return spells.index(context.source) if context.source in spells else len(spells)


@counts(t.ManaSpent)
def mana_spent(game: Game, quantity: t.ManaSpent, context: Context) -> int:
    spent = context.spent
    if quantity.of:
        spent = "".join(context_of(each).spent for each in select(game, quantity.of, context))
    if quantity.colors:
        return len(set(spent) & set(COLORS))
    return spent.count(quantity.letter) if quantity.letter else len(spent)


@counts(t.TargetsBeyondFirst)
def targets_beyond_first(_: Game, __: t.TargetsBeyondFirst, context: Context) -> int:
    return max(0, sum(map(len, context.targets.values())) - 1)


@counts(t.ModesBeyondFirst)
def modes_beyond_first(_: Game, __: t.ModesBeyondFirst, context: Context) -> int:
    return max(0, len(context.modes) - 1)


@counts(t.TimesResolved)
def times_resolved(game: Game, _: t.TimesResolved, context: Context) -> int:
    ability = context.ability
    return times_used(game, context.source, resolutions_of(ability)) if ability else 0


@counts(t.TimesActivated)
def times_activated(game: Game, _: t.TimesActivated, context: Context) -> int:
    return times_used(game, context.source, context.ability) if context.ability else 0


@counts(t.ExcessDamage)
def excess_damage(_: Game, __: t.ExcessDamage, context: Context) -> int:
    return context.excess
