"""Duels between real preconstructed decks, assisted cards and all."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Final

import msgspec
from msgspec import Struct

from manaquest.bots import DEFAULT_BOT
from manaquest.cards.card import Deck
from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Entrant
from manaquest.formats.duel import OFFERING
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed, play_game
from manaquest.sim.soak.findings import Fault, Findings
from manaquest.sim.soak.integrity import BrokenState, check_the_end, serials

DUEL: Final = "duel"
SMALLEST_DECK: Final = 20
LARGEST_DECK: Final = 75
PAIRINGS: Final = (
    (DEFAULT_BOT, DEFAULT_BOT),
    ("random", "random"),
    (DEFAULT_BOT, "random"),
    ("random", DEFAULT_BOT),
)


class Precon(Struct, frozen=True):
    name: str
    group: str
    cards: dict[str, int]

    @property
    def is_playable(self) -> bool:
        """The list also has collectors' sets, and packs of land."""
        collection = self.group in ("sld", "redemption", "bundle-land-pack", "dbtk")
        return not collection and sum(self.cards.values()) >= SMALLEST_DECK

    def deck(self, library: Library) -> Deck:
        """Without the few things in it that are no cards for a deck, such as planes."""
        found = ((library.find(name), count) for name, count in self.cards.items())
        return Deck(self.name, tuple(card for card, count in found if card for _ in range(count)))


@cache
def read_precons(path: Path) -> list[Precon]:
    try:
        listed = msgspec.json.Decoder(Precon).decode_lines(path.read_bytes())
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"{path} is no list of decks: {error}.") from error
    return [each for each in listed if each.is_playable]


def mirror_match(
    library: Library, precons: Sequence[Precon], seed: int, bots: tuple[str, str]
) -> Lineup:
    """Both seats play one deck, which the seed draws from those that are not for Commander."""
    usual = [each for each in precons if sum(each.cards.values()) <= LARGEST_DECK]
    deck = Random(seed).choice(usual).deck(library)
    entrants = [Entrant("First", deck), Entrant("Second", deck)]
    return Lineup(OFFERING.arrange(library, None, entrants), bots)


def soak_duel(library: Library, precons: Sequence[Precon], seed: int, number: int) -> Findings:
    """The seed and the number decide the decks, the bots and every shuffle."""
    own_seed, found = game_seed(seed, number), Findings()
    found.games[DUEL] += 1
    pair = Random(own_seed).sample(precons, 2)
    entrants = [Entrant(each.name, each.deck(library)) for each in pair]
    lineup = Lineup(OFFERING.arrange(library, None, entrants), PAIRINGS[number % len(PAIRINGS)])
    try:
        found.turns = play_to_the_end(lineup, own_seed)
    except Exception as error:
        found.faults.append(Fault.of(error, "--game", f"{DUEL}:{number}", "--seed", str(seed)))
    return found


def play_to_the_end(lineup: Lineup, seed: int) -> int:
    """Returns how many turns that took."""
    final = play_game(lineup, seed)
    check_the_end(final)
    if not serials(lineup.arrangement.new_state(seed)) <= serials(final):
        raise BrokenState("a card has gone missing")
    return final.turn.number
