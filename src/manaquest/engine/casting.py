"""Casting spells and playing lands (CR 305, 601).

A spell is proposed on a stand-in, and its card moves only once nothing can go wrong.
"""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import FREE
from manaquest.cards.zones import Zone
from manaquest.engine.asking import confirm, number, rule_out
from manaquest.engine.characteristics import (
    WHOLE,
    Characteristics,
    bestowed,
    face_down,
    printed,
    prototyped,
)
from manaquest.engine.commanders import count_cast
from manaquest.engine.context import Context
from manaquest.engine.costs import can_pay, describe
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import holds
from manaquest.engine.entities import GameObject
from manaquest.engine.entities import playable_faces as playable_faces
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.indexing import GrantToSpells
from manaquest.engine.mana.purse import Purse
from manaquest.engine.payment import Payment
from manaquest.engine.rules import binding, cant
from manaquest.engine.spell_costs import affordability, bare_cost, bill_for
from manaquest.engine.splicing import splice
from manaquest.engine.targets import (
    announce_modes,
    can_afford_to_aim,
    can_aim,
    choose_targets,
    targeting_events,
)
from manaquest.engine.triggers import emit
from manaquest.engine.x_values import aimable, announce_x, payable_for_some_x
from manaquest.engine.zones import Placement, move

FOR_FREE: Final = t.AlternativeCost("free", (), text="without paying its mana cost")
MOST_REPEATS: Final = 99
NO_MANA: Final = "You cannot make the mana for it."
UNAFFORDABLE: Final = "You cannot pay its costs."
NO_TARGET: Final = "It has no legal target."


class Proposal(Struct):
    """One way to cast one face of a card. `spell` is what it would be on the stack."""

    card: GameObject
    face: int
    way: t.AlternativeCost | None
    spell: GameObject
    context: Context


def propose(card: GameObject, seat: int, face: int, way: t.AlternativeCost | None) -> Proposal:
    chars = playable_faces(card)[face]
    context = Context(card.id, seat, cast_from=card.zone, recalled={"reserved": (card.id,)})
    if way:
        context.paid = {way.name: 1}
        if way.face_down is not None:
            chars = face_down(way.face_down)
        elif way.transformed and card.card:
            face = len(card.card.faces) - 1
            chars = printed(card.card, face)
        elif way.fused and card.card:
            face, chars = WHOLE, printed(card.card)
        elif way.as_aura:
            chars = bestowed(chars)
        elif way.prototype:
            cost = sum((each.mana for each in way.costs if isinstance(each, t.PayMana)), FREE)
            chars = prototyped(chars, cost, way.prototype)
    spell = GameObject(card.id, card.owner, seat, Zone.STACK, chars, chars, serial=card.serial)
    spell.context, spell.effect = context, spell_effect(chars)
    return Proposal(card, face, way, spell, context)


def spell_effect(chars: Characteristics) -> t.Effect | None:
    enchant = chars.abilities.enchant
    return _attaching(enchant) if enchant and "Aura" in chars.subtypes else chars.abilities.spell


@lru_cache(maxsize=1024)
def _attaching(enchant: t.Selector) -> t.Effect:
    """CR 303.4a."""
    return t.Attach(t.THIS, t.Target(enchant))


def obstacle(game: Game, proposal: Proposal, purse: Purse | None = None) -> str | None:
    """Why it cannot be cast, timing aside."""
    spell, way = proposal.spell, proposal.way
    _gain_keywords(game, spell)
    if reason := _forbidden(game, proposal):
        return reason
    cost = None if way else bare_cost(game, spell, proposal.context)
    if cost and purse and purse.surely_pays(cost):
        aims = not spell.effect or can_aim(game, spell.effect, spell, proposal.context)
        return None if aims else NO_TARGET
    bill = bill_for(game, spell, proposal.way, proposal.context)
    if affordable := affordability(game, spell, way):
        if can_afford_to_aim(game, spell, proposal.context, affordable):
            return None
        return "You cannot pay for it with any legal targets."
    if not payable_for_some_x(game, bill, purse):
        mana_only = way is None and len(bill.costs) == 1
        return NO_MANA if mana_only else UNAFFORDABLE
    return None if not spell.effect or aimable(game, bill, spell) else NO_TARGET


def _gain_keywords(game: Game, spell: GameObject) -> None:
    """CR 601.2a: "spells you cast have convoke" holds while they are being cast."""
    spell.chars = spell.base
    for rule, _ in binding(game, GrantToSpells, spell) if game.index.rules else ():
        spell.chars = replace(spell.chars, abilities=spell.chars.abilities.plus(rule.abilities))


