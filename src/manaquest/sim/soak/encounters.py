"""Encounters whose dungeon plays real cards, picked at random, against real decks."""

from collections.abc import Sequence
from random import Random
from typing import Final

import msgspec

from manaquest.formats.catalogue import Entrant
from manaquest.formats.encounter.arrangement import EncounterArrangement
from manaquest.formats.encounter.content import EncounterFile
from manaquest.library.content.reader import parse_content
from manaquest.library.library import Library
from manaquest.sim.games import Lineup, game_seed
from manaquest.sim.soak.duels import PAIRINGS, Precon, play_to_the_end
from manaquest.sim.soak.findings import Fault, Findings

DECK_SIZE: Final = 24
LANDS: Final = 6


def soak_encounter(library: Library, precons: Sequence[Precon], seed: int, number: int) -> Findings:
    own_seed, found = game_seed(seed, number), Findings(encounters=1)
    chance = Random(own_seed)
    party = chance.sample(precons, chance.randint(1, 3))
    names = [*chance.sample(library.database.names(), DECK_SIZE - LANDS), *["Swamp"] * LANDS]
    deck = msgspec.json.encode([f"1 {name}" for name in names]).decode()
    text = f'kind = "encounter"\nformat_version = 1\ntitle = "Soak"\ndeck = {deck}'
    entrants = [Entrant(each.name, each.deck(library)) for each in party]
    bots = PAIRINGS[number % len(PAIRINGS)] * 2
    try:
        source = parse_content(text, "soak.toml", EncounterFile)
        lineup = Lineup(EncounterArrangement(library, source, entrants), bots[: len(party)])
        found.turns = play_to_the_end(lineup, own_seed)
    except Exception as error:
        found.faults.append(Fault.of(error, "--encounter", str(number), "--seed", str(seed)))
    return found
