"""Who is asked, and who is answered for."""

import logging
import time
from typing import Final

from manaquest.bots import DEFAULT_BOT, make_bot, seat_seed
from manaquest.cards.zones import Step
from manaquest.engine import decisions as d
from manaquest.engine.answers import default_answer
from manaquest.engine.match import Match, Moment, occasion
from manaquest.engine.perspective import Decider, Perspective
from manaquest.server.protocol.play import Configure
from manaquest.server.table.paper import chances, telling
from manaquest.server.table.passing import wants_priority
from manaquest.server.table.records import Head, Lull
from manaquest.server.table.seating import Member
from manaquest.server.table.session import Session

logger: Final = logging.getLogger(__name__)
TURNS_OF_ONLOOKERS: Final = 200
"""Bots that never finish must pause some time."""


class Flow:
    """Teammates' passes are held back until all are `ready`, so each may still play on."""

    def __init__(self, session: Session, head: Head) -> None:
        self.session = session
        self.head = head
        self.present: set[str] = set()
        """The members who are connected."""
        self._bots: dict[int, Decider] = {}

    def answerer(self, decision: d.Decision, seat: int) -> Member | None:
        """The person who answers for a seat, if one does. A player stands in for an absent host."""
        seating = self.head.seating
        person = seating.player_of(seat)
        if person is None and isinstance(decision, d.Reminder) and seating.asks_host:
            able = (each for each in (seating.host, *seating.playing) if each)
            return next((each for each in able if each.id in self.present), seating.host)
        return person

    def question_for(self, member: Member) -> tuple[Moment, tuple[int, ...]]:
        """The game as a member is shown it, and the seats that they may answer for there."""
        moment = self.session.moment_for(self.head.seating.played_by(member))
        if (decision := moment.decision) is None:
            return moment, ()
        return moment, tuple([s for s in decision.seats if self.answerer(decision, s) == member])

    def waits_for(self, member: Member) -> bool:
        moment, seats = self.question_for(member)
        if not seats:
            return False
        if moment is not self.session.match.now:
            return True
        game, head = moment.game, self.head
        ending = head.ending.get(member.id) == game.state.turn.number
        held = any(map(head.held.__contains__, seats))
        if not isinstance(moment.decision, d.Priority):
            attackless = ending and head.attackless.get(member.id) == game.state.turn.number
            return held or not (attackless and isinstance(moment.decision, d.Attack))
        if head.ready.get(member.id) == occasion(game):
            return False
        stops = head.stops.get(member.id) or Configure()
        if held or wants_priority(game, seats, stops, ending=ending):
            return True
        masters = (seat for seat in seats if not ending and not game.players[seat].is_player)
        return any(self.decide(moment, seat).action for seat in masters)

    @property
    def paused(self) -> bool:
        """With no person left playing, a game would be over before anyone could step in again."""
        game, seating = self.session.game, self.head.seating
        if self.session.match.now.decision is None:
            return False
        if self.head.halted:
            return True
        for each in game.players:
            if not each.lost and seating.player_of(each.id):
                return False
        return game.state.turn.number > self.head.allowed_turn

    def proceed(self) -> None:
        """For a turn. When every person is out nobody could step in, so there is no next pause."""
        game, seating = self.session.game, self.head.seating
        theirs = [each for each in game.players if seating.owner_of(each.id)]
        further = TURNS_OF_ONLOOKERS if theirs and all(each.lost for each in theirs) else 0
        self.head.allowed_turn, self.head.halted = game.state.turn.number + further, False

    def next_seat(self) -> int | None:
        """A seat that can be answered for now. Programs go first, so people see what they do."""
        decision = self.session.match.now.decision
        if decision is None or self.paused:
            return None
        people = [self.answerer(decision, seat) for seat in decision.seats]
        if None in people:
            return decision.seats[people.index(None)]
        waited = any(map(self.waits_for, filter(None, dict.fromkeys(people))))
        return None if waited else decision.seats[0]

    def answer_for(self, seat: int, by: str = "", deadline: float = 0) -> None:
        """One move: this seat's answer, and until the deadline those that need no person either.

        It goes no further than the end step or the next turn, where the history turns a page.
        """
        stretch = self._stretch()
        with self.session.move(by, self._lull(seat)) as match, match.hurrying():
            self._answer(match, seat)
            while time.thread_time() < deadline and self._stretch() == stretch:
                if (following := self.next_seat()) is None or self._lull(following):
                    break
                self._answer(match, following)

    def _lull(self, seat: int) -> Lull | None:
        """If answering for this seat passes over a paper seat's chance to respond."""
        moment = self.session.match.now
        if moment.game.state.paper and moment.decision and self.answerer(moment.decision, seat):
            return chances.lull_at(moment)
        return None

    def _stretch(self) -> tuple[int, bool]:
        turn = self.session.game.state.turn
        return turn.number, turn.step == Step.END

    def _answer(self, match: Match, seat: int) -> None:
        """A program makes one whole play. People's seats pass, or make no attack, all at once."""
        asked, then = match.now.decision, occasion(match.now.game)
        if asked and self.answerer(asked, seat):
            for each in asked.seats:
                if (decision := match.now.decision) and each in decision.seats:
                    match.answer(default_answer(match.now.game, decision, each))
            self.head.ready = {id: at for id, at in self.head.ready.items() if at != then}
        else:
            match.answer(self.decide(match.moment_for(seat), seat))
            while seat in match.drafts:
                match.answer(self.decide(match.moment_for(seat), seat))
        self.head.held = ()

    def decide(self, moment: Moment, seat: int) -> d.Answer:
        """What the seat's program would answer. One that fails gives the plainest answer."""
        game, decision = moment.game, moment.decision
        if decision is None:
            raise LookupError("The game is over.")
        view = Perspective(game, seat, decision)
        if isinstance(decision, d.Reminder):
            return d.Answer(seat)
        if game.state.paper and (plain := telling.unattended(game, decision, seat)):
            return plain
        try:
            answer = self._program(moment, seat).decide(view, decision)
        except Exception:
            logger.exception("The bot of seat %d failed.", seat)
            return view.default_answer()
        return answer if view.allows(answer) else view.default_answer()

    def _program(self, moment: Moment, seat: int) -> Decider:
        if seat not in self._bots:
            autopilot = moment.game.format.autopilot(moment.game.players[seat])
            name = self.head.seating.bots.get(seat, DEFAULT_BOT)
            seed = seat_seed(self.head.seed, seat, len(moment.game.players))
            self._bots[seat] = autopilot or make_bot(name, seed)
        return self._bots[seat]
