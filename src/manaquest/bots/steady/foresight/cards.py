"""Drawing, discarding, searching, moving between zones, and making tokens."""

from typing import Final

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.bodies import body_of
from manaquest.bots.steady.foresight.reading import foresees, objects, players, whom
from manaquest.bots.steady.hands import keeping_worth, least_wanted
from manaquest.bots.steady.worth import CARD, GAME, LAND, printed_worth, triggers_on_own_move
from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import abilities_of
from manaquest.engine.context import Context

ZONE_SHARES: Final = {
    Zone.BATTLEFIELD: 1.0,
    Zone.HAND: 0.55,
    Zone.LIBRARY: 0.1,
    Zone.GRAVEYARD: 0.05,
}
"""How much of a card's worth its owner has, by where it is."""
FULL_HAND: Final = 7
SHORT_LIBRARY: Final = 4


def zone_share(zone: str) -> float:
    return ZONE_SHARES.get(zone, 0.0)


@foresees(t.Draw)
def draw(board: Board, effect: t.Draw, context: Context) -> None:
    count = max(0, board.view.amount(effect.count, context))
    for seat in players(board, effect.player, context):
        standing = board.view.standing(seat)
        if standing.library - count < SHORT_LIBRARY and board.view.can_be_decked(seat):
            board.credit(seat, -GAME if count > standing.library else -count)
        else:
            useful = min(count, max(0, FULL_HAND + 2 - standing.hand))
            board.credit(seat, CARD * useful + 0.2 * (count - useful))


@foresees(t.Discard)
def discard(board: Board, effect: t.Discard, context: Context) -> None:
    view, what = board.view, effect.what
    for seat in players(board, effect.player, context):
        held = view.standing(seat).hand
        count = view.amount(what.fewest, context) if isinstance(what, t.Choice) else held
        if seat != view.seat:
            board.credit(seat, -CARD * min(held, 1 if isinstance(what, t.Recalled) else count))
            continue
        hand = view.hand
        if what == t.THIS:
            lost = [card for card in hand if card.id == context.source]
        else:
            lost = least_wanted(view, (e for e in hand if e.id != context.source), count)
        board.points -= sum(min(1.5 * CARD, 0.8 * keeping_worth(view, e, hand)) for e in lost)


@foresees(t.Mill)
def mill(board: Board, effect: t.Mill, context: Context) -> None:
    count = board.view.amount(effect.count, context)
    for seat in players(board, effect.player, context):
        share = min(1.0, count / max(1, board.view.standing(seat).library))
        board.credit(seat, -(10 if board.side(seat) < 0 or share > 0.3 else 0) * share)


@foresees(t.Scry, t.Surveil)
def scry(board: Board, effect: t.Scry | t.Surveil, context: Context) -> None:
    board.credit(context.controller, 0.3 + 0.2 * min(4, board.view.amount(effect.count, context)))


@foresees(t.Search)
def search(board: Board, effect: t.Search, context: Context) -> None:
    """The cards are unknown, so all their worth is counted here, and none as they move."""
    count = 2 if effect.most is None else min(3, board.view.amount(effect.most, context))
    context.recall("it", ())
    for seat in players(board, effect.player, context):
        if board.view.standing(seat).library:
            board.credit(seat, count * (LAND + 0.5))


@foresees(t.LookAt, t.RevealUntil)
def dig(board: Board, effect: t.LookAt | t.RevealUntil, context: Context) -> None:
    """As for a search. Merely looking does not use the library up, so it gains little."""
    context.recall("it", ())
    board.credit(context.controller, CARD if isinstance(effect, t.RevealUntil) else 0.1)


@foresees(t.Move)
def move(board: Board, effect: t.Move, context: Context) -> None:
    view, to = board.view, zone_share(effect.to)
    gains = effect.to in (Zone.BATTLEFIELD, Zone.HAND)
    if isinstance(effect.what, t.Recalled) and effect.to == Zone.BATTLEFIELD:
        for id in sorted(board.gone.intersection(context.recalled.get(effect.what.name, ()))):
            board.credit(id, _worth_on_return(board, id))
    if gains and any(isinstance(node, t.Seen | t.TopCards) for node in t.walk(effect.what)):
        board.credit(context.controller, CARD)
        return
    known = view.select(effect.what, context)
    in_play = any(view.object(id).zone == Zone.BATTLEFIELD for id in known if not view.is_seat(id))
    for id in objects(board, effect.what, context, good=gains and not in_play):
        each = view.object(id)
        if each.zone == Zone.BATTLEFIELD or id in board.bodies:
            board.remove(id, 1 if each.token else 1 - to)
        elif each.zone == Zone.STACK:
            board.gone |= {id}
        else:
            taker = context.controller if effect.controller == t.YOU else each.owner
            board.credit(taker, printed_worth(each.chars) * (to - zone_share(each.zone)))


def _worth_on_return(board: Board, id: int) -> float:
    each = board.view.object(id)
    again = any(triggers_on_own_move(a, Zone.BATTLEFIELD) for a in each.chars.abilities.triggered)
    return 0.0 if each.token else board.worth(id) + (CARD if again else 0)


@foresees(t.CreateToken)
def create_token(board: Board, effect: t.CreateToken, context: Context) -> None:
    view, token = board.view, effect.token
    if isinstance(token, t.TokenCopy):
        worth = sum(board.worth(id) for id in whom(board, token.of, context, good=True))
    elif "Creature" in token.types:
        size = (view.amount(each or 0, context) for each in (token.power, token.toughness))
        worth = body_of(abilities_of(token.abilities), *size, frozenset()).worth
    else:
        worth = 1.2
    context.recall("it", ())
    for seat in players(board, effect.player, context):
        board.credit(seat, worth * view.amount(effect.count, context))


@foresees(t.CreateEmblem, t.ExtraTurn, t.BecomeMonarch)
def windfall(
    board: Board, effect: t.CreateEmblem | t.ExtraTurn | t.BecomeMonarch, context: Context
) -> None:
    for seat in players(board, effect.player, context):
        board.credit(seat, 4 * CARD if isinstance(effect, t.CreateEmblem) else 2 * CARD)


@foresees(t.CastNow, t.CopySpell)
def another_spell(board: Board, _: t.CastNow | t.CopySpell, context: Context) -> None:
    board.credit(context.controller, CARD)
