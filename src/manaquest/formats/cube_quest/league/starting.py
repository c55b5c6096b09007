"""C1-C2: a new league, and how long it will be."""

from collections.abc import Sequence
from math import ceil, comb
from random import Random
from typing import Final, NamedTuple

from manaquest.cards.errors import InputError
from manaquest.formats.cube_quest.challenge.state import Challenge
from manaquest.formats.cube_quest.cubes import CARDS_A_PLAYER, Cube, count_off
from manaquest.formats.cube_quest.league.holdings import credit
from manaquest.formats.cube_quest.league.phases import open_battle
from manaquest.formats.cube_quest.league.state import BASICS, League, Player
from manaquest.formats.cube_quest.settings import Settings
from manaquest.library.library import Library

PLAYERS: Final = range(2, 17)
FIRST_CARDS: Final = 25
FIRST_LANDS: Final = BASICS * 3
FIRST_GOLD: Final = 3
CARDS_A_GOLD: Final = 10 / 7
"""In the largest bundle, on which most gold is spent."""
CARDS_FORGONE: Final = 0.6
"""By a player in a round, who buys from the shop's dearer row too. Fitted to leagues of bots."""
GAMES_A_TIE: Final = 2.5


class Newcomer(NamedTuple):
    name: str
    bot: str = ""


def start(
    library: Library,
    cube: Cube,
    newcomers: Sequence[Newcomer],
    settings: Settings,
    seed: int,
    challenges: Sequence[Challenge] = (),
) -> League:
    """Raises `CubeTooSmall`, among other kinds of `InputError`."""
    if len(newcomers) not in PLAYERS:
        raise InputError(f"Cube Quest is for 2 to 16 players, not {len(newcomers)}.")
    cards = count_off(cube, len(newcomers), settings, Random(f"cube {seed}"))
    names = tuple(card.name for card in cards)
    players = []
    for id, (name, bot) in enumerate(newcomers):
        pool = names[id * FIRST_CARDS : (id + 1) * FIRST_CARDS]
        players.append(Player(id=id, name=name, bot=bot, pool=pool, deck=pool + FIRST_LANDS))
    wares = cube.wares if settings.heroes else ()
    known = [*map(library.card, BASICS), *cards, *(ware.card for ware in wares)]
    league = League(
        title=cube.title,
        seed=seed,
        settings=settings,
        cards={card.name: card for card in sorted(known, key=lambda card: card.name)},
        counted=tuple(sorted(names)),
        wares=wares,
        challenges=tuple(challenges) if settings.quests else (),
        players=tuple(players),
        stack=names[len(players) * FIRST_CARDS :],
    )
    for player in players:
        league = credit(league, player.id, FIRST_GOLD, "start", "Starting gold")
    return league if settings.build_first else open_battle(league)


class Length(NamedTuple):
    rounds: int
    games: int
    """In all, with the Showdown's and without quests."""
    games_each: int
    """For one player, before the Showdown."""


def expected_length(players: int, settings: Settings) -> Length:
    """C12.

    >>> expected_length(4, Settings(max_rounds=3))
    Length(rounds=3, games=26, games_each=9)
    """
    battles = comb(players, 2)
    stack = players * (CARDS_A_PLAYER - FIRST_CARDS - FIRST_GOLD * CARDS_A_GOLD) - 2
    wages = battles + players * (players // 2)
    rounds = ceil(stack / (wages * CARDS_A_GOLD - players * CARDS_FORGONE + 1))
    rounds = min(rounds, settings.max_rounds or rounds)
    games = rounds * battles + ceil((players - 1) * GAMES_A_TIE)
    return Length(rounds, games, rounds * (players - 1))
