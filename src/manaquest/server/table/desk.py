"""The prompts that members have been given, and what they do about them."""

from typing import Final
from zlib import crc32

from msgspec.structs import replace

from manaquest.engine import decisions as d
from manaquest.engine.match import occasion
from manaquest.library.library import Library
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol.paper import Tell
from manaquest.server.protocol.play import (
    AskHint,
    Cancel,
    EndTurn,
    Forecast,
    GameMessage,
    Plan,
    Respond,
    UseTool,
)
from manaquest.server.protocol.view import Pair
from manaquest.server.table.advising import hint_for
from manaquest.server.table.flow import Flow
from manaquest.server.table.paper import telling
from manaquest.server.table.presenters import presenter_of
from manaquest.server.table.prompts import Asked, put
from manaquest.server.table.records import encode
from manaquest.server.table.responses import answers_to, suggestion, tool_answer
from manaquest.server.table.seating import Member, Refused
from manaquest.server.table.sight import Sight

REMEMBERED: Final = 16
"""How many of a member's unanswered prompts can still be responded to."""


class Desk:
    """A response uses up all of its member's prompts, so a repeated one finds none."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.session, self.head = flow.session, flow.head
        self.current: dict[str, Asked] = {}
        self._given: dict[str, list[Asked]] = {}
        self._advice: dict[str, tuple[int, p.Suggestion]] = {}
        self._plans: dict[str, tuple[tuple[object, ...], tuple[Pair, ...]]] = {}

    def hand_out(self, *, idle: bool) -> None:
        """Nobody is asked while programs have still to move."""
        self.current = {}
        for member in self.head.seating.members.values() if idle else ():
            if asked := self._ask(member):
                self.current[member.id] = self._numbered(member, asked)

    def forget(self) -> None:
        """The game has gone back, so nothing that was asked or meant still holds."""
        self._given, self._plans = {}, {}
        self.head.ready, self.head.ending, self.head.asked = {}, {}, {}

    def is_waited_for(self, member: Member) -> bool:
        asked = self.current.get(member.id)
        return asked is not None and not getattr(asked.prompt, "ready", False)

    def has_passed(self, member: Member) -> bool:
        """Whether their pass is being held back until their teammates are ready too."""
        return self.head.ready.get(member.id) == occasion(self.session.game)

    def take_back_pass(self, member: Member) -> None:
        del self.head.ready[member.id]
        self.head.ending.pop(member.id, None)
        self.head.held += member.seats

    def sight_of(self, member: Member) -> Sight:
        moment, _ = self.flow.question_for(member)
        return Sight(moment.game, member.seats, moment.decision)

    def plans_for(self, member: Member) -> tuple[Pair, ...]:
        """Those of a member's teammates."""
        allied = self.session.game.allied
        return tuple(
            pair
            for id, (about, pairs) in self._plans.items()
            if id != member.id and (asked := self.current.get(id)) and asked.about == about
            if any(allied(seat, asked.seats[0]) for seat in member.seats)
            for pair in pairs
        )

    def forecast_for(self, member: Member) -> Forecast | None:
        """Of the member's own plan, or else of the answer that their client starts from."""
        asked = self.current.get(member.id)
        if not (asked and isinstance(asked.prompt, p.AttackPrompt | p.BlockPrompt)):
            return None
        about, pairs = self._plans.get(member.id, ((), ()))
        options = asked.prompt.options
        if about != asked.about or any(other not in options.get(own, ()) for own, other in pairs):
            pairs = asked.prompt.default
        losses = presenter_of(self.head.format).forecast(self.sight_of(member), pairs)
        return None if losses is None else Forecast(pairs, losses)

    def advice_for(self, member: Member) -> p.Suggestion | None:
        asked, (prompt, advice) = (
            self.current.get(member.id),
            self._advice.get(member.id, (0, None)),
        )
        return advice if asked and asked.prompt.id == prompt else None

    def take(self, member: Member, message: GameMessage, library: Library | None) -> None:
        given = self._given.get(member.id, ())
        asked = next((each for each in given if each.prompt.id == message.prompt), None)
        current = self.current.get(member.id)
        if not asked or not current or (asked.about, asked.seats) != (current.about, current.seats):
            raise Refused("The game has moved on.")
        match message:
            case Plan():
                return self._plan(member, asked, message.pairs)
            case AskHint():
                advice = self.advice_for(member) or hint_for(self.sight_of(member), current)
                self._advice[member.id] = current.prompt.id, advice
                return None
            case Cancel():
                if not self.session.match.cancel(asked.seats[0]):
                    raise Refused("It is too late to cancel that.")
                self.head.held += asked.seats
            case Tell():
                sight = self.sight_of(member)
                told = telling.answer_to(sight.game, sight.decision, asked.seats, message, library)
                self._answer(member, [told])
            case UseTool():
                self._answer(member, [tool_answer(self.sight_of(member), asked, message)])
                self._hold_after_tool(asked)
            case Respond() if message.picks or not isinstance(asked.prompt, p.PriorityPrompt):
                self._answer(member, answers_to(self.session.game, asked, message))
            case _:
                self._pass(member, asked, ending=isinstance(message, EndTurn))
        self._given.pop(member.id, None)
        self.head.asked.pop(member.id, None)
        return None

    def _answer(self, member: Member, answers: list[d.Answer]) -> None:
        """One who only makes mana keeps priority, or the mana would be passed away."""
        before = self.session.match.now
        with self.session.move(member.id) as match:
            for answer in answers:
                match.answer(answer)
        self.head.ready.pop(member.id, None)
        self.head.ending.pop(member.id, None)
        if self.session.match.now is not before:
            seat, now = answers[0].seat, self.session.match.now
            floating = now.game.players[seat].pool and occasion(now.game) == occasion(before.game)
            self.head.held = (seat,) if floating else ()

    def _hold_after_tool(self, asked: Asked) -> None:
        if isinstance(asked.prompt, p.PriorityPrompt) and not self.session.match.drafts:
            self.head.held = asked.seats

    def _pass(self, member: Member, asked: Asked, *, ending: bool) -> None:
        if not isinstance(asked.prompt, p.PriorityPrompt):
            raise Refused("Answer the question first.")
        game, head = self.session.game, self.head
        head.ready[member.id] = occasion(game)
        head.attackless[member.id] = game.state.turn.number if ending else -1
        if ending or (asked.prompt.pass_label == "End turn" and not self._has_stops(member)):
            head.ending[member.id] = game.state.turn.number
        else:
            head.ending.pop(member.id, None)
        if (seat := self.flow.next_seat()) is not None:
            self.flow.answer_for(seat, member.id)

    def _has_stops(self, member: Member) -> bool:
        stops = self.head.stops.get(member.id)
        return stops is not None and bool(stops.full_control or stops.own_stops)

    def _plan(self, member: Member, asked: Asked, pairs: tuple[Pair, ...]) -> None:
        prompt = asked.prompt
        options = prompt.options if isinstance(prompt, p.AttackPrompt | p.BlockPrompt) else {}
        if any(other not in options.get(own, ()) for own, other in pairs):
            raise Refused("One of those creatures cannot take part.")
        self._plans[member.id] = asked.about, tuple(dict.fromkeys(pairs))

    def _ask(self, member: Member) -> Asked | None:
        moment, seats = self.flow.question_for(member)
        if moment.decision is None or not seats:
            return None
        sight = self.sight_of(member)
        asked = put(sight, moment.decision, seats)
        presenter = presenter_of(self.head.format)
        prompt = telling.reword(sight.game, presenter.reword(sight, asked.prompt), seats)
        prompt = replace(prompt, cancellable=moment is not self.session.match.now)
        if isinstance(prompt, p.PriorityPrompt) and not self.flow.waits_for(member):
            prompt = replace(prompt, ready=True)
        is_master = not moment.game.players[seats[0]].is_player and seats[0] in member.seats
        if is_master or presenter.advises(moment.decision):
            advice = suggestion(sight, asked, self.flow.decide(moment, seats[0]))
            prompt = replace(prompt, suggestion=advice)
        return replace(asked, prompt=prompt)

    def _numbered(self, member: Member, asked: Asked) -> Asked:
        """A prompt that has not changed keeps its id, and the person their half-made answer."""
        given = self._given.setdefault(member.id, [])
        for last in given[-1:]:
            if replace(last, prompt=replace(last.prompt, id=0)) == asked:
                return last
        checksum = crc32(encode(asked.prompt))
        id, known = self.head.asked.get(member.id, (0, None))
        if given or known != checksum:
            id = self.head.serial = self.head.serial + 1
        self.head.asked[member.id] = id, checksum
        given[:] = *given[-REMEMBERED:], replace(asked, prompt=replace(asked.prompt, id=id))
        return given[-1]
