"""Waiting for people, without threads: a checkpoint, and a tape of the answers since.

When the tape runs out the stage is abandoned and its decision published. With the answer on the
tape, the stage is run again from the checkpoint. A checkpoint is taken after every stage.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from zlib import crc32

from msgspec import Struct

from manaquest.engine import decisions as d
from manaquest.engine.answers import IllegalAnswer, check_answer
from manaquest.engine.format import Format
from manaquest.engine.game import Game, Observer
from manaquest.engine.life import lose
from manaquest.engine.play import advance, resume
from manaquest.engine.state import GameState, Stage


class Taped(Struct, frozen=True):
    answer: d.Answer
    fingerprint: int


Tape = tuple[Taped, ...]


class Moment(Struct, frozen=True):
    """A game stopped at a decision, or at its end. It is for looking at, not for playing on."""

    game: Game
    decision: d.Decision | None


class StaleTape(Exception):
    """The game no longer asks what the tape answers."""


class _Pause(Exception):
    def __init__(self, decision: d.Decision) -> None:
        self.decision = decision


def fingerprint(decision: d.Decision) -> int:
    """What a decision is about, but not how it is worded."""
    return _of_priority(decision) if type(decision) is d.Priority else _checksum(decision)


def _checksum(decision: d.Decision) -> int:
    fields = ("purpose", "options", "fewest", "most", "low", "high", "total")
    about = [type(decision).__name__, decision.seats, *(getattr(decision, f, 0) for f in fields)]
    return crc32(repr(about).encode())


_of_priority = lru_cache(maxsize=1024)(_checksum)


def occasion(game: Game) -> tuple[int, ...]:
    """Tells one chance to act from the next, whatever was played and has resolved meanwhile."""
    turn = game.state.turn
    return turn.number, len(turn.upcoming), *game.stack[-1:]


def run_stage(
    format: Format,
    checkpoint: GameState,
    tape: Tape,
    observer: Observer | None = None,
    heard: int = -1,
) -> Moment:
    """Run one stage on a copy. With no decision pending, the game's state is the next checkpoint.

    The observer has already been told what came before the answer at place `heard`.
    """
    place = -1

    def play_back(game: Game, decision: d.Decision) -> d.Answer:
        nonlocal place
        place += 1
        if place == len(tape):
            raise _Pause(decision)
        if tape[place].fingerprint != fingerprint(decision):
            raise StaleTape
        if place == heard:
            game.observer = observer
        return tape[place].answer

    game = resume(checkpoint.copy(), format, play_back, observer if heard < 0 else None)
    return _until_asked(game)


def _until_asked(game: Game) -> Moment:
    try:
        advance(game)
    except _Pause as pause:
        return Moment(game, pause.decision)
    return Moment(game, None)


class Match:
    """A game that waits. `checkpoint` and `tape` are all that a save needs.

    A play made with priority is a seat's private draft until its last question is answered. So
    cancelling it costs nothing, and rewinds no teammate. A call that raises changes nothing.
    """

    def __init__(
        self,
        format: Format,
        checkpoint: GameState,
        tape: Tape = (),
        observer: Observer | None = None,
    ) -> None:
        """If the tape no longer fits, play resumes from the checkpoint, and `rewound` is set."""
        self.format = format
        self.observer = observer
        self.drafts: dict[int, tuple[Tape, Moment]] = {}
        self._put_by: dict[int, tuple[tuple[int, ...], Tape]] = {}
        self._shown: Moment | None = None
        """While `hurrying`: the only moment that anyone else has."""
        self.rewound = False
        try:
            self._play(checkpoint, tape, len(tape) if tape else -1)
        except (StaleTape, IllegalAnswer):
            self.rewound = True
            self._play(checkpoint, (), -1)

    def fork(self) -> "Match":
        """One that plays on by itself. No checkpoint or moment ever changes, so they are shared."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other.drafts = dict(self.drafts)
        return other

    @contextmanager
    def hurrying(self) -> Iterator[None]:
        """Passes are made in place, with no copy. So keep no moment or checkpoint that is reached
        inside, and if a call raises there, throw the match away."""
        self._shown = self.now
        try:
            yield
        finally:
            self._shown = None

    def moment_for(self, seat: int | None) -> Moment:
        """The game as a seat should be shown it: inside its own draft, if it has one."""
        return self.drafts[seat][1] if seat in self.drafts else self.now

    def answer(self, answer: d.Answer) -> None:
        """Raises `IllegalAnswer` if the seat's decision does not allow it."""
        seat, moment = answer.seat, self.moment_for(answer.seat)
        if moment.decision is None:
            raise IllegalAnswer("The game is over.")
        check_answer(moment.game, moment.decision, answer)
        if self._can_pass_in_place(answer):
            self._pass_in_place(answer)
            return
        taped = Taped(answer, fingerprint(moment.decision))
        if seat in self.drafts or answer.action:
            tape = (*self.drafts.get(seat, ((), None))[0], taped)
            moment = run_stage(self.format, self.checkpoint, tape)
            if moment.decision and moment.decision.seats == (seat,):
                self.drafts[seat] = tape, moment
            else:
                self._commit(seat, tape, 0)
        else:
            self._commit(seat, (*self.tape, taped), len(self.tape))

    def cancel(self, seat: int) -> bool:
        """Returns whether the seat had a play to take back."""
        self._put_by = {other: own for other, own in self._put_by.items() if other != seat}
        return self.drafts.pop(seat, None) is not None

    def concede(self, seats: Sequence[int]) -> None:
        """CR 104.3a. A stage that was half done is dropped."""
        state = self.checkpoint.copy()
        game = resume(state, self.format, _nobody, self.observer)
        for seat in seats:
            lose(game, game.players[seat], "conceded", conceding=True)
        state.outcome = state.outcome or self.format.outcome(game)
        left = (tuple(s for s in team if not game.players[s].lost) for team in state.waiting)
        state.waiting = tuple(team for team in left if team)
        if state.stage in (Stage.PRIORITY, Stage.RESOLVE):
            state.stage = Stage.SETTLE
        self._play(state, (), -1)
        self.drafts, self._put_by = {}, {}

    def _can_pass_in_place(self, answer: d.Answer) -> bool:
        unshared = self._shown is not None and self._shown is not self.now
        busy = answer.action or answer.tool or self.tape or self.drafts or self._put_by
        return unshared and not busy and self.checkpoint is self.now.game.state

    def _pass_in_place(self, answer: d.Answer) -> None:
        game = self.now.game
        game.answerer, game.observer = lambda *_: answer, self.observer
        advance(game)
        self._go_on(Moment(game, None), self.checkpoint, ())

    def _commit(self, seat: int, tape: Tape, heard: int) -> None:
        """Other drafts are put by while a teammate's play is dealt with, then taken up again."""
        then = occasion(self.now.game)
        put_by = self._put_by | {other: (then, own) for other, (own, _) in self.drafts.items()}
        if any(each.answer.action for each in tape[:1]):
            put_by.pop(seat, None)
        self._play(self.checkpoint, tape, heard)
        now, decision = occasion(self.now.game), self.now.decision
        self.drafts, self._put_by = {}, {}
        for other, (at, own) in put_by.items():
            if at == now and isinstance(decision, d.Priority) and other in decision.seats:
                self.redraft(other, own)
            elif at[:2] == now[:2]:
                self._put_by[other] = at, own

    def redraft(self, seat: int, tape: Tape) -> None:
        """Carry a draft over to the game as it now is, if it is still legal there."""
        rebased: Tape = ()
        moment = self.now
        try:
            for taped in tape if isinstance(moment.decision, d.Priority) else ():
                if moment.decision is None:
                    return
                rebased += (Taped(taped.answer, fingerprint(moment.decision)),)
                moment = run_stage(self.format, self.checkpoint, rebased)
        except IllegalAnswer:
            return
        if rebased and moment.decision and moment.decision.seats == (seat,):
            self.drafts[seat] = rebased, moment

    def _play(self, checkpoint: GameState, tape: Tape, heard: int) -> None:
        """Go on to the next decision, or to the end."""
        if checkpoint.outcome is None:
            moment = run_stage(self.format, checkpoint, tape, self.observer, heard)
        else:
            moment = Moment(resume(checkpoint.copy(), self.format, _nobody), None)
        self._go_on(moment, checkpoint, tape)

    def _go_on(self, moment: Moment, checkpoint: GameState, tape: Tape) -> None:
        game = moment.game
        game.answerer, game.observer = _nobody, self.observer
        spare: GameState | None = None  # The last stage's checkpoint, if it asked nothing.
        while moment.decision is None:  # Copying a state costs far less than resuming a game.
            stage, tape = game.state.stage, ()
            if spare and stage == Stage.SETTLE and not game.state.outcome:
                moment = _until_asked(game)
                if moment.decision:  # Which is so rare that it pays to make its checkpoint anew.
                    checkpoint = run_stage(self.format, spare, ()).game.state
                spare = None
                continue
            checkpoint = game.state if stage == Stage.PRIORITY else game.state.copy()
            if checkpoint.outcome:
                break
            moment = _until_asked(game)
            spare = None if stage == Stage.PRIORITY else checkpoint
        self.checkpoint, self.tape = checkpoint, tape
        self.now: Moment = moment
        self.now.game.observer = None


def _nobody(_: Game, decision: d.Decision) -> d.Answer:
    raise _Pause(decision)
