"""The total cost of a spell (CR 601.2f)."""

from functools import lru_cache

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import ManaCost
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.commanders import tax
from manaquest.engine.context import Context
from manaquest.engine.costs import Bill, can_pay
from manaquest.engine.dispatch import amount, holds, matches
from manaquest.engine.entities import GameObject
from manaquest.engine.game import Game
from manaquest.engine.mana.sources import HELPER_KEYWORDS
from manaquest.engine.modes import Affordable
from manaquest.engine.rules import binding, can


def bill_for(
    game: Game, spell: GameObject, way: t.AlternativeCost | None, context: Context
) -> Bill:
    """As far as its modes, targets and optional costs have been chosen."""
    chars = spell.chars
    costs = list(way.costs) if way else []
    if chars.mana_cost is not None and (way is None or way.plus_mana_cost):
        costs.append(t.PayMana(chars.mana_cost))
    for extra in chars.abilities.additional_costs:
        times = (
            context.paid.get(extra.name, 0) if extra.name else amount(game, extra.times, context)
        )
        costs += extra.costs * times
    if isinstance(spell.effect, t.Modal):
        costs += (cost for mode in context.modes for cost in spell.effect.modes[mode].costs)
    bill = Bill(spell.controller, context, spell, costs, game.format.cost_change(game, spell))
    if context.cast_from == Zone.COMMAND:
        bill.change += tax(game, spell)
    bill.any_color = can(game, "spend_any_color", spell, spell.controller)
    if "CostChange" in game.index.rules:
        for rule, own in binding(game, t.CostChange, spell):
            _change(bill, rule, amount(game, rule.amount, own))
    for static, rule in _own_changes(chars.abilities):
        if _holds_of(game, static.while_, spell, context):
            _change(bill, rule, amount(game, rule.amount, context))
    return bill


def _holds_of(
    game: Game, condition: t.Condition | None, spell: GameObject, context: Context
) -> bool:
    """ "If it targets..." is asked of the spell to be, which is not yet in the game."""
    if isinstance(condition, t.Fits) and condition.what == t.THIS:
        return matches(game, condition.filter, replace(spell, context=context), context)
    return holds(game, condition, context)


def affordability(
    game: Game, spell: GameObject, way: t.AlternativeCost | None
) -> Affordable | None:
    """A test of modes and targets, for a spell whose cost may depend on them."""

    def affordable(context: Context) -> bool:
        return can_pay(game, bill_for(game, replace(spell, context=context), way, context))

    varies = _varies(spell.chars.abilities)
    for entry in game.index.rules.get("CostChange", ()):
        varies = varies or (isinstance(entry.affects, t.Node) and _speaks_of_choices(entry.affects))
    return affordable if varies else None


def costs_as_printed(game: Game, chars: Characteristics) -> bool:
    """Whether no effect or ability lets a spell be cast with less mana than its mana value."""
    rules = game.index.rules
    return _is_plain(chars) and "CostChange" not in rules and "GrantToSpells" not in rules


def bare_cost(game: Game, spell: GameObject, context: Context) -> ManaCost | None:
    """A spell's printed cost, if that is all there is to pay and no choice can change it."""
    if (
        _is_bare(spell.chars)
        and context.cast_from != Zone.COMMAND
        and "CostChange" not in game.index.rules
        and not game.format.cost_change(game, spell)
    ):
        return spell.chars.mana_cost
    return None


@lru_cache(maxsize=8192)
def _is_bare(chars: Characteristics) -> bool:
    fixed = chars.mana_cost is not None and not chars.mana_cost.xs and not _varies(chars.abilities)
    return fixed and _is_plain(chars) and not chars.abilities.additional_costs


@lru_cache(maxsize=8192)
def _is_plain(chars: Characteristics) -> bool:
    cost, abilities = chars.mana_cost, chars.abilities
    plain_symbols = cost is not None and not any("/" in pip for pip in cost.pips)
    return plain_symbols and not (_own_changes(abilities) or HELPER_KEYWORDS & abilities.keywords)


def _change(bill: Bill, rule: t.CostChange, times: int) -> None:
    if rule.mana is None:
        bill.change += times
    elif times > 0:
        bill.costs = [*bill.costs, t.PayMana(rule.mana, times)]
    else:
        bill.reduction += rule.mana.times(min(-times, 99))


@lru_cache(maxsize=8192)
def _own_changes(abilities: Abilities) -> list[tuple[t.Static, t.CostChange]]:
    own = (static for static in abilities.static if type(static.affects) is t.This)
    return [(s, rule) for s in own for rule in s.changes if isinstance(rule, t.CostChange)]


@lru_cache(maxsize=8192)
def _varies(abilities: Abilities) -> bool:
    if isinstance(abilities.spell, t.Modal) and any(mode.costs for mode in abilities.spell.modes):
        return True
    own = (static for static, _ in _own_changes(abilities))
    return any(map(_speaks_of_choices, (*own, *abilities.additional_costs)))


@lru_cache(maxsize=4096)
def _speaks_of_choices(node: t.Node) -> bool:
    return any(
        isinstance(each, t.Targeted | t.TargetsBeyondFirst | t.ModesBeyondFirst)
        or (isinstance(each, t.Related) and each.relation == "targeting")
        for each in t.walk(node)
    )
