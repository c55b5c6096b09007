"""The HTTP messages: what can be played, and the tables that exist."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.cards import CardView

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
    """A piece of a format's content, such as one encounter. `cover` is a card to show for it."""

    id: str
    title: str
    description: str = ""
    cover: CardView | None = None
    house_rules: tuple[HouseRule, ...] = ()


class FormatInfo(Struct, frozen=True, kw_only=True):
    """A format that can be played: "encounter" or "duel". Seats do not count the dungeon's.

    The first adventure is the default, and a duel has none. `decks` holds the ids of the built-in
    decks that suit the format, in the order in which seats get them by default.
    """

    id: str
    title: str
    fewest_seats: int
    most_seats: int
    decks: tuple[str, ...]
    adventures: tuple[Adventure, ...] = ()


class DeckLine(Struct, frozen=True):
    count: int
    card: CardView


class DeckInfo(Struct, frozen=True, kw_only=True):
    """A built-in deck."""

    id: str
    title: str
    description: str = ""
    cards: tuple[DeckLine, ...]


class Catalog(Struct, frozen=True):
    """The home page shows a format that is not listed here as not yet available."""

    formats: tuple[FormatInfo, ...]
    decks: tuple[DeckInfo, ...]


class Rule(Struct, frozen=True):
    """`text` is plain, but for Markdown's `**strong**` and backticks."""

    id: str
    text: str


class RuleSection(Struct, frozen=True):
    title: str
    rules: tuple[Rule, ...]


class Rulebook(Struct, frozen=True, kw_only=True):
    """A format's numbered rules. The client does not ask for a duel's."""

    title: str
    introduction: str = ""
    sections: tuple[RuleSection, ...]


class NewSeat(Struct, frozen=True, kw_only=True):
    """`deck` is a built-in id, or empty when `deck_list` holds a pasted list such as `4 Shock`.

    The server names a seat after its deck, and tells seats with the same deck apart.
    """

    played_by: Literal["you", "bot"]
    deck: str = ""
    deck_list: str = ""


class NewTable(Struct, frozen=True, kw_only=True):
    """`house_rules` holds only what the player changed. With no `seed`, the server draws one."""

    format: str
    seats: tuple[NewSeat, ...]
    adventure: str = ""
    house_rules: dict[str, Setting] = {}
    seed: int | None = None


class TableInfo(Struct, frozen=True, kw_only=True):
    """`id` is safe in a URL, and `title` is the adventure's or "Duel".

    `players` names the seats, without the dungeon. `status` says how far the game has come:
    "Room 3, turn 7", or "Won on turn 12". `played_at` is in seconds since 1970.
    """

    id: str
    format: str
    title: str
    players: tuple[str, ...]
    status: str
    finished: bool
    played_at: float


class TableList(Struct, frozen=True):
    """The table that was played last comes first."""

    tables: tuple[TableInfo, ...]


class Problem(Struct, frozen=True):
    """Why a request failed, for the player: 'Line 3: no card is called "Shok".'"""

    error: str
