"""The HTTP messages: what can be played, and the tables that exist."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from manaquest.server.protocol.cards import CardView
from manaquest.server.protocol.decks import Decklist

Setting = bool | int | str


class HouseRule(Struct, frozen=True, kw_only=True):
    """One field of the house rules form.

    `default` is None where it depends on something else, which `help` then says. `low` and `high`
    bound a "number", and `choices` lists the values of a "choice". A "text" is sent as it was
    typed, so the server reads a list or an expression from it.
    """

    key: str
    label: str
    kind: Literal["number", "switch", "choice", "text"]
    default: Setting | None = None
    help: str = ""
    low: int | None = None
    high: int | None = None
    choices: tuple[str, ...] = ()


class Adventure(Struct, frozen=True, kw_only=True):
    """A piece of a format's content, such as one encounter. `cover` is a card to show for it.

    `alone` holds the house rules that the form starts from while there is one seat.
    """

    id: str
    title: str
    description: str = ""
    cover: CardView | None = None
    house_rules: tuple[HouseRule, ...] = ()
    alone: dict[str, str] = {}


class FormatInfo(Struct, frozen=True, kw_only=True):
    """A format that can be played: "encounter" or "duel". Seats do not count the dungeon's.

    The first adventure is the default, and a duel has none. `decks` holds the ids of the built-in
    decks that suit the format, in the order in which seats get them by default. `master` names
    the seat from which a person may run the game, if there is one. `blurb` describes a format of
    another package.
    """

    id: str
    title: str
    fewest_seats: int
    most_seats: int
    decks: tuple[str, ...]
    adventures: tuple[Adventure, ...] = ()
    master: str = ""
    blurb: str = ""


class Catalog(Struct, frozen=True):
    """The home page shows a format that is not listed here as not yet available.

    `bots` starts with the usual one. `problems` says what is wrong with each file that is left out.
    """

    formats: tuple[FormatInfo, ...]
    bots: tuple[str, ...]
    problems: tuple[str, ...] = ()


class Rule(Struct, frozen=True):
    """`text` is plain, but for Markdown's `**strong**` and backticks."""

    id: str
    text: str


class RuleSection(Struct, frozen=True):
    title: str
    rules: tuple[Rule, ...]


class Rulebook(Struct, frozen=True, kw_only=True):
    """A format's numbered rules, with the gist in `brief`. The client does not ask for a duel's."""

    title: str
    brief: tuple[str, ...] = ()
    introduction: str = ""
    sections: tuple[RuleSection, ...]


class DeckChoice(Struct, frozen=True, kw_only=True):
    """`deck` is a built-in or stored deck's id, or empty when `deck_list` holds the deck."""

    deck: str = ""
    deck_list: str | Decklist = ""


class NewSeat(Struct, frozen=True, kw_only=True):
    """A seat's deck is as in `DeckChoice`, and with none it gets the format's default.

    A friend brings their own, and a bot plays theirs if they never come. `bot` is one of the
    catalogue's, or empty for the usual one. A seat is named after its person, or else by
    `name` or its deck. With `paper` its cards are on the real table, and it needs no deck.
    """

    played_by: Literal["you", "friend", "bot"]
    deck: str = ""
    deck_list: str | Decklist = ""
    bot: str = ""
    paper: bool = False
    name: str = ""


class NewTable(Struct, frozen=True, kw_only=True):
    """`house_rules` holds only what the player changed. With no `seed`, the server draws one.

    `master` says who has the game master's seat, in a format with one; "bot" is the autopilot.
    With "drawn", one of the `seats` gets it by lot as the game starts; "in_turn" is a competition,
    which starts so and has a game for each of them. `master_bot` is as a seat's `bot`, for a format
    whose game master has no autopilot.
    `name` is the host's. A table with a friend's seat waits until the host starts it.
    """

    format: str
    seats: tuple[NewSeat, ...]
    adventure: str = ""
    house_rules: dict[str, Setting] = {}
    master: Literal["you", "friend", "bot", "drawn", "in_turn"] = "bot"
    master_bot: str = ""
    name: str = ""
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None


class Score(Struct, frozen=True, kw_only=True):
    """A competitor, who is game master in game number `turn`, and has `seat` in this one.

    `gained` are the milestones that they reached as a player, such as bosses beaten, and
    `conceded` those that were reached against them. Equals share a `rank`.
    """

    rank: int
    name: str
    seat: int
    turn: int
    points: int
    gained: int
    conceded: int


class ScoreTable(Struct, frozen=True):
    """The best comes first. `game` counts from 1, and there is one for each of the `scores`."""

    game: int
    scores: tuple[Score, ...]


class TableInfo(Struct, frozen=True, kw_only=True):
    """`id` is safe in a URL, and `title` is the adventure's or "Duel".

    `players` names the seats, without the dungeon. `status` says how far the game has come:
    "Room 3, turn 7", or "Won on turn 12". `played_at` is in seconds since 1970. A table that is
    `waiting` has no game yet, and its socket is refused. `series` is empty, or like "campaign/ID".
    """

    id: str
    format: str
    title: str
    players: tuple[str, ...]
    status: str
    finished: bool
    played_at: float
    waiting: bool = False
    series: str = ""
    competition: ScoreTable | None = None


class TableList(Struct, frozen=True):
    """The table that was played last comes first."""

    tables: tuple[TableInfo, ...]


class Problem(Struct, frozen=True):
    """Why a request failed, for the player: 'Line 3: no card is called "Shok".'"""

    error: str
