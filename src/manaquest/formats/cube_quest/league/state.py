"""A league as plain data. Cards are named, with an entry for each copy. Its names are stored."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any, Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.formats.cube_quest.challenge.state import Challenge
from manaquest.formats.cube_quest.cubes import Ware
from manaquest.formats.cube_quest.settings import Settings

BASICS: Final = tuple(BASIC_LAND_MANA)
DECK_SIZE: Final = 40

Names = tuple[str, ...]
Phase = Literal["building", "battle", "quests", "shopping", "showdown", "over"]
Reward = Literal["gold", "cards"]
Reason = Literal[
    "start", "bid", "pot", "refund", "wages", "shop", "bundle", "ware", "quest", "correction"
]


class Player(Struct, frozen=True, kw_only=True):
    """`pool` has no basic lands. `deck` has, and goes on listing a card while it is anted."""

    id: int
    name: str
    bot: str = ""
    """The bot that plays this seat, if no person does."""
    gold: int = 0
    pool: Names = ()
    deck: Names = ()
    new: Names = ()
    """Gained since the player last finished building."""
    heroes: Names = ()
    emblem: str = ""
    ready: bool = False
    """Done with building, or has declined this round's quest."""

    @property
    def sideboard(self) -> Names:
        return without(self.pool, self.deck)

    @property
    def gap(self) -> int:
        """C6: the cards that the deck lacks."""
        return max(0, DECK_SIZE - len(self.deck))


class Quest(Struct, frozen=True):
    """C16: what was agreed. `won` is the cards that it brought."""

    challenge: str
    reward: Reward
    amount: int
    won: Names = ()


class Bout(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One game of the league. `bids`, `antes` and `shown` go by the order of `players`."""

    id: int
    kind: Literal["battle", "quest", "showdown"]
    round: int
    players: tuple[int, ...]
    status: Literal["waiting", "playing", "over"] = "waiting"
    bids: tuple[bool | None, ...] = ()
    """None until it is made."""
    antes: Names = ()
    """Empty text for a player who has none."""
    chooser: int | None = None
    """The player who says who starts."""
    winner: int | None = None
    """None for a draw, and for a quest that was failed."""
    on_paper: bool = False
    shown: tuple[Names, ...] = ()
    """In the Showdown: the cards that each was seen to play."""
    tie: int | None = None
    quest: Quest | None = None

    def rival_of(self, player: int) -> int:
        return self.players[1 - self.players.index(player)]


class Tie(Struct, frozen=True):
    """C13: a best of three, in a `stage` of the bracket from 1. A lone player has a bye."""

    id: int
    stage: int
    players: tuple[int, ...]
    winner: int | None = None


class Entry(Struct, frozen=True, omit_defaults=True):
    """C17: a line of the ledger. `cards` came off the stack unseen, so only `player` knows them."""

    round: int
    player: int
    amount: int
    reason: Reason
    text: str
    bout: int | None = None
    cards: Names = ()


class League(Struct, frozen=True, kw_only=True):
    """Every command gives a new league, or raises `InputError` and changes nothing."""

    title: str
    seed: int
    settings: Settings
    cards: dict[str, Card]
    """The text of every card that is named here, the basic lands too."""
    counted: Names
    """C1: all that was counted off, sorted."""
    wares: tuple[Ware, ...] = ()
    challenges: tuple[Challenge, ...] = ()
    players: tuple[Player, ...]
    phase: Phase = "building"
    round: int = 0
    stack: Names = ()
    """The top card is the first."""
    shop: Names = ()
    """The furthest from the stack is the first, so a card costs its place, from 1."""
    out_of_play: Names = ()
    order: tuple[int, ...] = ()
    """C9: the order of the latest Shopping phase."""
    turn: int = 0
    """The turns that have been taken in it."""
    passes: int = 0
    bouts: tuple[Bout, ...] = ()
    last_bout: int = 0
    """No id is used twice, even if a correction removes its game."""
    ties: tuple[Tie, ...] = ()
    ledger: tuple[Entry, ...] = ()
    champion: int | None = None

    def player(self, id: int) -> Player:
        if not 0 <= id < len(self.players):
            raise InputError(f"The league has no player {id}.")
        return self.players[id]

    def bout(self, id: int) -> Bout:
        for bout in reversed(self.bouts):
            if bout.id == id:
                return bout
        raise InputError(f"The league has no game {id}.")

    @property
    def open_bouts(self) -> list[Bout]:
        return [bout for bout in self.bouts if bout.status != "over"]

    def bout_under_way(self, player: int) -> Bout | None:
        playing = (bout for bout in self.bouts if bout.status == "playing")
        return next((bout for bout in playing if player in bout.players), None)

    def challenge(self, id: str) -> Challenge:
        for challenge in self.challenges:
            if challenge.id == id:
                return challenge
        raise InputError(f'The league has no challenge "{id}".')

    def chance(self, *occasion: object) -> Random:
        """One occasion always has the same luck, so that nothing is gained by trying again."""
        return Random(f"{self.seed} {occasion}")

    def with_player(self, id: int, **changes: Any) -> "League":
        changed = replace(self.player(id), **changes)
        return replace(self, players=(*self.players[:id], changed, *self.players[id + 1 :]))

    def with_bout(self, id: int, **changes: Any) -> "League":
        bouts = (replace(each, **changes) if each.id == id else each for each in self.bouts)
        return replace(self, bouts=tuple(bouts))

    def with_new_bout(self, **facts: Any) -> "League":
        bout = Bout(id=self.last_bout + 1, round=self.round, **facts)
        return replace(self, bouts=(*self.bouts, bout), last_bout=bout.id)


def without(names: Iterable[str], removed: Iterable[str]) -> Names:
    """
    >>> without(["Imp", "Elf", "Imp"], ["Imp", "Ox"])
    ('Elf', 'Imp')
    """
    left, kept = Counter(removed), []
    for name in names:
        if left[name]:
            left[name] -= 1
        else:
            kept.append(name)
    return tuple(kept)
