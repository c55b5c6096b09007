"""All that goes on at a table: what each message does, and what is done when the engine fails."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Final

import msgspec

from manaquest.engine import saving
from manaquest.engine.answers import IllegalAnswer
from manaquest.engine.decisions import Reminder
from manaquest.engine.loops import EndlessLoop
from manaquest.library.library import Library
from manaquest.server.protocol import play as m
from manaquest.server.protocol.company import ChatLine
from manaquest.server.protocol.paper import Interject
from manaquest.server.table import records
from manaquest.server.table.desk import Desk
from manaquest.server.table.flow import Flow
from manaquest.server.table.paper import chances
from manaquest.server.table.paper.side import paper_seats
from manaquest.server.table.records import Damaged, Head
from manaquest.server.table.seating import Member, Refused
from manaquest.server.table.session import Session
from manaquest.server.table.talk import Talk
from manaquest.server.table.undo import Request, request_undo

logger: Final = logging.getLogger(__name__)
MOST_STOPS: Final = 32


class Room:
    """`reviewing` is the page that each member is looking back at."""

    def __init__(self, session: Session, head: Head) -> None:
        self.session = session
        self.head = head
        self.flow = Flow(session, head)
        self.desk = Desk(self.flow)
        self.talk = Talk(head.chat)
        self.reviewing: dict[str, int] = {}
        self.request: Request | None = None
        self.busy = False

    def settle(self) -> None:
        """Work out who is asked what, after any change."""
        if self.request and self.request.moment is not self.session.match.now:
            self.request = None
        if self.request and not self.request.missing(self.head.seating):
            did = "has a response" if self.request.responds else "took back a decision"
            if len(self.head.seating.members) > 1:
                self.talk.notice(f"{self.request.member.name} {did}.")
            self._go_back(self.request.pages)
        self.session.stand_still()
        self.busy = self.flow.next_seat() is not None
        self.desk.hand_out(idle=not self.busy)

    def attend(self, present: set[str]) -> None:
        """Who is connected decides who is asked about a bot's card."""
        self.flow.present = present
        if not self.busy and isinstance(self.session.match.now.decision, Reminder):
            self.desk.hand_out(idle=True)

    def take(self, member: Member, message: m.ClientMessage, library: Library | None) -> None:
        match message:
            case m.Configure():
                self._configure(member, message)
            case m.Say():
                if message.narration and not self.desk.sight_of(member).is_master:
                    raise Refused("Only the game master narrates.")
                self.talk.say(member.name, message.text, narration=message.narration)
            case m.Point():
                if not self.desk.sight_of(member).show([message.target]):
                    raise Refused("That is not on the table.")
                self.talk.point(member.name, message.target)
            case m.Undo() | m.Consent():
                self._undo(member, message)
            case Interject():
                seats = paper_seats(self.desk, member)
                self.request = chances.request(self.session, member, seats, message.page)
            case m.LookBack():
                self._review(member, message.place)
            case m.HandOver() | m.AskHost() | m.Proceed() | m.Concede():
                self._arrange(member, message)
            case _:
                self.desk.take(member, message, library)
                self.head.halted = False

    def undo_mark(self, member: Member) -> int | None:
        """It changes with each undo, so a repeated message takes back no more."""
        if self.desk.has_passed(member):
            return 0
        return self.session.history.last_by(member.id) if member.seats else None

    @contextmanager
    def guard(self, *, automatic: bool) -> Iterator[None]:
        """If the engine fails, the game goes back to the last decision that a person made."""
        try:
            yield
        except Refused:
            raise
        except (IllegalAnswer, Damaged) as error:
            if not automatic:
                raise Refused(str(error)) from error
            self._recover(error, automatic=True)
        except Exception as error:
            self._recover(error, automatic=automatic)

    def _recover(self, error: Exception, *, automatic: bool) -> None:
        if isinstance(error, EndlessLoop):
            what = f"An endless loop was stopped. {error}"
        else:
            logger.error("The engine failed.", exc_info=error)
            what = "The rules engine ran into an error."
        self.head.report = records.pack(self._report(error))
        page = self.session.history.last_by(None) if automatic else None
        self.session.match.drafts = {}
        self._go_back(page)
        self.head.halted = automatic and page is None
        advice = "Try another way, undo further, or use the manual tools to get past it."
        text = f"{what} The game is back at the last decision. {advice}"
        self.talk.add(ChatLine(kind="fault", text=text))

    def _report(self, error: Exception) -> bytes:
        match = self.session.match
        report = {
            "manaquest": version("manaquest"),
            "error": "".join(traceback.format_exception(error)),
            "drafts": {seat: tape for seat, (tape, _) in match.drafts.items()},
            "game": msgspec.Raw(saving.dump(match.checkpoint, match.tape)),
        }
        return records.encode(report)

    def _go_back(self, pages: int | None) -> None:
        self.request = None
        if pages is not None:
            self.session.go_back(pages)
        self.desk.forget()
        self.reviewing = {}
        decision = self.session.match.now.decision
        self.head.held, self.head.halted = decision.seats if decision else (), False

    def _configure(self, member: Member, stops: m.Configure) -> None:
        steps = stops.own_stops + stops.other_stops
        if len(steps) > MOST_STOPS or any(len(step) > MOST_STOPS for step in steps):
            raise Refused("Those are not the steps of a turn.")
        if not self.busy and self.flow.waits_for(member):
            self.head.held = tuple({*self.head.held, *member.seats})
        self.head.stops[member.id] = stops

    def _undo(self, member: Member, message: m.Undo | m.Consent) -> None:
        request = self.request
        if isinstance(message, m.Undo):
            if message.mark != self.undo_mark(member):
                raise Refused("The game has moved on.")
            if self.desk.has_passed(member):
                self.desk.take_back_pass(member)
            elif len(self.head.seating.members) > 1:
                self.request = request_undo(self.session, member)
            else:
                self._go_back(request_undo(self.session, member).pages)
        elif request is None:
            raise Refused("Nobody is asking to take anything back.")
        else:
            self._consent(member, request, agree=message.agree)

    def _consent(self, member: Member, request: Request, *, agree: bool) -> None:
        seating = self.head.seating
        spoken_for = request.spoken_for(member, seating, self.flow.present)
        if not (spoken_for or member.id == request.member.id or member in seating.playing):
            raise Refused("That is for the players to say.")
        if agree:
            request.agreed.update(each.id for each in spoken_for)
            for absent in (each for each in spoken_for if each != member):
                self.talk.notice(f"{member.name} allows it for {absent.name}, who is away.")
        else:
            self.request = None
            self.talk.notice(f"{member.name} lets the decision stand.")

    def _review(self, member: Member, place: int | None) -> None:
        if place is None:
            self.reviewing.pop(member.id, None)
        elif self.session.game.state.outcome is None:
            raise Refused("A game can be stepped through once it is over.")
        elif not 0 <= place < len(self.session.history.leaves):
            raise Refused("The game has no such moment.")
        else:
            self.session.match_at(place)
            self.reviewing[member.id] = place

    def _arrange(
        self, member: Member, message: m.HandOver | m.AskHost | m.Proceed | m.Concede
    ) -> None:
        game, seating = self.session.game, self.head.seating
        if game.state.outcome:
            raise Refused("The game is over.")
        match message:
            case m.HandOver():
                self._hand_over(member, message.seat, to_bot=message.to_bot)
            case m.AskHost() if member.host:
                seating.asks_host = message.wanted
            case m.Proceed() if member.host or member.seats:
                self.flow.proceed()
            case m.Concede():
                seats = [s for s in member.seats if game.players[s].is_player]
                if all(game.players[seat].lost for seat in seats):
                    raise Refused("You have no player in the game.")
                with self.session.move(member.id) as match:
                    match.concede(seats)
                self.head.held = ()
            case _:
                raise Refused("Only the host can do that.")

    def _hand_over(self, member: Member, seat: int, *, to_bot: bool) -> None:
        seating = self.head.seating
        owner = seating.owner_of(seat)
        if owner is None or not (member.host or owner == member):
            raise Refused("Only the host, or whoever has that seat, can hand it over.")
        if to_bot == (seat in seating.handed_over):
            return
        seating.handed_over ^= {seat}
        self.session.match.cancel(seat)
        self.head.allowed_turn = self.session.game.state.turn.number
        player = self.session.game.players[seat]
        program = "A bot" if player.is_player else "The autopilot"
        text = f"{program} now plays for {owner.name}." if to_bot else f"{owner.name} is back."
        self.talk.notice(text)
