"""Games of each format, with random real cards in the players' decks and on the other side."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace as with_fields
from random import Random
from typing import Any, Final, TypeVar, get_args

from msgspec.structs import replace

from manaquest.bots import DEFAULT_BOT
from manaquest.cards.card import Deck
from manaquest.formats.catalogue import Arrangement, Entrant
from manaquest.formats.cube_quest.challenge.arrangement import ChallengeArrangement
from manaquest.formats.cube_quest.challenge.loading import load_challenges
from manaquest.formats.cube_quest.duels import Duellist
from manaquest.formats.dungeon.arrangement import DungeonArrangement
from manaquest.formats.dungeon.content import Band, ScenarioFile
from manaquest.formats.encounter.arrangement import EncounterArrangement
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.raid.arrangement import RaidArrangement
from manaquest.formats.raid.content import RaidFile
from manaquest.formats.raid.state import Removal, Turns
from manaquest.formats.territory.arrangement import TerritoryArrangement
from manaquest.formats.territory.content import MapFile
from manaquest.formats.territory.state import NONBASICS
from manaquest.library.content.reader import C, Source
from manaquest.sim.games import Lineup, game_seed
from manaquest.sim.soak.duels import play_to_the_end
from manaquest.sim.soak.findings import Fault, Findings
from manaquest.sim.soak.pool import Pool, creature, listed, nonbasic_land

B = TypeVar("B", bound=Band)

DECK_SIZES: Final = (20, 40)
"""The smaller is reshuffled when it runs out, in the formats that allow it."""
PARTY_SIZES: Final = (1, 1, 1, 1, 2, 2, 3)
WAR_SIZES: Final = (2, 2, 2, 2, 2, 2, 2, 4)
MOST_SEATS: Final = 4
RANDOM_ONE_IN: Final = 5
"""Seats. `random` does what `steady` never would, but its games are long."""


def encounter(pool: Pool, chance: Random) -> Arrangement:
    deck = (*pool.lines(chance, 12), *pool.lines(chance, 6, creature), "6 Swamp")
    boss = pool.draw(chance, 1, creature)[0].name if chance.randrange(4) else ""
    traps = tuple(pool.library.shelf.of_kind("traps"))
    source = Source(EncounterFile(deck=deck, boss=boss, traps=traps), "soak.toml", "")
    rules = _any_of(
        chance,
        level=("easy", "normal", "nightmare"),
        strike_back=("always", "untapped"),
        flyers_out_of_reach=(False, True),
    )
    return EncounterArrangement(pool.library, source, _party(pool, chance), rules)


def dungeon(pool: Pool, chance: Random) -> Arrangement:
    """A built-in scenario's map and goal. All its loot is real, and all enemies but bosses."""

    def real(band: B) -> B:
        count = chance.randint(1, 2)
        return replace(band, enemies=pool.lines(chance, count, creature), per_ally=())

    source = _built_in(pool, chance, ScenarioFile)
    file = source.value
    file = replace(
        file,
        bands=tuple(map(real, file.bands)),
        modules=tuple(real(each) if each.boss else each for each in file.modules),
        wanderers=file.wanderers and real(file.wanderers),
        loot=pool.lines(chance, 24),
    )
    rules = _any_of(chance, traverse=("moves", "turns"))
    party = _party(pool, chance)
    return DungeonArrangement(pool.library, with_fields(source, value=file), party, rules)


def raid(pool: Pool, chance: Random) -> Arrangement:
    source = _built_in(pool, chance, RaidFile)
    file = replace(source.value, deck=listed(pool.deck(chance).cards))
    rules = _any_of(
        chance, turns=get_args(Turns), hp_percent=(25, 50, 100), removal=get_args(Removal)
    )
    party = _party(pool, chance)
    return RaidArrangement.of_file(pool.library, with_fields(source, value=file), party, rules)


def territory(pool: Pool, chance: Random) -> Arrangement:
    lands, wilds = pool.lines(chance, NONBASICS, nonbasic_land), pool.lines(chance, 20, creature)
    source = Source(MapFile(lands=lands, wild_pile=wilds), "soak.toml", "")
    decks = [pool.landless_deck(chance) for _ in range(chance.choice(WAR_SIZES))]
    rules = _any_of(chance, wilds=(0, 20, 50), diagonals=(False, True))
    return TerritoryArrangement(pool.library, source, _seated(decks), rules)


def challenge(pool: Pool, chance: Random) -> Arrangement:
    party = [Duellist(each.name, each.deck.cards) for each in _party(pool, chance)]
    return ChallengeArrangement(chance.choice(list(load_challenges(pool.library))), party)


ARRANGERS: Final[Mapping[str, Callable[[Pool, Random], Arrangement]]] = {
    each.__name__: each for each in (encounter, dungeon, raid, territory, challenge)
}


def random_lineup(pool: Pool, format: str, seed: int) -> Lineup:
    """The seed decides the cards, the house rules and the bots."""
    chance = Random(f"{format} {seed}")
    bots = [DEFAULT_BOT if chance.randrange(RANDOM_ONE_IN) else "random" for _ in range(MOST_SEATS)]
    return Lineup(ARRANGERS[format](pool, chance), tuple(bots))


def soak_game(pool: Pool, format: str, seed: int, number: int) -> Findings:
    own_seed, found = game_seed(seed, number), Findings()
    found.games[format] += 1
    try:
        found.turns = play_to_the_end(random_lineup(pool, format, own_seed), own_seed)
    except Exception as error:
        found.faults.append(Fault.of(error, "--game", f"{format}:{number}", "--seed", str(seed)))
    return found


def _party(pool: Pool, chance: Random) -> list[Entrant]:
    size = chance.choice(DECK_SIZES)
    return _seated([pool.deck(chance, size) for _ in range(chance.choice(PARTY_SIZES))])


def _seated(decks: Iterable[Deck]) -> list[Entrant]:
    return [Entrant(f"Seat {n}", deck) for n, deck in enumerate(decks, 1)]


def _built_in(pool: Pool, chance: Random, kind: type[C]) -> Source[C]:
    shelf = pool.library.shelf
    return shelf.read(kind, chance.choice(sorted(shelf.of_kind(kind.kind_name()))))


def _any_of(chance: Random, **choices: tuple[Any, ...]) -> dict[str, object]:
    return {rule: chance.choice(values) for rule, values in choices.items()}
