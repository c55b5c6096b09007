"""What a viewer who plays on paper is sent besides the game."""

from collections.abc import Sequence

from manaquest.cards.card import Card
from manaquest.engine import decisions as d
from manaquest.engine.characteristics import printed
from manaquest.engine.context import Context
from manaquest.engine.entities import embodied
from manaquest.engine.events import NOBODY
from manaquest.engine.game import Game
from manaquest.engine.paper import naming, playing
from manaquest.server.protocol.paper import ListedCard, PaperSeat, PaperSide
from manaquest.server.table.card_views import printed_view
from manaquest.server.table.desk import Desk
from manaquest.server.table.paper import chances, errands
from manaquest.server.table.paper.telling import cards_of
from manaquest.server.table.seating import Member


def paper_seats(desk: Desk, member: Member) -> list[int]:
    paper = desk.session.game.state.paper
    return [seat for seat in desk.head.seating.played_by(member) if seat in paper]


def side_for(desk: Desk, member: Member) -> PaperSide | None:
    session = desk.session
    if not session.game.state.paper or not (seats := paper_seats(desk, member)):
        return None
    sight, asked = desk.sight_of(member), desk.current.get(member.id)
    game, page = sight.game, session.history.last_by(member.id)
    since = 0 if page is None else session.history.leaves[page].lines
    return PaperSide(
        seats=tuple(
            _seat(game, seat, sight.decision if asked and seat in asked.seats else None)
            for seat in seats
        ),
        errands=tuple(errands.shown(game, session.story.lines, seats, since)),
        chances=tuple(chances.open_to(session, member, seats)),
        tallied=_tallied(game, seats),
    )


def _seat(game: Game, seat: int, decision: d.Decision | None) -> PaperSeat:
    cards, faults = sorted(cards_of(game, seat), key=_place_in_list), {}
    if isinstance(decision, d.Priority):
        faults = playing.obstacles(game, seat, cards)
    elif isinstance(decision, d.Name):
        faults = {e: "It is not such a card." for e in cards if not naming.fits(game, decision, e)}
        known = [card for id in decision.options if (card := game.objects[id].card)]
        cards = list(dict.fromkeys(known + cards))
        faults = {card: fault for card, fault in faults.items() if card not in known}
    listed = (
        ListedCard(name=each.name, card=printed_view(each), why_not=faults.get(each, ""))
        for each in cards
    )
    return PaperSeat(seat, tuple(listed))


def _place_in_list(card: Card) -> tuple[bool, int, str]:
    chars = printed(card)
    return "Land" in chars.types, chars.mana_value, card.name


def _tallied(game: Game, seats: Sequence[int]) -> tuple[int, ...]:
    """The seats' own, and then the enemies' that are within their reach."""
    rules = game.format
    mortal = [e for e in game.permanents if rules.damageable(game, e) and embodied(e) == NOBODY]
    own = [each.id for each in mortal if each.controller in seats]
    theirs = [
        each.id
        for each in mortal
        if each.controller not in seats
        and any(
            not game.allied(seat, each.controller)
            and rules.reaches(game, Context(seat, seat), each)
            for seat in seats
        )
    ]
    return (*own, *theirs)
