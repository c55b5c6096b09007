"""Whole leagues of Cube Quest, with a cube of random real cards."""

from random import Random
from typing import Final

from manaquest.formats.cube_quest.challenge.loading import load_challenges
from manaquest.formats.cube_quest.cubes import CARDS_A_PLAYER, cube_of
from manaquest.formats.cube_quest.settings import Settings
from manaquest.sim.games import game_seed
from manaquest.sim.leagues import LeagueLineup, play_league
from manaquest.sim.soak.duels import PAIRINGS
from manaquest.sim.soak.findings import Fault, Findings
from manaquest.sim.soak.integrity import check_the_end
from manaquest.sim.soak.pool import Pool

LEAGUE: Final = "cube-quest"


def soak_league(pool: Pool, seed: int, number: int, max_rounds: int | None = None) -> Findings:
    own_seed, found, library = game_seed(seed, number), Findings(), pool.library
    found.games[LEAGUE] += 1
    chance = Random(own_seed)
    players = chance.randint(2, 4)
    try:
        cube = cube_of(library, "Soak", pool.draw(chance, players * CARDS_A_PLAYER + 10))
        settings = Settings(heroes=True, quests=True, max_rounds=max_rounds)
        bots = (PAIRINGS[number % len(PAIRINGS)] * 2)[:players]
        lineup = LeagueLineup(cube, settings, tuple(load_challenges(library)), bots)
        for _, _, final in play_league(library, lineup.new_league(own_seed)):
            check_the_end(final)
            found.turns += final.turn.number
    except Exception as error:
        found.faults.append(Fault.of(error, "--game", f"{LEAGUE}:{number}", "--seed", str(seed)))
    return found
