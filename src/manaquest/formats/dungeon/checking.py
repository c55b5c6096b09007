"""What `manaquest check` finds in a scenario, or in a file of rooms."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from manaquest.cards.card import Card
from manaquest.engine.characteristics import printed
from manaquest.formats.checking import unread_warnings
from manaquest.formats.dungeon.content import RoomFile, ScenarioFile
from manaquest.formats.dungeon.loading import load_room, load_scenario
from manaquest.formats.dungeon.sheet import Scenario
from manaquest.formats.dungeon.state import PARTY_SIZES
from manaquest.library.content.reader import Source
from manaquest.library.library import Library
from manaquest.library.names import fold

LOOT_SHARES: Final = {"Equipment": 3 / 6, "Objects": 2 / 6, "Spells": 1 / 6}
LEEWAY: Final = 0.15
"""How far a kind's share of the loot deck may be from 3:2:1 (D26)."""


def loot_kind(card: Card) -> str:
    chars = printed(card)
    if "Equipment" in chars.subtypes:
        return "Equipment"
    return "Objects" if "Artifact" in chars.types or chars.is_creature else "Spells"


def check_scenario(library: Library, source: Source[ScenarioFile]) -> Iterator[str]:
    *_, sheet = (load_scenario(library, source, [0] * players) for players in PARTY_SIZES)
    yield from unread_warnings(source, sheet.cards)
    for doubt, *path in _doubts(source.value, sheet):
        yield str(source.error(str(doubt), *path))


def _doubts(file: ScenarioFile, sheet: Scenario) -> Iterator[tuple[str | int, ...]]:
    if fault := _loot_fault(sheet.loot):
        yield fault, "loot"
    drawn = {fold(each.card.name) for each in sheet.modules} | {
        fold(each.card.name) for each in sheet.rooms
    }
    for key in ("rooms", "modules"):
        for place, spec in enumerate(getattr(file, key)):
            if fold(spec.name) not in drawn:
                yield f'"{spec.name}" is never drawn. List it in room_deck.', key, place
    if not sheet.bands and any(room.bands for room in sheet.rooms):
        yield "some of these rooms hold bands of enemies, and there are no [[bands]].", "room_deck"
    for key in ("stationary", "relentless"):
        for place, name in enumerate(getattr(sheet, key)):
            if name not in (card.name for card in sheet.enemies):
                yield f"{name} is no enemy of this scenario.", key, place
    if not (sheet.turn_limit or sheet.wanderers or any(part.within for part in sheet.goal)):
        yield "nothing keeps the party moving. Add a turn_limit or [wanderers] (D2).", "turn_limit"


def _loot_fault(loot: Sequence[Card]) -> str | None:
    """D26."""
    if not loot:
        return "the loot deck is empty, so no room can be looted (D26)."
    counts = Counter(map(loot_kind, loot))
    if all(abs(counts[kind] / len(loot) - share) <= LEEWAY for kind, share in LOOT_SHARES.items()):
        return None
    has = ", ".join(f"{counts[kind]} {kind}" for kind in LOOT_SHARES)
    wanted = ", ".join(str(round(share * len(loot))) for share in LOOT_SHARES.values())
    return f"the loot deck has {has}, which is far from 3:2:1 (D26). Aim for {wanted}."


def check_rooms(library: Library, source: Source[RoomFile]) -> Iterator[str]:
    rooms = [load_room(library, source, e, n, 2) for n, e in enumerate(source.value.rooms)]
    return unread_warnings(source, (card for e in rooms for card in (e.card, *e.enemies)))
