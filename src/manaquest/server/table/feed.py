"""What one connection is sent."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from manaquest.engine.game import Game
from manaquest.formats.catalogue import offering
from manaquest.server.protocol.company import Company, Person, UndoRequest
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.protocol.play import Replay, Summary, Update
from manaquest.server.protocol.story import Frame, Hint
from manaquest.server.protocol.view import View
from manaquest.server.table.paper.side import side_for
from manaquest.server.table.presenters import presenter_of
from manaquest.server.table.room import Room
from manaquest.server.table.seating import Member
from manaquest.server.table.sight import Sight, read
from manaquest.server.table.story import Line
from manaquest.server.table.views import view_of


class Feed:
    """Remembers what its connection has been sent, and makes the update that follows."""

    def __init__(self, room: Room, member: str, feeds: list["Feed"]) -> None:
        self.member = member
        self.owed = True
        """Whether an update is due even if it tells nothing new."""
        self._room = room
        self._feeds = feeds
        self._last: Update | None = None
        self._seats: tuple[int, ...] = ()
        self._lines: list[Line] = []
        self._hints: set[str] = set()
        self._beat = room.session.story.beat_count
        self._said, self._pointed = room.talk.heard, room.talk.pointed

    def close(self) -> None:
        if self in self._feeds:
            self._feeds.remove(self)
            self._room.attend({feed.member for feed in self._feeds})

    def update(self, table: TableInfo) -> Update | None:
        """None if nothing that this member may know has changed, or they have left."""
        room = self._room
        member = room.head.seating.members.get(self.member)
        if member is None:
            return None
        if member.seats != self._seats:
            self._seats, self._lines = member.seats, []
        place = room.reviewing.get(member.id)
        sight, lines = self._present(member, place)
        asked = room.desk.current.get(member.id)
        view = view_of(sight, room.head.seating, asked.named if asked else ())
        log_start = _in_common(self._lines, lines)
        pointers = room.talk.pointers_since(self._pointed)
        over = room.session.game.state.outcome is not None
        last = len(room.session.history.leaves) - 1
        standing = Update(
            table=table,
            frames=(Frame(view=view),),
            log_start=len(lines),
            prompt=asked.prompt if asked else None,
            forecast=room.desk.forecast_for(member),
            advice=room.desk.advice_for(member),
            summary=_summary(sight) if place is None else None,
            company=self._company(member),
            paper=side_for(room.desk, member) if place is None else None,
            replay=Replay(last if place is None else place, last) if over else None,
        )
        update = replace(
            standing,
            frames=self._frames(member, view, lines, log_start),
            log_start=log_start,
            fresh=self._last is None,
            earlier_chat=() if self._last else room.talk.lines_before(self._said),
            chat=room.talk.lines_since(self._said),
            pointers=tuple(each for each in pointers if _is_shown(view, each.target)),
        )
        unchanged = update == self._last and not self.owed
        self._last, self._lines, self.owed = standing, lines, False
        self._said, self._pointed = room.talk.said, room.talk.pointed
        room.talk.heard = self._said
        return None if unchanged else update

    def _present(self, member: Member, place: int | None) -> tuple[Sight, list[Line]]:
        session = self._room.session
        if place is None:
            return self._room.desk.sight_of(member), session.story.lines[:]
        then = session.match_at(place).now
        lines = session.story.lines[: session.history.lines_at(place)]
        return Sight(then.game, member.seats, then.decision), lines

    def _frames(
        self, member: Member, present: View, lines: Sequence[Line], start: int
    ) -> tuple[Frame, ...]:
        """A frame for each new beat. The last shows the present, which that beat led to."""
        session = self._room.session
        beats = [each for each in session.story.beats if each.number > self._beat]
        self._beat = session.story.beat_count
        session.story.drop_beats(min((feed._beat for feed in self._feeds), default=self._beat))
        frames = []
        for beat in chain(beats, () if beats else [None]):
            view, end = present, len(lines)
            if beat and beat is not beats[-1]:
                game = Game(beat.state, session.rules, session.game.answerer)
                view, end = view_of(Sight(game, member.seats), self._room.head.seating), beat.lines
            cues = beat.cues if beat else ()
            events = tuple(cue.event for cue in cues if cue.doer not in member.seats)
            log = tuple(read(line, member.seats) for line in lines[start:end])
            frames.append(Frame(view=view, events=events, log=log))
            start = max(start, end)
        return (*frames[:-1], replace(frames[-1], hints=self._new_hints()))

    def _new_hints(self) -> tuple[Hint, ...]:
        texts = offering(self._room.head.format).hints
        new = [r for r in self._room.session.story.hints if r in texts and r not in self._hints]
        self._hints.update(new)
        return tuple(Hint(rule, texts[rule]) for rule in new)

    def _company(self, viewer: Member) -> Company:
        room, seating = self._room, self._room.head.seating
        connected = room.flow.present
        people = tuple(
            Person(
                name=each.name,
                you=each.id == viewer.id,
                host=each.host,
                master=Sight(room.session.game, each.seats).is_master,
                seats=each.seats,
                handed_over=tuple(seat for seat in each.seats if seat in seating.handed_over),
                connected=each.id in connected,
                waited_for=room.desk.is_waited_for(each),
            )
            for each in seating.members.values()
        )
        request = None
        if wish := room.request:
            away = [each.name for each in wish.missing(seating) if each.id not in connected]
            absences = "".join(f" The host may answer for {name}, who is away." for name in away)
            aim = "go back and respond" if wish.responds else "take back a decision"
            request = UndoRequest(
                text=f"{wish.member.name} asks to {aim}. {wish.why}{absences}",
                yours=wish.member.id == viewer.id,
                asks_you=bool(wish.spoken_for(viewer, seating, connected)),
            )
        return Company(
            people=people,
            plans=room.desk.plans_for(viewer),
            undo=room.undo_mark(viewer),
            request=request,
            paused=room.flow.paused,
            asks_host=seating.asks_host,
            has_report=viewer.host and bool(room.head.report),
        )


def _in_common(sent: Sequence[Line], lines: Sequence[Line]) -> int:
    """Lines are only ever added, or taken from the end."""
    count = min(len(sent), len(lines))
    while count and sent[count - 1] is not lines[count - 1]:
        count -= 1
    return count


def _is_shown(view: View, id: int) -> bool:
    return id in view.cards or any(p.seat == id for side in view.sides for p in side.players)


def _summary(sight: Sight) -> Summary | None:
    game = sight.game
    if (outcome := game.state.outcome) is None:
        return None
    sides = {game.players[seat].side for seat in sight.seats}
    result: Literal["win", "loss", "draw", "watched"] = "draw"
    if outcome.winners:
        result = "watched" if not sides else "loss" if sides.isdisjoint(outcome.winners) else "win"
    presenter = presenter_of(game.state.format)
    figures = tuple(presenter.figures(game))
    return Summary(result=result, text=outcome.reason, figures=figures, loot=presenter.loot(sight))
