"""An ordinary game of Magic, each player for themselves."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.engine.format import Format
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement, Entrant, Offering
from manaquest.library.library import Library


class Duel(Format):
    name = "duel"


class DuelArrangement(Arrangement):
    title = "Duel"

    def __init__(self, entrants: Sequence[Entrant]) -> None:
        """A duel has no command zone, so a list's commanders are shuffled in."""
        self.seats = [
            Seat(each.name, f"seat{n}", each.deck.cards + each.deck.commanders)
            for n, each in enumerate(entrants, 1)
        ]

    def new_state(self, seed: int, number: int = 0) -> GameState:
        return new_state(Duel.name, self.seats, seed, first_team=number % len(self.seats))


class DuelOffering(Offering):
    title = "Duel"
    rules = Duel()
    players = range(2, 9)
    default_players = 2
    default_decks = ("fire-mage", "paladin")

    def arrange(
        self,
        library: Library,
        content: str | Path | None,
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> Arrangement:
        self.check_players(len(entrants))
        if content is not None:
            raise InputError(f'A duel takes decks, but no content such as "{content}".')
        if house_rules:
            raise InputError(f"A duel has no house rules, such as {next(iter(house_rules))}.")
        return DuelArrangement(entrants)


OFFERING = DuelOffering()
