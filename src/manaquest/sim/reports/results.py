"""A finished run, and the orders in which its findings are told."""

import re
from typing import Final

from msgspec import Struct

from manaquest.cards.card import Card
from manaquest.sim.census import Whose
from manaquest.sim.tally import Tally

DEADLIEST: Final = 10
LIFE_OF_A_KILL: Final = 3
"""In ranking cards, a creature killed counts as so much life."""


class Results(Struct, frozen=True):
    """`sizes` has runs of the same content by their number of players."""

    title: str
    seed: int
    tally: Tally
    sizes: dict[int, Tally] = {}

    @property
    def party(self) -> str:
        """The side that plays against the content, if the sides differ in kind."""
        first, *others = self.tally.wins or ("",)
        return "" if all(each[:4] == first[:4] for each in others) else first

    @property
    def deadliest(self) -> list[Whose]:
        deeds, party = self.tally.deeds, self.party
        cards = (card for card in deeds.harm | deeds.kills if card.side != party)
        ranked = sorted(cards, key=lambda e: (-deeds.harm[e] - LIFE_OF_A_KILL * deeds.kills[e], e))
        return ranked[:DEADLIEST]

    @property
    def idle(self) -> list[tuple[Whose, int]]:
        return sorted(self.tally.deeds.idle.items(), key=lambda item: (-item[1], item[0]))

    @property
    def assisted(self) -> list[tuple[Card, int]]:
        return sorted(self.tally.assisted.items(), key=lambda item: (-item[1], item[0].name))

    @property
    def landmarks(self) -> dict[str, dict[str, int]]:
        found: dict[str, dict[str, int]] = {}
        for heading, value in sorted(self.tally.landmarks, key=lambda key: [*map(_padded, key)]):
            found.setdefault(heading, {})[value] = self.tally.landmarks[heading, value]
        return found


def _padded(text: str) -> str:
    """So that room 10 comes after room 9."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(6), text)
