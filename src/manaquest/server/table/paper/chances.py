"""Responding with an instant, at no cost to a turn in which one does not.

Nobody knows whether a real hand holds a response, so priority is passed for a paper seat. Each
moment at which it might have acted starts a page of the history, and its player can go back there.
"""

from collections.abc import Sequence

from manaquest.cards.zones import Step
from manaquest.engine.combat.attacking import attack_options
from manaquest.engine.decisions import Priority
from manaquest.engine.game import Game
from manaquest.engine.match import Moment
from manaquest.server.protocol.paper import Chance
from manaquest.server.table.records import Lull
from manaquest.server.table.seating import Member, Refused
from manaquest.server.table.session import Session
from manaquest.server.table.undo import Request


def lull_at(moment: Moment) -> Lull | None:
    game, decision = moment.game, moment.decision
    if not (game.state.paper and isinstance(decision, Priority)):
        return None
    seats = tuple(seat for seat in decision.seats if seat in game.state.paper)
    label = occasion_for(game, seats[0]) if seats else ""
    return Lull(seats, label) if label else None


def occasion_for(game: Game, seat: int) -> str:
    """What a seat with priority could answer just now, if there is anything."""
    turn, fighting = game.state.turn, bool(game.state.combat.attackers)
    if game.stack:
        top = game.objects[game.stack[-1]]
        thing = f"the ability of {top.name}" if top.ability else top.name
        return "" if game.allied(seat, top.controller) else f"Before {thing} resolves"
    if turn.step == Step.BLOCKERS and fighting:
        return "Before combat damage"
    if game.allied(seat, turn.active[0]):
        return ""
    if turn.step == Step.BEGIN_COMBAT and attack_options(game, turn.active):
        return "Before attackers are declared"
    if turn.step == Step.ATTACKERS and fighting:
        return "Before blocks"
    return "As their turn ends" if turn.step == Step.END else ""


def open_to(session: Session, member: Member, seats: Sequence[int]) -> list[Chance]:
    """`seats` are the member's paper ones."""
    leaves, players = session.history.leaves, session.game.players
    first = (session.history.last_by(member.id) or 0) + 1
    chances = []
    for page, leaf in enumerate(leaves[first:], first):
        if leaf.lull and (own := [seat for seat in leaf.lull.seats if seat in seats]):
            whose = f"{players[own[0]].name}: " if len(own) < len(seats) else ""
            chances.append(Chance(page, whose + leaf.lull.label))
    return chances


def request(session: Session, member: Member, seats: Sequence[int], page: int) -> Request:
    """As at a real table, only another person's decision since then needs their consent."""
    if all(each.page != page for each in open_to(session, member, seats)):
        raise Refused("The game has moved on.")
    others = any(leaf.by not in ("", member.id) for leaf in session.history.leaves[page:])
    why = "Others have played since." if others else ""
    return Request(member, page, session.match.now, why, set(), responds=True)
