"""A game of a league: an ordinary duel, with its ante in view (C4, C5), and heroes (C15)."""

from collections.abc import Sequence
from random import Random
from typing import Final, Self

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.cards.zones import Zone
from manaquest.engine.asking import pick
from manaquest.engine.format import Format
from manaquest.engine.game import Game
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import FormatState, GameState
from manaquest.engine.zones import add_card
from manaquest.formats.catalogue import Arrangement

ANTE: Final = "ante"
"""The zone of CR 407, which everyone sees."""
WHO_STARTS: Final = "who_starts"


class Outfit(Struct, frozen=True):
    """What a player brings to a game beside their library."""

    ante: Card | None = None
    heroes: tuple[Card, ...] = ()
    emblem: Card | None = None


class Duellist(Struct, frozen=True):
    """`library` is the deck without its ante."""

    name: str
    library: tuple[Card, ...]
    outfit: Outfit = Outfit()


class Stakes(FormatState):
    """`chooser` is the seat that says who starts, and `why` what gave it the choice."""

    outfits: tuple[Outfit, ...]
    gold: int = 0
    chooser: int | None = None
    why: str = "chance"

    def copy(self) -> Self:
        return self


class LeagueDuel(Format):
    name = "cube-quest"

    def set_up(self, game: Game) -> None:
        stakes = game.state.format_state
        assert isinstance(stakes, Stakes)
        for seat, outfit in enumerate(stakes.outfits):
            lay_out(game, seat, outfit)
        if stakes.chooser is not None:
            _choose_who_starts(game, stakes.chooser, stakes.why)

    def guess_secrets(self, game: Game, seat: int, chance: Random) -> bool:
        """The stakes are in full view."""
        return True


def lay_out(game: Game, seat: int, outfit: Outfit) -> None:
    player = game.players[seat]
    if outfit.ante:
        game.note(player, " antes ", add_card(game, outfit.ante, seat, ANTE), ".", rule="C5")
    for card in outfit.heroes:
        hero = add_card(game, card, seat, Zone.BATTLEFIELD)
        game.note(player, " starts with ", hero, ".", rule="C15")
    if outfit.emblem:
        emblem = add_card(game, outfit.emblem, seat, Zone.COMMAND, in_force=True)
        game.note(player, " bears ", emblem, ".", rule="C15")


_WHY: Final = {
    "chance": (" wins the toss", "C4"),
    "bid": (" has paid for the choice", "C4"),
    "loss": (" lost the last game", "C14"),
}


def _choose_who_starts(game: Game, seat: int, why: str) -> None:
    second = pick(game, seat, ("Go first", "Go second"), WHO_STARTS, "Choose who goes first.")
    game.state.next_team = 1 - seat if second else seat
    words, rule = _WHY[why]
    game.note(game.players[seat], words, f", and goes {('first', 'second')[second]}.", rule=rule)


class DuelOfLeague(Arrangement):
    """With no `chooser`, seats take turns to start."""

    def __init__(
        self,
        duellists: Sequence[Duellist],
        title: str = "Cube Quest",
        gold: int = 0,
        chooser: int | None = None,
        why: str = "chance",
    ) -> None:
        self.title = title
        self.seats = [Seat(e.name, f"seat{n}", e.library) for n, e in enumerate(duellists, 1)]
        self.stakes = Stakes(tuple(each.outfit for each in duellists), gold, chooser, why)

    def new_state(self, seed: int, number: int = 0) -> GameState:
        return new_state(
            LeagueDuel.name, self.seats, seed, first_team=number % 2, format_state=self.stakes
        )
