"""Activating abilities (CR 602, 605, 606)."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import printed
from manaquest.engine.context import Context
from manaquest.engine.costs import Bill
from manaquest.engine.dispatch import amount, context_of, holds, perform
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.limits import count_activation, within_limits
from manaquest.engine.loops import check_size
from manaquest.engine.mana.paying import announce_tapped_for_mana
from manaquest.engine.mana.purse import Purse
from manaquest.engine.payment import Payment
from manaquest.engine.permanents import is_ready
from manaquest.engine.rules import binding, cant
from manaquest.engine.targets import announce_modes, choose_targets, targeting_events
from manaquest.engine.triggers import emit
from manaquest.engine.x_values import aimable, announce_x, payable_for_some_x
from manaquest.engine.zones import add_object

UNAFFORDABLE: Final = "You cannot pay for its ability."


def stack_object(
    source: Entity, ability: t.Activated | t.Triggered | t.Later, context: Context
) -> GameObject:
    """An ability as an object. It shows its source's characteristics, and has no id yet."""
    seat, chars = context.controller, source.chars
    made = GameObject(NOBODY, seat, seat, Zone.STACK, chars, chars, default_controller=seat)
    context.ability = ability
    made.ability, made.effect, made.context = ability, ability.effect, context
    return made


def put_on_stack(game: Game, ability: GameObject) -> None:
    ability.id = ability.timestamp = game.state.new_id()
    if ability.context and not ability.context.since:
        ability.context.since = ability.id
    check_size(game, 1)
    add_object(game, ability)


def ways_to_turn_up(permanent: GameObject) -> list[t.Activated]:
    """CR 702.37e; and for a creature card that was manifested, its mana cost (CR 701.40b)."""
    chars = printed(permanent.concealed, 0) if permanent.concealed else permanent.chars
    ways = [ability for ability in chars.abilities.activated if ability.zone == t.FACE_DOWN]
    if permanent.context is None and chars.is_creature and (cost := chars.mana_cost):
        turning, text = t.TurnFaceUp(t.THIS), f"{cost}: Turn it face up."
        ways.append(t.Activated((t.PayMana(cost),), turning, special=True, text=text))
    return ways


def may_activate(game: Game, seat: int, source: GameObject, ability: t.Activated) -> bool:
    """CR 602.2."""
    if ability.who == "opponents":
        return not game.allied(seat, source.controller)
    return seat == source.controller or ability.who == "anyone"


def bill_of(game: Game, seat: int, source: GameObject, ability: t.Activated) -> Bill:
    context = context_of(source)
    context.x, context.controller = 0, seat
    if source.zone != Zone.BATTLEFIELD:
        context.recall("reserved", (source.id,))
    change = amount(game, ability.cost_change, context)
    if "AbilityCostChange" in game.index.rules:
        change += _cost_change(game, source, ability)
    return Bill(seat, context, source, ability.costs, change)


def _cost_change(game: Game, source: GameObject, ability: t.Activated) -> int:
    abilities, change = source.chars.abilities, 0
    if ability.special or ability in abilities.mana:
        return 0
    size = sum(cost.mana.value for cost in ability.costs if isinstance(cost, t.PayMana))
    for rule, context in binding(game, t.AbilityCostChange, source):
        if rule.keyword in (None, abilities.keyword_of(ability)):
            more = amount(game, rule.amount, context)
            change += max(more, min(0, 1 - size - change)) if rule.at_least_one else more
    return change


def obstacle(
    game: Game, source: GameObject, ability: t.Activated, purse: Purse | None = None
) -> str | None:
    """Why its controller, or else the purse's seat, cannot activate it, timing aside."""
    if t.TapSymbol() in ability.costs and (source.tapped or not is_ready(source)):
        return "It is tapped." if source.tapped else "It is summoning sick."
    bill = bill_of(game, purse.seat if purse else source.controller, source, ability)
    if not within_limits(game, bill.payer, source, ability):
        return "Its ability has been used as often as it can be."
    if not holds(game, ability.only_if, bill.context):
        return "Its text does not allow activating it now."
    if "cant activate" in game.index.rules and _is_forbidden(game, source, ability, bill.context):
        return "An effect in play forbids activating it."
    if not payable_for_some_x(game, bill, purse):
        return UNAFFORDABLE
    by = stack_object(source, ability, bill.context)
    return None if aimable(game, bill, by) else "Its ability has no legal target."


def _is_forbidden(game: Game, source: GameObject, ability: t.Activated, context: Context) -> bool:
    """A ban that names what would go on the stack spares mana abilities (CR 605.3b)."""
    stacked = ability not in source.chars.abilities.mana
    by = stack_object(source, ability, context) if stacked else None
    return not ability.special and cant(game, "activate", source, by)


def activate(game: Game, source: GameObject, ability: t.Activated, seat: int | None = None) -> bool:
    """CR 602.2. False if the choices made left it impossible; then nothing has changed."""
    bill = bill_of(game, source.controller if seat is None else seat, source, ability)
    context, abilities = bill.context, source.chars.abilities
    by = stack_object(source, ability, context)
    announce_modes(game, by, context)
    announce_x(game, bill, by)
    if not choose_targets(game, by, context):
        return False
    payment = Payment(game, bill)
    if not payment.possible:
        return False
    count_activation(game, source, ability)
    if ability.special or ability in abilities.mana:
        payment.settle()
        perform(game, ability.effect, context)  # CR 116.1, 605.3b
        announce_tapped_for_mana(game, [source] if t.TapSymbol() in ability.costs else [])
        return True
    before = game.index
    put_on_stack(game, by)
    payment.settle()
    word = abilities.keyword_of(ability)
    event = Event(t.EventKind.ACTIVATE, source.id, by.id, by.controller, 1, word)
    emit(game, [event, *targeting_events(game, by, context)], before)
    return True
