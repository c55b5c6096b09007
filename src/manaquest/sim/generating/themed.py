"""An encounter built round a theme. Higher rungs have bigger rooms, with more creatures in them."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import Final

from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.formats.encounter.content import EncounterFile, MiniBoss
from manaquest.library.library import Library
from manaquest.sim.generating.ladders import (
    PATIENCE,
    Draft,
    for_party,
    ladder_of,
    listed,
    menace_of,
)
from manaquest.sim.generating.lairs import setting_for
from manaquest.sim.generating.orders import Order
from manaquest.sim.generating.rosters import muster
from manaquest.sim.generating.themes import Theme

ROOMS: Final = 5
MINION_THREAT: Final = {"easy": 3.8, "normal": 4.1, "hard": 4.4}
SPELL_SHARE: Final = 0.18
LAND_SHARES: Final = (0.14, 0.34)


def themed_ladder(library: Library, theme: Theme, order: Order) -> list[Draft]:
    chance, players = Random(order.seed), order.players
    roster = muster(library, theme, MINION_THREAT[order.difficulty], players, chance)
    boss, lieutenant = roster.boss, roster.lieutenant
    setting = setting_for(roster.colors, ROOMS, chance)
    land_of = {mana: name for name, mana in BASIC_LAND_MANA.items()}
    lands = [library.card(land_of[color]) for color in roster.colors or "R"]
    outline = EncounterFile(
        title=_title(theme, setting.name, boss),
        blurb=f"Fight past {_called(lieutenant)} to {_called(boss)}, {ROOMS} rooms deep.",
        deck="",
        boss=boss.name,
        traps=setting.traps,
        scenes=setting.scenes,
        patience=PATIENCE,
    )

    def drafts(room_size: int) -> Iterator[Draft]:
        size = ROOMS * room_size
        spells = _first(roster.spells, round(size * SPELL_SHARE))
        fewest, most = (round(size * share) for share in LAND_SHARES)
        for traps in range(most, fewest - 1, -1):
            minions = _first(roster.minions, size - 2 - len(spells) - traps)
            deck = [*minions, *spells, *_first(lands, traps)]
            file = replace(
                outline,
                deck=listed(deck),
                mini_bosses=(MiniBoss(lieutenant.name, size // 2),),
                room_size=for_party(room_size, players),
            )
            cards = (boss, lieutenant, *deck)
            yield Draft(file, cards, menace_of(cards, room_size, players), ROOMS)

    sizes = range(max(2, players), 3 * players + 3)
    return ladder_of(draft for room_size in sizes for draft in drafts(room_size))


def _first(cards: list[Card], count: int) -> list[Card]:
    return list(islice(cycle(cards), count))


def _title(theme: Theme, place: str, boss: Card) -> str:
    return f"The {theme.kind} {place}" if theme.kind else f"The {place} of {_called(boss)}"


def _called(card: Card) -> str:
    name = card.front.name
    if "Legendary" in card.front.type_line and not name.startswith("The "):
        return name.partition(",")[0]
    return f"the {name.removeprefix('The ').partition(',')[0]}"
