"""The pages of a game, for saving it, taking decisions back and stepping through it.

The last page is open: it ends with the game as it stands, and is written anew at each save.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from manaquest.engine import saving
from manaquest.engine.match import Match, Tape
from manaquest.engine.state import GameState
from manaquest.server.protocol.cards import CardView
from manaquest.server.table import records
from manaquest.server.table.records import Damaged, Passage
from manaquest.server.table.story import Line, Mention, Story


class Leaf(Struct):
    """A page in memory. It starts where the story had so many `lines` and `hints`.

    Until it is first saved, it is no `data` but the `game` that it ends with.
    """

    by: str
    lines: int
    hints: int
    data: bytes = b""
    game: tuple[GameState, Tape] | None = None
    lull: records.Lull | None = None


class History:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.leaves: list[Leaf] = []
        self._saver, self._packer = saving.Saver(), records.Packer()
        self.saved = 0
        """How many pages are stored just as they are."""

    def turn_page(self, by: str, lines: int, hints: int, lull: records.Lull | None = None) -> None:
        self.leaves.append(Leaf(by, lines, hints, lull=lull))

    def keep_up(self, match: Match) -> None:
        """The open page now ends here."""
        self.leaves[-1].data, self.leaves[-1].game = b"", (match.checkpoint, match.tape)
        self.saved = min(self.saved, len(self.leaves) - 1)

    def last_by(self, member: str | None) -> int | None:
        """The page of a member's last decision, or with None of anyone's."""
        places = range(len(self.leaves) - 1, 0, -1)
        return next((n for n in places if (by := self.leaves[n].by) and member in (by, None)), None)

    def cut_back(self, count: int) -> None:
        """Keep so many pages, and their story."""
        if count < len(self.leaves):
            self.story.take_back(self.leaves[count].lines)
            del self.story.hints[self.leaves[count].hints :]
            del self.leaves[count:]
        self.saved = min(self.saved, count)

    def game_at(self, place: int) -> tuple[GameState, Tape]:
        leaf = self.leaves[place]
        return leaf.game or saving.load(records.unpack(records.read_page(leaf.data).game))

    def lines_at(self, place: int) -> int:
        """The length of the log at the end of a page."""
        later = self.leaves[place + 1 : place + 2]
        return later[0].lines if later else len(self.story.lines)

    def pages(self, first: int = 0) -> tuple[bytes, ...]:
        return tuple(self._written(place) for place in range(first, len(self.leaves)))

    def read(self, pages: Sequence[bytes]) -> bool:
        """Returns whether each passage could be read. One that cannot leaves a gap in the log."""
        cards: dict[bytes, CardView] = {}
        whole, size = True, 0
        for data in pages:
            try:
                text = records.unpack(records.read_page(data).passage)
                passage, size = records.decode(text, Passage), size + len(text)
            except Damaged:
                passage, whole = Passage(lines=(Line(("Some of the log is lost here.",)),)), False
            if size > records.LARGEST_LOG:
                raise Damaged("The saved game is far too large.")
            self.leaves.append(
                Leaf(
                    passage.by,
                    len(self.story.lines),
                    len(self.story.hints),
                    data,
                    lull=passage.lull,
                )
            )
            self.story.lines += (_sharing(line, cards) for line in passage.lines)
            self.story.hints += passage.hints
        self.story.told, self.saved = len(self.story.lines), len(self.leaves)
        return whole

    def _written(self, place: int) -> bytes:
        leaf, later = self.leaves[place], self.leaves[place + 1 : place + 2]
        if leaf.game:
            lines = self.story.lines[leaf.lines : self.lines_at(place)]
            hints = self.story.hints[leaf.hints : later[0].hints if later else None]
            passage = Passage(leaf.by, tuple(lines), tuple(hints), leaf.lull)
            game = self._packer.pack(*self._saver.parts(*leaf.game))
            leaf.data, leaf.game = records.write_page(passage, game), None
        return leaf.data


def _sharing(line: Line, cards: dict[bytes, CardView]) -> Line:
    """A long log names the same few cards again and again, so each is kept once."""

    def shared(part: Mention) -> Mention:
        return replace(part, card=cards.setdefault(records.encode(part.card), part.card))

    return replace(line, parts=tuple(p if isinstance(p, str) else shared(p) for p in line.parts))
