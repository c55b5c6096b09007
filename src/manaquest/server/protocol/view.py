"""The whole game as one viewer may see it. Players and cards share one range of ids."""

from typing import Literal

from msgspec import Struct

from manaquest.server.protocol.boards import Board
from manaquest.server.protocol.cards import CardView

Pair = tuple[int, int]


class PlayerView(Struct, frozen=True, kw_only=True):
    """One seat. Its zones hold ids of `View.cards`, oldest first.

    `played_by` is "you" for each seat that the viewer plays, and "friend" for another person's.
    `life` is None for a seat that is no player, such as the dungeon (E12); the client then draws
    only its battlefield. `hand` holds the cards that the viewer may see, of `hand_size` in all.
    `battlefield` is what the seat controls, attachments included. `mana` is its pool: `{R}{R}`.
    `library` holds the cards in it that the viewer has been shown, the top one first. The first
    `known_on_top` of them have no unknown card above them.
    `counters` are those of the player's other than poison, such as energy, with its speed.
    `titles` are its designations, such as "monarch". It is `active` in its own turn.
    If it is `on_paper`, the sizes of its hand and library are only guesses.
    """

    seat: int
    name: str
    played_by: Literal["you", "friend", "bot"]
    life: int | None = None
    poison: int = 0
    mana: str = ""
    library_size: int = 0
    hand_size: int = 0
    hand: tuple[int, ...] = ()
    battlefield: tuple[int, ...] = ()
    graveyard: tuple[int, ...] = ()
    exile: tuple[int, ...] = ()
    command: tuple[int, ...] = ()
    phased_out: tuple[int, ...] = ()
    library: tuple[int, ...] = ()
    known_on_top: int = 0
    counters: dict[str, int] = {}
    titles: tuple[str, ...] = ()
    lost: bool = False
    active: bool = False
    on_paper: bool = False


class SideView(Struct, frozen=True, kw_only=True):
    """A team, or a lone player. `near` marks the viewer's, and `active` the one whose turn it is.

    With `shares_life`, each of its players reports the same life and poison, shown once.
    """

    name: str
    players: tuple[PlayerView, ...]
    near: bool
    active: bool = False
    shares_life: bool = False


class StackEntry(Struct, frozen=True, kw_only=True):
    """A spell or ability, drawn as `View.cards[id]`.

    For an ability that card has its source's name, type line and colours, and only the ability's
    text. `source` is the source's id while that is in view. `targets` are cards or seats.
    """

    id: int
    controller: int
    is_ability: bool = False
    source: int | None = None
    targets: tuple[int, ...] = ()


class View(Struct, frozen=True, kw_only=True):
    """`cards` holds every card that the view or the pending prompt names by id, and no hidden one.

    `step` is one of `manaquest.cards.zones.Step`, or empty before the first turn, when `turn` is 0.
    The last entry of `stack` resolves first. `attacks` is (attacker, what it attacks), and `blocks`
    is (blocker, attacker). `ahead` is what a game master sees of the dungeon's deck, top first.
    """

    turn: int
    step: str
    sides: tuple[SideView, ...]
    cards: dict[int, CardView]
    board: Board
    stack: tuple[StackEntry, ...] = ()
    attacks: tuple[Pair, ...] = ()
    blocks: tuple[Pair, ...] = ()
    daylight: str = ""
    ahead: tuple[CardView, ...] = ()
