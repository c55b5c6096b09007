"""A table, as the server uses it. It is not thread-safe: hold one lock around every call."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from manaquest.engine.answers import IllegalAnswer
from manaquest.engine.state import GameState, Outcome
from manaquest.formats.catalogue import Arrangement, offering
from manaquest.library.library import Library
from manaquest.server.protocol.play import AskHint, ClientMessage, LookBack, Plan, Point
from manaquest.server.table import records
from manaquest.server.table.feed import Feed
from manaquest.server.table.paper import errands
from manaquest.server.table.presenters import presenter_of
from manaquest.server.table.records import Changes, Damaged, Head
from manaquest.server.table.room import Room
from manaquest.server.table.seating import Member, Refused, Seating
from manaquest.server.table.sentences import Teller
from manaquest.server.table.session import Session

SEATS_TO_A_STRETCH: Final = 4


class Table:
    """After any call, `think` while it is `busy`, store what is `unsaved`, and update the feeds.

    `damaged` is set if it was loaded from pages of which some had to be passed over.
    """

    def __init__(self, session: Session, head: Head) -> None:
        self._room = Room(session, head)
        self._session, self._head = session, head
        self._feeds: list[Feed] = []
        self._changed = False
        self.damaged = False

    @classmethod
    def create(
        cls,
        format: str,
        arrangement: Arrangement,
        seed: int,
        members: Sequence[Member],
        bots: Mapping[int, str] | None = None,
        number: int = 0,
        after: "Table | None" = None,
        title: str = "",
    ) -> "Table":
        """A game that comes `after` another keeps its chat, and uses none of its prompts' ids."""
        session = Session(offering(format).rules)
        session.begin(arrangement.new_state(seed, number))
        seating, title = Seating(bots=dict(bots or {})), title or arrangement.title
        head = Head(version=records.VERSION, format=format, title=title, seed=seed, seating=seating)
        if after:
            head.serial, head.chat = after._head.serial, after._head.chat[:]
            seating.asks_host = after._head.seating.asks_host
        table = cls(session, head)
        for member in members:
            seating.add(table._checked(member))
        table._settle()
        return table

    @classmethod
    def load(cls, head: bytes, pages: Sequence[bytes]) -> "Table":
        """Raises `InputError` if no page is sound, or a newer release wrote them."""
        kept = records.read_head(head)
        session = Session(offering(kept.format).rules)
        whole = session.reopen(pages)
        table = cls(session, kept)
        for member in kept.seating.members.values():
            table._checked(member)
        table.damaged = not whole
        if not whole:
            table.announce("Part of the save was damaged. Play goes on from the last good moment.")
        elif session.match.rewound:
            table.announce(
                "The rules have changed since the save, so a few steps are played again."
            )
        else:
            table._redraft()
        try:
            table._room.settle()
        except Exception as error:
            raise Damaged(f"The saved game is damaged: {error!r}.") from error
        return table

    @classmethod
    def restore(cls, document: bytes, title: str = "") -> "Table":
        """From what `dump` wrote. All of it is then `unsaved`."""
        table = cls.load(*records.unbind(document))
        table._head.title = title or table.title
        table._session.history.saved, table._changed = 0, True
        return table

    def dump(self) -> bytes:
        """One JSON document. It holds every hidden card."""
        return records.bind(self._packed_head(), self._session.history.pages())

    def unsaved(self) -> Changes | None:
        history = self._session.history
        if not self._changed:
            return None
        return Changes(self._packed_head(), history.saved, history.pages(history.saved))

    def mark_saved(self) -> None:
        self._session.history.saved, self._changed = len(self._session.history.leaves), False

    def bug_report(self) -> bytes | None:
        """JSON, about the last error of the engine's. It holds every hidden card."""
        return records.unpack(self._head.report) if self._head.report else None

    @property
    def format(self) -> str:
        return self._head.format

    @property
    def title(self) -> str:
        return self._head.title

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(each.name for each in self._session.game.players if each.is_player)

    @property
    def seat_count(self) -> int:
        """With any seat that is no player."""
        return len(self._session.game.players)

    @property
    def state(self) -> GameState:
        """The game as it stands, hidden cards and all. Read it, and change nothing."""
        return self._session.game.state

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def status(self) -> str:
        presenter, game = presenter_of(self.format), self._session.game
        if self.outcome is None:
            return presenter.status(game)
        winners = [each for each in game.players if each.side in self.outcome.winners]
        result = f"{presenter.side_name(winners)} won" if winners else "A draw"
        return f"{result} {presenter.when(game)}"

    @property
    def members(self) -> Mapping[str, Member]:
        return self._head.seating.members

    def join(self, member: Member) -> None:
        """Add a member, or change the one with that id. Its seats are taken from their holders."""
        self._head.seating.add(self._checked(member))
        self._settle()

    def leave(self, member: str) -> None:
        """For good. Bots play their seats."""
        for seat in self.members[member].seats if member in self.members else ():
            self._session.match.cancel(seat)
        self._head.seating.remove(member)
        self._head.stops.pop(member, None)
        self._settle()

    def watch(self, member: str) -> Feed:
        """A feed for one connection. The member counts as connected until it is closed."""
        self._feeds.append(Feed(self._room, member, self._feeds))
        self._room.attend({feed.member for feed in self._feeds})
        return self._feeds[-1]

    def receive(self, member: str, message: ClientMessage, library: Library | None = None) -> None:
        """Raises `Refused` if the message changes nothing. No error of the engine's gets out.

        `library` has the cards that a paper seat may name, besides those of its list.
        """
        if member not in self.members:
            raise Refused("You are no longer at this table.")
        with self._room.guard(automatic=False):
            self._room.take(self.members[member], message, library)
        if not isinstance(message, Plan | Point | LookBack | AskHint):
            self._settle()
        for feed in self._feeds:
            feed.owed |= feed.member == member

    @property
    def busy(self) -> bool:
        """Whether there is something to do that no person is asked about."""
        return self._room.busy

    def think(self, seconds: float = 0.03) -> None:
        """Let bots play and priority pass, for about so long, and at least one move.

        A table of many seats takes longer, as saving and showing it between stretches does. Only
        its own CPU time counts, or a busy server would save and show more often the busier it got.
        """
        if not self.busy:
            return
        flow, size = self._room.flow, max(1, self.seat_count // SEATS_TO_A_STRETCH)
        deadline = time.thread_time() + seconds * size
        with self._room.guard(automatic=True):
            while (seat := flow.next_seat()) is not None:
                flow.answer_for(seat, deadline=deadline)
                if time.thread_time() >= deadline:
                    break
        self._settle()

    def announce(self, text: str) -> None:
        self._room.talk.notice(text)
        self._changed = True

    def send_errand(self, seat: int, text: str) -> None:
        """Have a paper seat's player do something with their real cards."""
        session = self._session
        errands.send(Teller(session.game, session.story), seat, text)
        session.history.keep_up(session.match)
        self._settle()

    def _settle(self) -> None:
        """If even the prompts cannot be made, that is an error of the engine's like any other."""
        self._changed = True
        if not self._feeds:
            self._session.story.drop_beats(self._session.story.beat_count)
        with self._room.guard(automatic=True):
            return self._room.settle()
        return self._room.settle()

    def _checked(self, member: Member) -> Member:
        if any(not 0 <= seat < self.seat_count for seat in member.seats):
            raise Refused(f"{member.name} cannot have a seat that this game does not have.")
        return member

    def _packed_head(self) -> bytes:
        drafts = {seat: tape for seat, (tape, _) in self._session.match.drafts.items()}
        return records.pack(replace(self._head, drafts=drafts))

    def _redraft(self) -> None:
        drafts, self._head.drafts = self._head.drafts, {}
        for seat, tape in drafts.items():
            with suppress(IllegalAnswer):
                self._session.match.redraft(seat, tape)
