"""An ordinary game of Magic, each player for themselves."""

from collections.abc import Sequence

from manaquest.engine.format import Format
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Entrant
from manaquest.formats.offerings import PlainOffering


class Duel(Format):
    name = "duel"


class DuelOffering(PlainOffering):
    title = "Duel"
    rules = Duel()
    players = range(2, 9)
    default_players = 2
    default_decks = ("fire-mage", "paladin")

    def new_state(self, entrants: Sequence[Entrant], seed: int, number: int) -> GameState:
        seats = [Seat(each.name, f"seat{n}", each.cards) for n, each in enumerate(entrants, 1)]
        return new_state(Duel.name, seats, seed, first_team=number % len(seats))


OFFERING = DuelOffering()
