"""A party and a challenge, ready to be played."""

from collections.abc import Sequence

from manaquest.cards.card import Card
from manaquest.engine.play import Seat, new_state
from manaquest.engine.state import GameState
from manaquest.formats.catalogue import Arrangement
from manaquest.formats.cube_quest.challenge.state import FOE, PARTY, Challenge, ChallengeState
from manaquest.formats.cube_quest.duels import Duellist


class ChallengeArrangement(Arrangement):
    def __init__(self, challenge: Challenge, party: Sequence[Duellist]) -> None:
        self.title, self.challenge, self.party = challenge.title, challenge, party

    @property
    def content_cards(self) -> tuple[Card, ...]:
        return self.challenge.start + self.challenge.deck

    def new_state(self, seed: int, number: int = 0) -> GameState:
        seats = [Seat(each.name, PARTY, each.library) for each in self.party]
        foe = Seat(self.title, FOE, life=0, is_player=False)
        run = ChallengeState(self.challenge, tuple(each.outfit for each in self.party))
        return new_state("challenge", [*seats, foe], seed, format_state=run)
