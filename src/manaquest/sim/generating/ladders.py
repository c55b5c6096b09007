"""A ladder is drafts of one encounter, from feeble to fearsome. `tuning` picks a rung."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card
from manaquest.formats.encounter.content import EncounterFile
from manaquest.sim.generating.judging import threat

PATIENCE: Final = 3
"""With the usual 8, a party that steadies builds up for so long that nothing else matters."""
TEAMWORK: Final = 0.8
"""A party's strength grows as this power of its size."""
SMALLEST_STEP: Final = 0.03
_MERCIES: Final[tuple[tuple[dict[str, Any], float], ...]] = (
    ({"patience": 5}, 0.12),
    ({"traps_per_land": 0}, 0.15),
    ({"patience": 8}, 0.1),
    ({"starting_creature": 6}, 0.1),
)
_CRUELTIES: Final[tuple[tuple[dict[str, Any], float], ...]] = (
    ({"toughness_bonus": 1}, 0.15),
    ({"granted_keywords": ("haste",)}, 0.25),
    ({"patience": 2}, 0.15),
    ({"toughness_bonus": 2}, 0.12),
    ({"traps_per_land": 2}, 0.12),
    ({"granted_keywords": ("haste", "undying")}, 0.3),
    ({"toughness_bonus": 4}, 0.15),
    ({"patience": 1}, 0.25),
)
"""Levers for when the cards run out, each with about what it adds to the menace."""


class Draft(Struct, frozen=True):
    """`cards` has every copy, the boss first. `remarks` are for the head of the file.

    `menace` is the logarithm of the threat that one room holds, over the party's strength.
    """

    file: EncounterFile
    cards: tuple[Card, ...]
    menace: float
    rooms: int
    remarks: tuple[str, ...] = ()


def menace_of(cards: Sequence[Card], room_size: int, players: int) -> float:
    return log(sum(map(threat, cards)) / len(cards) * room_size / players**TEAMWORK)


def ladder_of(drafts: Iterable[Draft]) -> list[Draft]:
    """Those that outdo all before them, with house rules to go on from each end."""
    rungs: list[Draft] = []
    for draft in drafts:
        if not rungs or draft.menace >= rungs[-1].menace + SMALLEST_STEP:
            rungs.append(draft)
    for rules, step in _MERCIES:
        rungs.insert(0, _ruled(rungs[0], rules, -step))
    for rules, step in _CRUELTIES:
        rungs.append(_ruled(rungs[-1], rules, step))
    return rungs


def listed(cards: Iterable[Card]) -> str:
    counts = Counter(card.name for card in cards)
    return "".join(f"{count} {name}\n" for name, count in counts.items())


def for_party(number: int, players: int) -> str:
    """A formula that gives this party the number, and any other party its share, rounded up.

    >>> for_party(6, 3), for_party(5, 2)
    ('2 * players', '(5 * players + 1) / 2')
    """
    if number % players == 0:
        return f"{number // players} * players".removeprefix("1 * ")
    return f"({number} * players + {players - 1}) / {players}"


def _ruled(draft: Draft, rules: dict[str, Any], step: float) -> Draft:
    return replace(draft, file=replace(draft.file, **rules), menace=draft.menace + step)
