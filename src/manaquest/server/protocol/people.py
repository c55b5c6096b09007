"""The HTTP messages about people: who is the host, who sits where, and how friends get in."""

from msgspec import Struct

from manaquest.server.protocol.lobby import DeckChoice, TableInfo


class Visit(Struct, frozen=True):
    """Whether the request's key is the host's. `door` is the side door's port, while it is open."""

    host: bool
    door: int | None


class Reach(Struct, frozen=True):
    """The addresses at which friends find the server, likeliest first; none while it is private.

    With `fixed`, the command line chose them, and the page cannot.
    """

    urls: tuple[str, ...]
    fixed: bool


class Status(Struct, frozen=True):
    """How full the server is."""

    tables_stored: int
    tables_in_memory: int
    sockets: int


class Opening(Struct, frozen=True):
    """Whether to listen on the local network."""

    open: bool


class SeatInfo(Struct, frozen=True, kw_only=True):
    """`person` is the id of whoever has the seat, and `name` theirs; both are empty for a bot.

    `role` is empty for a player, who has a `deck`, and otherwise like "Game master". A `free` seat
    can be taken by whoever is invited; if it has a person, it waits for them to come back.
    """

    number: int
    role: str
    person: str
    name: str
    deck: str
    free: bool


class Spectator(Struct, frozen=True):
    person: str
    name: str


class Attendance(Struct, frozen=True, kw_only=True):
    """Who is at a table. `you` and `key` are the asker's, and empty for one who is only invited.

    `invitation` is sent to the host alone. `decks` are the ids of those that suit the format.
    """

    table: TableInfo
    seats: tuple[SeatInfo, ...]
    spectators: tuple[Spectator, ...]
    decks: tuple[str, ...]
    you: str = ""
    key: str = ""
    invitation: str = ""


class Joining(Struct, frozen=True, kw_only=True):
    """With no `seat`, to watch. A seat keeps its deck if none is chosen, or the game has begun.

    With `paper` its cards are on the real table, and with no `deck` it has no list.
    """

    name: str
    seat: int | None = None
    deck: DeckChoice | None = None
    paper: bool = False


class Naming(Struct, frozen=True):
    name: str


class SeatOffer(Struct, frozen=True):
    """Whether the invitation lets a friend take the seat."""

    free: bool


class Keys(Struct, frozen=True):
    """The seats' keys that a browser holds."""

    keys: tuple[str, ...]
