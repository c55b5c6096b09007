"""A league as the browser gets it. A card is sent once, in `cards`, and named everywhere else."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.series import FellowInfo, LootCard, SeriesInfo

PlayedBy = Literal["you", "friend", "bot", "paper"]


class LeaguePlayer(Struct, frozen=True, kw_only=True):
    """What everyone knows of a seat. `doing` says what the league is waiting for from it.

    A friend's seat with no `fellow` is free. `gold_by_round` is what it had as each shop opened,
    and `wins_by_round` its battles won so far; both start with round 0.
    """

    id: int
    name: str
    played_by: PlayedBy
    fellow: str
    doing: str
    gold: int
    pool_size: int
    wares: tuple[str, ...]
    place: int
    wins: int
    losses: int
    draws: int
    gold_by_round: tuple[int, ...]
    wins_by_round: tuple[int, ...]


class Holding(Struct, frozen=True, kw_only=True):
    """The cards of a seat that the asker plays or keeps, with an entry for each copy.

    `spare_gold` is less what is promised in sealed bids, and `gap` is what the deck lacks.
    """

    seat: int
    pool: tuple[str, ...]
    sideboard: tuple[str, ...]
    new: tuple[str, ...]
    deck_size: int
    gap: int
    spare_gold: int
    may_rebuild: bool


class LeagueTask(Struct, frozen=True):
    """Something for the asker to do for a `seat`.

    A game is one to `play` on a screen, to `resume`, or to `record` from paper. It is `called` once
    the seat is ready for it. `obstacle` says why it cannot begin just now.
    """

    kind: Literal["resume", "called", "play", "record", "fill", "quest", "shop", "build"]
    seat: int
    bout: int | None = None
    obstacle: str = ""


class BoutInfo(Struct, frozen=True, kw_only=True):
    """One game. `bids` and `antes` go by the order of `players`; a bid is None if it is not known.

    `called` has the seats that wait for it to begin. `table` is its id, if it has one. A quest's
    game has one player, and its challenge's title in `quest`.
    """

    id: int
    kind: Literal["battle", "quest", "showdown"]
    round: int
    players: tuple[int, ...]
    status: Literal["waiting", "playing", "over"]
    bids: tuple[bool | None, ...]
    has_ante: bool
    antes: tuple[str, ...]
    winner: int | None
    chooser: int | None
    called: tuple[int, ...]
    table: str
    on_paper: bool
    quest: str


class TieInfo(Struct, frozen=True, kw_only=True):
    """A best of three, or with one player a bye. `wins` goes by the order of `players`."""

    stage: int
    players: tuple[int, ...]
    wins: tuple[int, ...]
    winner: int | None


class LedgerLine(Struct, frozen=True, kw_only=True):
    """`gold` is what the player then had. `cards` came off the stack, and are the asker's own."""

    round: int
    player: int
    amount: int
    gold: int
    text: str
    bought: bool
    bout: int | None
    cards: tuple[str, ...]


class ShopOffer(Struct, frozen=True):
    """The card `name`, or a bundle of `size` cards from the stack."""

    kind: Literal["shop", "bundle", "hero", "emblem"]
    price: int
    name: str = ""
    size: int = 1


class ShopInfo(Struct, frozen=True, kw_only=True):
    """`offers` are those to the `shopper`, if the asker acts for them, or else to the asker."""

    stack: int
    offers: tuple[ShopOffer, ...]
    order: tuple[int, ...]
    shopper: int | None
    out_of_play: tuple[str, ...]


class QuestOffer(Struct, frozen=True):
    """`reward` is in gold or in cards, as the player prefers."""

    id: str
    title: str
    blurb: str
    reward: int


class LeagueView(Struct, frozen=True, kw_only=True):
    """`stamp`, `you`, `key` and `invitation` are as in a campaign. `bid` is the price of one.

    `rounds` is the most that there will be, if that is set. `undo` describes the last entry for a
    paper seat, while the host can still take it back.
    """

    id: str
    stamp: str
    title: str
    status: str
    phase: Literal["building", "battle", "quests", "shopping", "showdown", "over"]
    round: int
    rounds: int | None
    bid: int
    players: tuple[LeaguePlayer, ...]
    holdings: tuple[Holding, ...]
    tasks: tuple[LeagueTask, ...]
    bouts: tuple[BoutInfo, ...]
    ties: tuple[TieInfo, ...]
    champion: int | None
    ledger: tuple[LedgerLine, ...]
    shop: ShopInfo
    quests: tuple[QuestOffer, ...]
    quest_stake: str
    cards: dict[str, LootCard]
    undo: str
    fellows: tuple[FellowInfo, ...]
    you: str
    key: str
    invitation: str


class LeagueInfo(SeriesInfo, frozen=True, kw_only=True):
    players: tuple[str, ...]


class LeagueList(Struct, frozen=True):
    leagues: tuple[LeagueInfo, ...]
