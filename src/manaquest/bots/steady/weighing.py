"""What one spell or ability would gain, at its best."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.bots.steady.aiming import IMPOSSIBLE, Aim
from manaquest.bots.steady.board import Board
from manaquest.bots.steady.foresight import foresee
from manaquest.bots.steady.foresight.control import pay
from manaquest.bots.steady.judging import Judge
from manaquest.bots.steady.worth import MANA, printed_worth, triggers_on_own_move
from manaquest.cards import tree as t
from manaquest.cards.mana import FREE, ManaCost
from manaquest.cards.zones import MAIN_PHASES, Zone
from manaquest.engine.abilities import Abilities
from manaquest.engine.casting import spell_effect
from manaquest.engine.characteristics import Characteristics, face_down
from manaquest.engine.context import Context
from manaquest.engine.costs import mentions_x
from manaquest.engine.decisions import Action
from manaquest.engine.perspective import Perspective
from manaquest.engine.slots import all_slots

MOST_X: Final = 20
MOST_REPEATS: Final = 8
IN_A_CROWD: Final = (1, 3)
"""The repeats that are tried on a crowded board."""
FULL_HAND: Final = 7
_TIMELY: Final = (t.Destroy, t.Apply, t.CounterSpell, t.Fight, t.ExileWhileHere, t.Tap, t.Attach)


class Play(Struct):
    """`gain` is in all; `margin` is what it gains over keeping the card for a better moment."""

    action: Action
    mana: int
    gain: float
    margin: float


def weigh(judge: Judge, action: Action) -> Play:
    return _weigh_spell(judge, action) if action.kind == "cast" else _weigh_ability(judge, action)


def is_pure_gain(view: Perspective, action: Action) -> bool:
    """Whether it is a creature that costs only mana and sets nothing off: no need to `weigh`."""
    return (
        action.kind == "cast"
        and not action.way
        and view.turn.step in MAIN_PHASES
        and _is_just_a_body(view.face_of(action))
        and view.object(action.source).zone == Zone.HAND
        and view.last_to_stack is None
        and not view.listens_for(t.EventKind.CAST)
    )


@lru_cache(maxsize=4096)
def _is_just_a_body(chars: Characteristics) -> bool:
    abilities, cost = chars.abilities, chars.mana_cost
    more = abilities.additional_costs or spell_effect(chars) or _on_entering(abilities)
    return chars.is_creature and not (more or chars.supertypes or cost is None or cost.xs)


def _weigh_spell(judge: Judge, action: Action) -> Play:
    view = judge.view
    chars, card = view.face_of(action), view.object(action.source)
    context = Context(card.id, view.seat, cast_from=card.zone, recalled={"reserved": (card.id,)})
    ways, extras = chars.abilities.alternative_costs, chars.abilities.additional_costs
    way = next((e for e in ways if e.name == action.way), None) if ways else None
    costs = [cost for e in extras if not e.name for cost in e.costs] if extras else []
    if way:
        costs += way.costs
        context.paid = {way.name: 1}
    if chars.mana_cost and (way.plus_mana_cost if way else not action.way):
        costs.append(t.PayMana(chars.mana_cost))
    if tax := view.tax(card):
        costs.append(t.PayMana(ManaCost(tax)))
    if way and way.face_down is not None:
        chars = face_down(way.face_down)
    judge.patient = "Instant" in chars.types
    start = _once_cast(judge, action)
    sizes = _with_each_x(judge, costs, context)
    gains = [_spell_gain(judge, start, chars, costs, each) for each in sizes]
    gain, mana = max(gains, key=itemgetter(0))
    crowded = card.zone != Zone.HAND or len(view.hand) > FULL_HAND
    leisure = 0.3 if crowded else min(1.0, 0.3 + 0.07 * view.life(view.seat))
    margin = gain - _patience(chars) * leisure
    if (
        chars.mana_cost
        and chars.mana_cost.xs
        and chars.is_permanent
        and mana < chars.mana_value + 2
    ):
        margin = 0.0
    return Play(action, mana, gain, margin)


def _once_cast(judge: Judge, action: Action) -> Board:
    """The board after what the casting would trigger, for either side."""
    board = judge.board
    for effect, context in judge.view.casting_triggers(action):
        board = board.fork()
        foresee(board, effect, context)
    return board


def _spell_gain(
    judge: Judge, start: Board, chars: Characteristics, costs: Sequence[t.Cost], context: Context
) -> tuple[float, int]:
    board = start.fork()
    mana = pay(board, costs, context).value
    effect = spell_effect(chars)
    gain = 0.0
    if chars.is_permanent:
        if "Legendary" in chars.supertypes and _has_twin(judge, chars):
            return IMPOSSIBLE, mana
        _arrive(board, chars, context)
        gain = _entering_gain(judge, board, chars, context)
    return gain + Aim(judge, board, effect, chars).best(context) - MANA * mana, mana


def _has_twin(judge: Judge, chars: Characteristics) -> bool:
    """CR 704.5j."""
    own = (each for each in judge.view.permanents if each.controller == judge.view.seat)
    return any(each.name == chars.name for each in own)


def _arrive(board: Board, chars: Characteristics, context: Context) -> None:
    if chars.is_creature:
        board.enter(context.source, chars, context.controller)
    elif _has_lasting_use(chars):
        board.points += 0.7 * printed_worth(chars)
    board.points += context.x


def _entering_gain(judge: Judge, board: Board, chars: Characteristics, context: Context) -> float:
    gain = 0.0
    for ability in _on_entering(chars.abilities):
        if judge.view.holds(ability.only_if, context):
            more = Aim(judge, board, ability.effect, chars).best(context)
            if more > IMPOSSIBLE / 2:
                gain += more - judge.gain(board, context)
            elif chars.is_creature and _would_hit_itself(ability.effect):
                return IMPOSSIBLE
    return gain


def _weigh_ability(judge: Judge, action: Action) -> Play:
    """One that only costs mana may be worth using several times, though once gains nothing."""
    view = judge.view
    source, ability = view.object(action.source), view.ability_of(action)
    loyalty = any(isinstance(cost, t.Loyalty) for cost in ability.costs)
    judge.patient = not (ability.sorcery_speed or loyalty)
    best = Play(action, 0, IMPOSSIBLE, IMPOSSIBLE)
    for context in _with_each_x(judge, ability.costs, Context(source.id, view.seat)):
        board = judge.board.fork()
        mana, total = pay(board, ability.costs, context), FREE
        for times in range(1, MOST_REPEATS + 1 if judge.fighting and _stacks(ability) else 2):
            total += mana
            if times > 1 and not view.can_pay(total):
                break
            if board.is_crowded and times not in IN_A_CROWD:
                continue
            gain = Aim(judge, board, ability.effect, source.chars, times).best(context)
            gain -= MANA * total.value
            if gain > best.gain:
                best = Play(action, total.value, gain, gain - 0.1)
    return best


def _with_each_x(judge: Judge, costs: Sequence[t.Cost], context: Context) -> list[Context]:
    if not any(map(mentions_x, costs)):
        return [context]
    mana = sum((cost.mana for cost in costs if isinstance(cost, t.PayMana)), FREE)
    most = max(0, (judge.view.mana_available() - mana.value) // mana.xs if mana.xs else 3)
    sizes = worth_trying(judge.board, range(min(1, most), min(most, MOST_X) + 1))
    return [replace(context, x=x) for x in sizes]


def worth_trying(board: Board, sizes: range) -> Sequence[int]:
    """Of the values of X, smallest first. In a crowd: the largest, and two below it."""
    return sizes[:: -1 - len(sizes) // 3][::-1] if board.is_crowded else sizes


@lru_cache(maxsize=4096)
def _patience(chars: Characteristics) -> float:
    """What a card should gain, if its worth depends on when it is played."""
    if chars.is_creature or _has_lasting_use(chars):
        return 0.0
    if "Aura" in chars.subtypes:
        return 0.8 + 0.6 * chars.mana_value
    spell = chars.abilities.spell
    effects = [spell] if spell else [ability.effect for ability in _on_entering(chars.abilities)]
    for node in (node for effect in effects for node in t.walk(effect, stop_at=(t.Ability,))):
        if isinstance(node, t.CreateToken) or getattr(node, "to", None) == Zone.BATTLEFIELD:
            break
        hits = isinstance(node, t.DealDamage | t.DivideDamage | t.Move)
        if isinstance(node, _TIMELY) or (hits and t.OfType("Creature") in t.walk(node)):
            return 1.9 + 0.55 * min(chars.mana_value, 5)
    return 0.3


@lru_cache(maxsize=4096)
def _has_lasting_use(chars: Characteristics) -> bool:
    """Whether a permanent does more than enter, or enchant."""
    abilities = chars.abilities
    if not chars.is_permanent or "Aura" in chars.subtypes:
        return False
    entering = _on_entering(abilities)
    removes = any(isinstance(n, t.Move | t.ExileWhileHere) for a in entering for n in t.walk(a))
    return not removes or bool(abilities.static or abilities.activated or abilities.mana)


@lru_cache(maxsize=4096)
def _on_entering(abilities: Abilities) -> list[t.Triggered]:
    return [each for each in abilities.triggered if triggers_on_own_move(each, Zone.BATTLEFIELD)]


@lru_cache(maxsize=4096)
def _would_hit_itself(effect: t.Effect) -> bool:
    """Whether a creature's harmful trigger must take that creature, for want of another."""
    any_creature = t.Each(t.OfType("Creature"))
    return not isinstance(effect, t.May) and any(
        slot.target.among == any_creature and isinstance(slot.effect, t.DealDamage | t.Destroy)
        for slot in all_slots(effect)
    )


@lru_cache(maxsize=4096)
def _stacks(ability: t.Activated) -> bool:
    repeatable = not ability.per_turn and all(type(cost) is t.PayMana for cost in ability.costs)
    return repeatable and any(isinstance(n, t.Boost | t.DealDamage) for n in t.walk(ability.effect))
