"""Changes to permanents: continuous effects, attachments, counters, tapping."""

import re
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from manaquest.bots.steady.board import DEEDS, Board
from manaquest.bots.steady.combat.bodies import (
    HARMLESS,
    NEVER,
    REGENERATES,
    Body,
    body_of,
    clash,
    protected_colors,
)
from manaquest.bots.steady.foresight.reading import foresees, objects, source_of, whom
from manaquest.bots.steady.worth import LOYALTY, NO_ATTACK, NO_BLOCK, printed_worth
from manaquest.cards import tree as t
from manaquest.engine.abilities import abilities_of
from manaquest.engine.context import Context
from manaquest.formats.shared.intent import change_weight, counter_weight, host_weight, sign

_SIZE_COUNTER: Final = re.compile(r"([+-]\d+)/([+-]\d+)")
_MODELLED: Final = (t.Boost, t.SetSize, t.SwitchSize, t.GiveControl, t.Cant)


@foresees(t.Apply)
def apply(board: Board, effect: t.Apply, context: Context) -> None:
    lasting = effect.until == "forever"
    good = sum(map(change_weight, effect.changes)) >= 0
    affected = whom(board, effect.what, context, good=good)
    context.recall("it", tuple(affected))
    for change in effect.changes:
        if isinstance(change, t.Prevent):
            _prevent(board, change, context)
    for id in affected:
        _change(board, id, effect.changes, context, lasting=lasting)
        if id in board.bodies and effect.until not in ("end_of_turn", "end_of_combat", "forever"):
            board.credit(id, (0.2 if good else -0.2) * board.worth(id))
            board.make_usual(id)


def _change(
    board: Board, id: int, changes: Iterable[t.Modification], context: Context, *, lasting: bool
) -> None:
    if board.view.is_seat(id):
        return
    context = replace(context, current=id)
    for change in changes:
        if id in board.gone:
            return
        if isinstance(change, t.GiveControl):
            _take(board, id, context.controller, lasting=lasting)
        elif isinstance(change, t.AddTypes | t.SetTypes) and "Creature" in change.types:
            _animate(board, id)
        elif isinstance(change, t.Must) and change.other == t.THIS and change.deed == "block":
            if id in board.bodies and context.source in board.bodies:
                board.credit(id, clash(board.bodies[context.source], (board.bodies[id],)).profit)
        elif body := board.bodies.get(id):
            changed = _changed(board, body, change, context)
            board.reshape(id, changed, lasting=lasting)
            if not lasting:
                board.pumped |= (changed.power, changed.toughness) != (body.power, body.toughness)
                board.outflanked |= changed.keywords != body.keywords
            elif changed == body and not isinstance(change, _MODELLED) and not _adds_words(change):
                board.credit(id, 0.1 * max(-4, change_weight(change)) * body.worth)
        elif lasting:
            board.credit(id, 0.5 * change_weight(change))


def _adds_words(change: t.Modification) -> bool:
    return isinstance(change, t.Grant) and all(type(a) is t.Keyword for a in change.abilities)


def _changed(board: Board, body: Body, change: t.Modification, context: Context) -> Body:
    amount = board.view.amount
    match change:
        case t.Boost(power, toughness):
            power, toughness = amount(power, context), amount(toughness, context)
            return replace(body, power=body.power + power, toughness=body.toughness + toughness)
        case t.SetSize(power, toughness):
            power = body.power if power is None else amount(power, context)
            toughness = body.toughness if toughness is None else amount(toughness, context)
            return replace(body, power=power, toughness=toughness)
        case t.SwitchSize():
            return replace(body, power=body.toughness, toughness=body.power)
        case t.Grant(abilities):
            granted = body_of(abilities_of(abilities), 0, 0, frozenset())
            return replace(body.gaining(*granted.keywords), proof=body.proof | granted.proof)
        case t.LoseAbilities(words):
            return replace(body, keywords=body.keywords.difference(words or body.keywords))
        case t.Cant("untap", None):
            return body.gaining(NO_ATTACK, NO_BLOCK)
        case t.Cant(deed, None) if deed in DEEDS:
            return body.gaining(DEEDS[deed])
        case t.Protection():
            return replace(body, proof=body.proof.union(protected_colors(change)))
    return body


def _take(board: Board, id: int, seat: int, *, lasting: bool) -> None:
    """A borrowed creature is no loss to its borrower."""
    if board.side(id) != board.side(seat):
        if lasting:
            board.credit(seat, 2 * board.worth(id))
        elif id in board.bodies:
            board.credit(seat, 0.01 * board.worth(id))
            board.bodies[id], board.outflanked = replace(board.bodies[id], worth=0.0), True
        board.hand_over(id, seat)
        if lasting and id in board.bodies:
            board.make_usual(id)


def _animate(board: Board, id: int) -> None:
    if id not in board.bodies:
        each = board.view.object(id)
        chars = each.chars
        body = body_of(chars.abilities, chars.power, max(1, chars.toughness), chars.colors)
        board.bodies[id], board.outflanked = replace(body, worth=printed_worth(chars)), True
        board.controllers = {**board.controllers, id: each.controller}


