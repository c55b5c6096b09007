"""Playing one card and using each of its abilities, in scenes made for them."""

from typing import Final
from zlib import crc32

from manaquest.cards.card import Card
from manaquest.sim.soak.attempts import attempt
from manaquest.sim.soak.findings import Fault, Findings
from manaquest.sim.soak.trial import Trial
from manaquest.sim.soak.uses import Mark, uses_of

TRIES: Final = 12


def soak_card(card: Card, seed: int = 0) -> Findings:
    """What one scene happens to use needs no scene of its own."""
    uses, seen = uses_of(card), set[Mark]()
    found = Findings(cards=1, uses=len(uses))
    try:
        for use in uses:
            for number in range(TRIES):
                if use.mark not in seen:
                    own_seed = crc32(f"{seed} {number} {card.name} {use}".encode())
                    seen |= attempt(Trial(card, own_seed, number), use)
    except Exception as error:
        found.faults.append(Fault.of(error, "--card", card.name, "--seed", str(seed)))
    found.unused = [(card.name, str(use)) for use in uses if use.mark not in seen]
    plays = [use for use in uses if use.is_a_play]
    if plays and not any(use.mark in seen for use in plays):
        found.unplayed.append(card.name)
    return found
