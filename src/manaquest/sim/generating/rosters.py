"""The cards of one themed encounter: its boss, its lieutenant, its minions and its spells."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from math import log
from random import Random
from typing import Final, NamedTuple

from manaquest.cards.card import Card
from manaquest.engine.characteristics import printed
from manaquest.library.entries import Entry
from manaquest.library.library import Library
from manaquest.sim.generating.judging import Role, is_good_monster, powers, role_of, threat
from manaquest.sim.generating.themes import FEWEST_CREATURES, Theme, is_serious, too_few

MOST_CANDIDATES: Final = 160
MOST_SPELLS_READ: Final = 400
ROLES: Final[tuple[Role, ...]] = ("strike", "treasure", "muster", "boon", "strike")
"""The order in which spells join the deck."""
BOSS_TOUGHNESS: Final = 4
MOST_MINIONS: Final = 80


class Roster(NamedTuple):
    """A deck takes as many `minions` and `spells` as it needs, from the front."""

    boss: Card
    lieutenant: Card
    minions: list[Card]
    spells: list[Card]
    colors: str


def muster(library: Library, theme: Theme, size: float, players: int, chance: Random) -> Roster:
    """`size` is the threat that suits a minion. The theme's cards come as near as they can."""
    monsters = (e for e in _shuffled(theme.creatures, chance) if is_good_monster(e.card))
    found = list(islice(monsters, MOST_CANDIDATES))
    if len(found) < FEWEST_CREATURES:
        raise too_few(library, theme, len(found))

    def ranked(cards: Iterable[Card], wanted: float, legends: float) -> list[Card]:
        def appeal(card: Card) -> float:
            lively = (1.5 + theme.is_named_by(card)) * (powers(card) > 0)
            unfit = (log(threat(card) / wanted) / 0.35) ** 2
            return lively + legends * _is_legend(card) - unfit + 3 * chance.random()

        return sorted(cards, key=appeal, reverse=True)

    by_threat = sorted((entry.card for entry in found), key=threat)
    greater = by_threat[len(by_threat) // 2 :]
    greater = [card for card in greater if printed(card).toughness >= BOSS_TOUGHNESS] or greater
    boss = ranked(greater, size * (1.4 + players / 4), legends=2.5)[0]
    lesser = [card for card in by_threat if card != boss and threat(card) <= threat(boss)]
    lieutenant = ranked(lesser, size * 1.4, legends=1)[0]
    ranks = ranked((card for card in lesser if card != lieutenant), size, legends=-4)
    minions = list(islice(_with_copies(ranks, 5 + 2 * players), MOST_MINIONS))
    chosen = {boss, lieutenant, *minions[: 5 + 2 * players]}
    colors = _main_colors(entry for entry in found if entry.card in chosen)
    return Roster(boss, lieutenant, minions, _spells(library, theme, colors, chance), colors)


def _with_copies(ranks: Sequence[Card], kinds: int) -> Iterator[Card]:
    """The first few, over and over. A legend comes once, while there is another to be had."""
    yield from ranks[:kinds]
    others = iter(ranks[kinds:])
    for card in cycle(ranks[:kinds]):
        yield next(others, card) if _is_legend(card) else card


def _main_colors(entries: Iterable[Entry]) -> str:
    counts = Counter(color for entry in entries for color in entry.colors or [""])
    if counts[""] == max(counts.values()):
        return ""
    return "".join(color for color, count in counts.most_common(3) if 5 * count >= counts.total())


def _spells(library: Library, theme: Theme, colors: str, chance: Random) -> list[Card]:
    """Those about the theme come first, and then plain ones in its colours."""

    def suits(entry: Entry) -> bool:
        line = entry.card.front.type_line
        plain = "Equipment" in line or (entry.colors and "Creature" not in line)
        fits = set(entry.colors) <= set(colors) and 0 < entry.mana_value <= 4
        return bool(plain) and fits and is_serious(entry)

    themed = _shuffled([entry for entry in theme.spells if entry.mana_value <= 5], chance)
    plain = _shuffled(list(filter(suits, library.entries())), chance)
    wanted = list(ROLES) * 2
    found: dict[int, Card] = {}
    for entry in (*themed[: MOST_SPELLS_READ // 2], *plain)[:MOST_SPELLS_READ]:
        role = role_of(entry.card, theme.kind)
        free = (at for at, each in enumerate(wanted) if each == role and at not in found)
        if entry.card not in found.values() and (at := next(free, None)) is not None:
            found[at] = entry.card
        if len(found) == len(wanted):
            break
    return [found[at] for at in sorted(found)]


def _shuffled(entries: Sequence[Entry], chance: Random) -> list[Entry]:
    return chance.sample(entries, len(entries))


def _is_legend(card: Card) -> bool:
    return "Legendary" in card.front.type_line