def _prevent(board: Board, rule: t.Prevent, context: Context) -> None:
    view, event = board.view, rule.event
    amount = NEVER if rule.amount is None else view.amount(rule.amount, context)
    if event.other:
        for id in whom(board, event.other, context):
            if id in board.bodies:
                board.bodies[id] = board.bodies[id].gaining(HARMLESS)
    elif event.subject is None:
        board.fogged = True
    for id in whom(board, event.subject, context) if event.subject and not event.other else ():
        if id in board.bodies:
            board.bodies[id] = replace(board.bodies[id], shield=board.bodies[id].shield + amount)
        elif view.is_seat(id) and view.combat.blocks_declared:
            combat = view.combat
            unblocked = (e for e, at in combat.attackers.items() if at == id)
            coming = sum(view.object(e).chars.power for e in unblocked if e not in combat.blocked)
            board.change_life(id, max(0, min(amount, coming)))


@foresees(t.Attach)
def attach(board: Board, effect: t.Attach, context: Context) -> None:
    hosts, view = whom(board, effect.to, context, good=True), board.view
    for id in whom(board, effect.what, context, good=True) if hosts else ():
        each, host = view.object(id), hosts[0]
        if each.attached_to == host:
            continue
        chars = source_of(board, context) if id == context.source else each.chars
        statics = [static for static in chars.abilities.static if static.affects == t.Host()]
        changes = [change for static in statics for change in static.changes]
        if each.attached_to in board.bodies:
            _take_off(board, each.attached_to, changes, context)
        _change(board, host, changes, context, lasting=True)
        unmodelled = chars.abilities.triggered or not changes or host not in board.bodies
        if unmodelled and each.attached_to < 0:
            size = 2 + (0.2 * board.worth(host) if host in board.bodies else 0)
            board.credit(host, size * (sign(host_weight(chars)) or board.side(context.controller)))


def _take_off(board: Board, id: int, changes: list[t.Modification], context: Context) -> None:
    """Moving must gain something clear, or Equipment would go back and forth."""
    undone: list[t.Modification] = []
    for change in changes:
        if isinstance(change, t.Boost):
            power, toughness = (t.Product((-1, part)) for part in (change.power, change.toughness))
            undone.append(t.Boost(power, toughness))
        elif isinstance(change, t.Grant) and _adds_words(change):
            undone.append(t.LoseAbilities(tuple(sorted(abilities_of(change.abilities).keywords))))
        else:
            board.credit(id, -0.15 * abs(change_weight(change)) * board.worth(id) - 1)
    _change(board, id, undone, context, lasting=True)
    board.credit(id, -0.3)


@foresees(t.AddCounters, t.RemoveCounters, t.DistributeCounters)
def counters(
    board: Board, effect: t.AddCounters | t.RemoveCounters | t.DistributeCounters, context: Context
) -> None:
    direction = -1 if isinstance(effect, t.RemoveCounters) else 1
    weight = sign(counter_weight(effect.kind))
    what = effect.among if isinstance(effect, t.DistributeCounters) else effect.what
    ids = whom(board, what, context, good=weight == direction)
    context.recall("it", tuple(ids))
    count = direction * (1 if effect.count is None else board.view.amount(effect.count, context))
    if isinstance(effect, t.DistributeCounters) and ids:
        count //= len(ids)
    size = _SIZE_COUNTER.fullmatch(effect.kind)
    for id in ids:
        if size and id in board.bodies:
            boost = t.Boost(count * int(size[1]), count * int(size[2]))
            _change(board, id, [boost], context, lasting=True)
        elif effect.kind == "poison" and board.view.is_seat(id):
            board.change_life(id, 0, count)
        else:
            board.credit(id, count * weight * (LOYALTY if effect.kind == "loyalty" else 0.4))


@foresees(t.Tap, t.Untap)
def tap(board: Board, effect: t.Tap | t.Untap, context: Context) -> None:
    tapping = isinstance(effect, t.Tap)
    for id in objects(board, effect.what, context, good=not tapping):
        if (id in board.tapped) != tapping:
            board.tapped ^= {id}
            board.outflanked |= id in board.bodies
            board.credit(id, (-0.002 if tapping else 0.002) * board.worth(id))


@foresees(t.Regenerate, t.RemoveFromCombat)
def spare(board: Board, effect: t.Regenerate | t.RemoveFromCombat, context: Context) -> None:
    words = [REGENERATES] if isinstance(effect, t.Regenerate) else [REGENERATES, HARMLESS]
    for id in objects(board, effect.what, context, good=True):
        if id in board.bodies:
            board.bodies[id] = board.bodies[id].gaining(*words)


@foresees(t.TurnFaceUp, t.Transform)
def turn_over(board: Board, effect: t.TurnFaceUp | t.Transform, context: Context) -> None:
    """A back face is taken to be the better one."""
    for id in objects(board, effect.what, context, good=True):
        each = board.view.object(id)
        if isinstance(effect, t.Transform):
            board.credit(id, -1.0 if each.face else 2.5)
        elif (up := board.view.face_up(each)) and id in board.bodies:
            body = body_of(up.abilities, up.power, up.toughness, up.colors, each.damage)
            board.credit(id, max(0.5, body.worth - board.worth(id)))
            board.bodies[id] = body
