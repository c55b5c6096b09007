"""H1: a party and a challenge, ready to be played."""

from collections.abc import Sequence
from typing import Final

from manaquest.cards.card import Card
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement
from manaquest.formats.cube_quest.challenge.rules import ChallengeRules
from manaquest.formats.cube_quest.challenge.state import FOE, PARTY, Challenge, ChallengeState
from manaquest.formats.cube_quest.duels import Duellist
from manaquest.formats.shared.small_decks import reshuffles

LIFE_A_PLAYER: Final = 20


class ChallengeArrangement(Arrangement):
    def __init__(self, challenge: Challenge, party: Sequence[Duellist]) -> None:
        self.title, self.challenge, self.party = challenge.title, challenge, party

    @property
    def content_cards(self) -> tuple[Card, ...]:
        return self.challenge.start + self.challenge.deck

    def new_state(self, seed: int, number: int = 0) -> GameState:
        size, is_horde = len(self.party), self.challenge.style == "horde"
        life, strength = LIFE_A_PLAYER * size, len(self.challenge.deck) * size * is_horde
        seats = [Seat(e.name, PARTY, e.library, life, shares_life=True) for e in self.party]
        sizes = (len(each.library) + bool(each.outfit.ante) for each in self.party)
        run = ChallengeState(
            self.challenge,
            tuple(each.outfit for each in self.party),
            tuple(seat for seat, cards in enumerate(sizes) if reshuffles("auto", cards)),
            strength=strength,
        )
        return new_state(
            ChallengeRules.name,
            [*seats, Seat(self.title, FOE, life=strength, is_player=is_horde)],
            seed,
            teams=[tuple(range(size)), (size,)],
            format_state=run,
        )