def _forbidden(game: Game, proposal: Proposal) -> str | None:
    spell, context, way = proposal.spell, proposal.context, proposal.way
    if spell.chars.mana_cost is None and (way is None or way.plus_mana_cost):
        return "It has no mana cost, so it cannot be cast."  # CR 118.6
    conditions = spell.chars.abilities.cast_only_if
    for condition in (*conditions, way.only_if) if way else conditions:
        if not holds(game, condition, context):
            return "Its text does not allow casting it now."
    if cant(game, "cast", game.players[spell.controller], spell):
        return "An effect in play forbids casting it."
    return game.format.forbids_casting(game, spell)


def _announce_extra_cost(game: Game, proposal: Proposal, extra: t.AdditionalCost) -> None:
    spell, context = proposal.spell, proposal.context
    seat = spell.controller
    limit = (game.format.uses_per_turn(game, seat) or MOST_REPEATS) if extra.repeatable else 1
    bill, most = bill_for(game, spell, proposal.way, proposal.context), 0
    while most < limit and can_pay(game, bill.plus(extra.costs * (most + 1))):
        most += 1
    paid = replace(context, paid={**context.paid, extra.name: 1})
    if not most or not aimable(game, replace(bill.plus(extra.costs), context=paid), spell):
        rule_out(game, seat, Purpose.EXTRA_COST)
        return
    words = f"{extra.name.capitalize()}: {' and '.join(map(describe, extra.costs))}"
    if most == 1:
        times = int(confirm(game, seat, Purpose.EXTRA_COST, f"{words}?", context, spell.effect))
    else:
        times = number(game, seat, 0, most, Purpose.EXTRA_COST, f"{words}. How often?", context)
    if times:
        context.paid = {**context.paid, extra.name: times}


def cast(game: Game, proposal: Proposal) -> GameObject | None:
    """CR 601.2. None if the choices made left it impossible; then nothing has changed."""
    stand_in, context, way = proposal.spell, proposal.context, proposal.way
    _gain_keywords(game, stand_in)
    for extra in stand_in.chars.abilities.additional_costs:
        if extra.name:
            _announce_extra_cost(game, proposal, extra)
    bare = way is None and bare_cost(game, stand_in, context)
    affordable = None if bare else affordability(game, stand_in, way)
    announce_modes(game, stand_in, context, affordable)
    if stand_in.chars.abilities.spell:
        way = splice(game, stand_in, way, context)
    if way or not bare:
        announce_x(game, bill_for(game, stand_in, way, context), stand_in)
    if not choose_targets(game, stand_in, context, affordable):
        return None
    game.format.announce(game, stand_in, context)
    payment = Payment(game, bill_for(game, stand_in, way, context))
    if not payment.possible:
        return None
    hidden = way.face_down if way else None
    how = Placement(stand_in.controller, face=proposal.face, context=context, face_down=hidden)
    if way and (way.as_aura or way.prototype):
        how = replace(how, values=stand_in.base)
    spell = next(iter(move(game, [proposal.card], Zone.STACK, how)), None)
    if spell is None or spell.zone != Zone.STACK:
        return None
    context.source, spell.effect = spell.id, stand_in.effect
    spell.leaves_to = Zone.EXILE if way and way.then_exile else ""
    payment.settle()
    if context.cast_from == Zone.COMMAND:
        count_cast(game, spell)
    event = Event(t.EventKind.CAST, spell.id, NOBODY, spell.controller, 1, "", context.cast_from)
    emit(game, [event, *targeting_events(game, spell, context)])
    return spell


def ways_to_cast_now(
    game: Game, card: GameObject, seat: int, *, free: bool, for_: t.AlternativeCost | None = None
) -> list[Proposal]:
    """For an effect that has a card cast at once, whatever its timing and zone (CR 608.2g)."""
    faces = (n for n, chars in enumerate(playable_faces(card)) if "Land" not in chars.types)
    proposals = (propose(card, seat, face, for_ or (FOR_FREE if free else None)) for face in faces)
    return [each for each in proposals if obstacle(game, each) is None]


def play_land(game: Game, card: GameObject, seat: int, face: int) -> None:
    game.players[seat].lands_played += 1
    move(game, [card], Zone.BATTLEFIELD, Placement(seat, face=face, cause=t.EventKind.PLAY_LAND))
