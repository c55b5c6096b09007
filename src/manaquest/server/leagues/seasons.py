"""A league with its people. One document holds both, in the store and in an exported file."""

import zlib
from typing import Final

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from manaquest.bots import make_bot
from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.league import saving
from manaquest.formats.cube_quest.league.state import Bout, League
from manaquest.server.hosting.gatherings import HOST
from manaquest.server.refusals import Conflict, Forbidden
from manaquest.server.series.fellowships import Fellow, Fellowship
from manaquest.server.series.keeping import Series

MOST_UNDOS: Final = 8


class Entered(Struct, frozen=True):
    """Something that the host entered for paper, and the league `before` it, compressed."""

    text: str
    before: bytes


class Season(Series, frozen=True, kw_only=True):
    """The host keeps the `paper` seats. `calls` has the seats that are ready, by their game."""

    league: League
    paper: frozenset[int] = frozenset()
    calls: dict[int, frozenset[int]] = field(default_factory=dict)
    entered: tuple[Entered, ...] = ()

    def owner_of(self, seat: int) -> str:
        """A fellow's id. A bot's seat has none, and nor has one that waits for a friend."""
        return self.fellowship.owners.get(self.league.player(seat).id, "")

    def seats_of(self, fellow: Fellow) -> list[int]:
        return sorted(seat for seat, id in self.fellowship.owners.items() if id == fellow.id)

    def check_holds(self, fellow: Fellow, seat: int) -> None:
        if self.owner_of(seat) != fellow.id:
            raise Forbidden(f"{self.league.player(seat).name} is not your seat.")

    def is_on_paper(self, bout: Bout) -> bool:
        """A paper seat meets a bot, or a friend on another device, at the host's screen."""
        at_hand = all(self.owner_of(seat) == HOST for seat in bout.players)
        return at_hand and not self.paper.isdisjoint(bout.players)

    def played(self, league: League) -> "Season":
        """After what a person did on a screen. No entry from before it can be taken back."""
        return replace(self, league=league, entered=())

    def noted(self, league: League, text: str) -> "Season":
        """After an entry for paper."""
        if league == self.league:
            return self
        entry = Entered(text, zlib.compress(saving.dump(self.league), 1))
        return replace(self, league=league, entered=(*self.entered, entry)[-MOST_UNDOS:])

    def moved(self, seat: int, league: League, deed: str) -> "Season":
        text = f"{league.players[seat].name} {deed}"
        return self.noted(league, text) if seat in self.paper else self.played(league)

    def undone(self) -> "Season":
        """What bots have done since is taken back too, and they do it again."""
        if not self.entered:
            raise Conflict("There is no entry that can still be taken back.")
        try:
            league = saving.load(zlib.decompress(self.entered[-1].before))
        except zlib.error:
            raise InputError("That entry is damaged, and cannot be taken back.") from None
        return replace(self, league=league, entered=self.entered[:-1], calls={})

    def dump(self) -> bytes:
        people = _People(self.fellowship, self.paper, self.calls, self.entered)
        return saving.dump(self.league, people=people)


class _People(Struct):
    fellowship: Fellowship
    paper: frozenset[int] = frozenset()
    calls: dict[int, frozenset[int]] = {}
    entered: tuple[Entered, ...] = ()


class _Document(Struct):
    people: _People | None = None


def read_season(data: bytes) -> Season:
    """In a document that names no people, every seat that is no bot's is the host's."""
    league = saving.load(data)
    try:
        read = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"), type=_Document).people
    except msgspec.DecodeError as error:
        raise InputError(f"The saved league is damaged: {error}.") from None
    for player in league.players:
        if player.bot:
            make_bot(player.bot, 0)
    humans = {each.id for each in league.players if not each.bot}
    people = read or _People(Fellowship(owners=dict.fromkeys(humans, HOST)))
    owners = people.fellowship.owners
    kept = all(owners.get(seat) == HOST for seat in people.paper)
    if not (people.fellowship.is_sound and kept and humans.issuperset(owners)):
        raise InputError("The saved league is damaged: its people do not fit its seats.")
    return Season(league=league, **msgspec.structs.asdict(people))


def exported(season: Season) -> bytes:
    fellowship = season.fellowship.without_secrets()
    return Season(league=season.league, fellowship=fellowship, paper=season.paper).dump()


def imported(data: bytes) -> Season:
    """A new league, whose friends come back by its new invitation."""
    read = read_season(data)
    return Season(league=read.league, fellowship=read.fellowship.moved_here(), paper=read.paper)
