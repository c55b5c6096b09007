"""A match, with its story and its history. A move is made whole, or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from manaquest.cards.errors import InputError
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.match import Match, Moment
from manaquest.engine.saving import NewerSave
from manaquest.engine.state import GameState
from manaquest.server.table.history import History
from manaquest.server.table.narrator import Narrator
from manaquest.server.table.records import Damaged, Lull
from manaquest.server.table.story import Story


class Session:
    match: Match

    def __init__(self, rules: Format) -> None:
        self.rules = rules
        self.story = Story()
        self.history = History(self.story)
        self.narrator = Narrator(self.story, rules.name)

    @property
    def game(self) -> Game:
        return self.match.now.game

    def begin(self, state: GameState) -> None:
        self.history.turn_page("", 0, 0)
        self.match = Match(self.rules, state, (), self.narrator)
        self.history.keep_up(self.match)

    def reopen(self, pages: Sequence[bytes]) -> bool:
        """Go on from the last page that is sound. Returns whether all of them were."""
        whole = self.history.read(pages)
        fault = "The saved game is damaged: it has no pages."
        for count in range(len(pages), 0, -1):
            try:
                self.go_back(count)
            except Damaged as error:
                fault, whole = str(error), False
            else:
                return whole
        raise Damaged(fault)

    def match_at(self, place: int) -> Match:
        """The game at the end of a page, with nobody listening."""
        try:
            return Match(self.rules, *self.history.game_at(place))
        except NewerSave:
            raise
        except InputError as error:
            raise Damaged(str(error)) from error
        except Exception as error:
            raise Damaged(f"The saved game is damaged: {error!r}.") from error

    def go_back(self, count: int) -> None:
        """To the end of the first so many pages."""
        self.match = self.match_at(count - 1)
        self.match.observer = self.narrator
        self.history.cut_back(count)
        if self.match.rewound:
            self.history.keep_up(self.match)

    def moment_for(self, seats: Sequence[int]) -> Moment:
        """Inside the play that one of the seats is drafting, if there is one."""
        drafts = self.match.drafts
        seat = next((each for each in seats if each in drafts), None) if drafts else None
        return self.match.moment_for(seat)

    @contextmanager
    def move(self, by: str = "", lull: Lull | None = None) -> Iterator[Match]:
        """A member's move starts a page, and so do a lull and the first move of a turn."""
        before, story = self.match, self.story
        lines, hints, cues, told = len(story.lines), len(story.hints), story.cues[:], story.told
        self.match = before.fork()
        try:
            yield self.match
        except BaseException:
            self.match = before
            story.take_back(lines)
            del story.hints[hints:]
            story.cues, story.told = cues, told
            raise
        if self.match.now is not before.now:
            if by or lull or self.game.state.turn.number != before.now.game.state.turn.number:
                self.history.turn_page(by, lines, hints, lull)
            self.history.keep_up(self.match)

    def stand_still(self) -> None:
        """What has happened is about to be shown."""
        self.narrator.pause(self.game, self.match.now.decision)
