"""Damage, destruction and life."""

from msgspec.structs import replace

from manaquest.bots.steady.board import Board
from manaquest.bots.steady.combat.bodies import REGENERATES
from manaquest.bots.steady.foresight.reading import foresees, objects, players, striker, whom
from manaquest.bots.steady.hands import is_building_up
from manaquest.bots.steady.worth import GAME, LOYALTY
from manaquest.cards import tree as t
from manaquest.engine.context import Context


def hurt(board: Board, source: int, victim: int, amount: int) -> None:
    if amount <= 0 or victim in board.gone or board.wear_down(victim, amount):
        return
    by = striker(board, source)
    if board.view.is_seat(victim):
        board.change_life(victim, -amount)
    elif body := board.bodies.get(victim):
        if amount >= body.killed_by(by):
            board.remove(victim)
        elif body.proof.isdisjoint(by.colors):
            damage, shield = max(0, amount - body.shield), max(0, body.shield - amount)
            board.bodies[victim] = replace(body, damage=body.damage + damage, shield=shield)
            board.wounded += (victim,)
    elif (loyalty := board.view.object(victim).counters.get("loyalty", 0)) > amount:
        board.credit(victim, -LOYALTY * amount)
    elif loyalty:
        board.remove(victim)


@foresees(t.DealDamage)
def deal_damage(board: Board, effect: t.DealDamage, context: Context) -> None:
    victims, outer = whom(board, effect.to, context), context.current
    sources = [context.source] if effect.source == t.THIS else whom(board, effect.source, context)
    for source in sources:
        context.current = outer if outer >= 0 else source
        context.last_amount = board.view.amount(effect.amount, context)
        for victim in victims:
            hurt(board, source, victim, context.last_amount)
    context.current = outer


@foresees(t.DivideDamage)
def divide_damage(board: Board, effect: t.DivideDamage, context: Context) -> None:
    victims, total = whom(board, effect.among, context), board.view.amount(effect.amount, context)
    for victim, share in zip(victims, shares(board, victims, total, context), strict=True):
        share = context.shares.get((effect.among.slot, victim), share)
        hurt(board, context.source, victim, share)


def shares(board: Board, victims: list[int], total: int, context: Context) -> list[int]:
    """One each, then enough to kill the best, and the rest to a player if there is one."""
    if not victims:
        return []
    given, by = dict.fromkeys(victims, 1), striker(board, context.source)
    left = total - len(victims)
    foes = [id for id in victims if id in board.bodies and board.side(id) < 0]
    for id in sorted(foes, key=lambda id: -board.worth(id)):
        if (more := board.bodies[id].killed_by(by) - 1) <= left:
            given[id] += more
            left -= more
    given[min(victims, key=lambda id: (board.side(id), id in board.bodies))] += max(0, left)
    return list(given.values())


@foresees(t.Fight)
def fight(board: Board, effect: t.Fight, context: Context) -> None:
    pair = whom(board, effect.first, context) + whom(board, effect.second, context)
    if len(pair) == 2 and all(id in board.bodies for id in pair):
        first, second = pair
        powers = [board.bodies[id].power for id in pair]
        hurt(board, first, second, powers[0])
        hurt(board, second, first, powers[1])


@foresees(t.Destroy)
def destroy(board: Board, effect: t.Destroy, context: Context) -> None:
    for id in objects(board, effect.what, context):
        words = striker(board, id).keywords
        if "indestructible" not in words and not (effect.regenerable and REGENERATES in words):
            board.remove(id)


@foresees(t.Sacrifice)
def sacrifice(board: Board, effect: t.Sacrifice, context: Context) -> None:
    outer = context.current
    for seat in players(board, effect.player, context):
        context.current = seat
        for id in objects(board, effect.what, context):
            board.remove(id, _share_lost(board, id) if id == context.source else 1.0)
    context.current = outer


def _share_lost(board: Board, id: int) -> float:
    """A thing that sacrifices itself is there to be used, unless its mana is still needed."""
    if id in board.bodies:
        return 1.0
    needed = board.view.object(id).chars.abilities.mana and is_building_up(board.view)
    return 1.3 if needed else 0.6


@foresees(t.ExileWhileHere)
def exile_while_here(board: Board, effect: t.ExileWhileHere, context: Context) -> None:
    for id in objects(board, effect.what, context):
        board.remove(id)


@foresees(t.GainLife, t.LoseLife)
def change_life(board: Board, effect: t.GainLife | t.LoseLife, context: Context) -> None:
    context.last_amount = amount = max(0, board.view.amount(effect.amount, context))
    for seat in players(board, effect.player, context):
        board.change_life(seat, amount if isinstance(effect, t.GainLife) else -amount)


@foresees(t.SetLife)
def set_life(board: Board, effect: t.SetLife, context: Context) -> None:
    for seat in players(board, effect.player, context):
        board.change_life(
            seat, board.view.amount(effect.amount, context) - board.health_of(seat)[0]
        )


@foresees(t.WinGame, t.LoseGame)
def end_game(board: Board, effect: t.WinGame | t.LoseGame, context: Context) -> None:
    for seat in players(board, effect.player, context):
        board.credit(seat, GAME if isinstance(effect, t.WinGame) else -GAME)


@foresees(t.CounterSpell)
def counter_spell(board: Board, effect: t.CounterSpell, context: Context) -> None:
    """What it would have done is missed when the stack is imagined resolving."""
    for id in objects(board, effect.what, context):
        if not board.view.cant("be_countered", board.view.object(id)):
            board.gone |= {id}
