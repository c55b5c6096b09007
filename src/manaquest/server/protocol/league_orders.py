"""What the browser asks of a league."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from manaquest.server.protocol.decks import Decklist
from manaquest.server.protocol.leagues import PlayedBy, ShopOffer
from manaquest.server.protocol.lobby import Setting


class LeagueSeat(Struct, frozen=True, kw_only=True):
    """With no `name`, a seat gets one, or keeps the one that it has."""

    played_by: PlayedBy
    name: str = ""


class CardSource(Struct, frozen=True, kw_only=True):
    """One of: a cube's id, a stored deck's id, a list, or the codes of real sets.

    With none, it is the built-in cube.
    """

    cube: str = ""
    deck: str = ""
    deck_list: str | Decklist = ""
    sets: tuple[str, ...] = ()


class NewLeague(Struct, frozen=True, kw_only=True):
    """`house_rules` holds only what the player changed. With no `seed`, the server draws one.

    `bot` is the kind of every bot: one of the catalogue's, or empty for the usual one.
    """

    seats: tuple[LeagueSeat, ...]
    bot: str = ""
    source: CardSource = CardSource()
    house_rules: dict[str, Setting] = {}
    title: str = ""
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None


class LeagueLength(Struct, frozen=True):
    """As expected. `games` counts everyone's, and `games_each` one player's before the Showdown."""

    rounds: int
    games: int
    games_each: int


class LeagueForecast(Struct, frozen=True, kw_only=True):
    """What a `NewLeague` would be. `missing` is the cards that would have to be repeated.

    `evening` and `whole` are its length with three rounds, and with no limit.
    """

    title: str
    size: int
    assisted: int
    needed: int
    missing: int
    repeat: bool
    with_assisted: bool
    length: LeagueLength
    evening: LeagueLength
    whole: LeagueLength


class Enrolling(Struct, frozen=True, kw_only=True):
    """As `Arriving`. A newcomer takes a free `seat`, or with none looks on."""

    name: str = ""
    fellow: str = ""
    seat: int | None = None


class Readiness(Struct, frozen=True):
    """A seat is ready for a game, and in a battle `pays` for the choice of who starts, or not."""

    seat: int
    pays: bool = False


class Purchase(Struct, frozen=True):
    """With no `offer`, a pass. `turn` is the number of ledger lines that the buyer has seen.

    A bundle that is larger than the stack is refused until the buyer is `warned`.
    """

    turn: int
    offer: ShopOffer | None = None
    warned: bool = False


class QuestChoice(Struct, frozen=True):
    """With no `challenge`, the player takes no quest this round."""

    challenge: str = ""
    reward: Literal["gold", "cards"] = "gold"


class PaperResult(Struct, frozen=True, kw_only=True):
    """`antes` and `bids` go by the game's players. No `winner` is a draw, or a failed quest."""

    winner: int | None
    antes: tuple[str, ...] = ()
    bids: tuple[bool, ...] = ()


class GoldFix(Struct, frozen=True):
    amount: Annotated[int, Meta(ge=-999, le=999)]
    note: Annotated[str, Meta(max_length=200)] = ""


class CardFix(Struct, frozen=True, kw_only=True):
    """No seat stands for out of play."""

    card: str
    giver: int | None
    taker: int | None


class Filling(Struct, frozen=True):
    """Cards of the sideboard, or basic lands, for a deck's gap. With none, a bot's choice."""

    cards: tuple[str, ...]
