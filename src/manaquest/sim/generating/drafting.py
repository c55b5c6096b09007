"""Drafts of one encounter on a ladder of strength, from which `tuning` takes a rung."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random
from typing import Final, Protocol

from msgspec import Struct
from msgspec.structs import replace

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.engine.characteristics import printed
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.encounter.dead_cards import why_dead
from manaquest.library.entries import Entry
from manaquest.library.library import Library
from manaquest.library.names import did_you_mean, fold, nearest
from manaquest.oracle import compile_card
from manaquest.sim.generating.themes import (
    FEWEST_CREATURES,
    Theme,
    is_serious,
    is_usable,
    too_few,
)

RUNGS: Final = range(13)
ROOMS: Final = 6
MOST_CANDIDATES: Final = 120
KINDS_OF_CREATURE: Final = 8
_LAIRS: Final = ("Warren", "Hollow", "Vault", "Deeps", "Stronghold", "Haunt", "Labyrinth", "Den")


class Draft(Struct, frozen=True):
    """`remarks` are for the head of the file."""

    file: EncounterFile
    cards: tuple[Card, ...]
    remarks: tuple[str, ...] = ()


class Drafter(Protocol):
    def draft(self, rung: int, players: int) -> Draft: ...


def threat(card: Card) -> float:
    """A rough order of creatures. Cost stands for abilities, since the dungeon pays none."""
    chars = printed(card)
    return chars.power + chars.toughness / 2 + chars.mana_value / 2


def suggest_boss(creatures: Iterable[Card]) -> Card:
    """The biggest, with a leaning to legends. One that cannot be destroyed is a last resort."""

    def stature(card: Card) -> tuple[bool, float, str]:
        chars = printed(card)
        fights = not (chars.has("indestructible") or chars.has("defender") or why_dead(card))
        return fights, threat(card) + 2 * ("Legendary" in chars.supertypes), card.name

    return max(creatures, key=stature)


class ThemeDrafter:
    """Higher rungs have bigger creatures, more of them, and at last bigger rooms and armour."""

    def __init__(self, library: Library, theme: Theme, seed: int) -> None:
        self.library, self.theme, self.seed = library, theme, seed
        chance = Random(seed)
        found = _usable(theme.creatures, MOST_CANDIDATES, chance)
        if len(found) < FEWEST_CREATURES:
            raise too_few(library, theme, len(found))
        colors = Counter(color for entry in found for color in entry.colors)
        self.colors = [color for color, _ in colors.most_common(2)]
        self.creatures = sorted((entry.card for entry in found), key=threat)
        spells = _usable(theme.spells, 3, chance)
        fillers = [
            entry for entry in library.entries() if self._fills(entry) and entry not in spells
        ]
        self.spells = [entry.card for entry in spells + _usable(fillers, 7 - len(spells), chance)]
        self.lair = chance.choice(_LAIRS)

    def draft(self, rung: int, players: int) -> Draft:
        chance, height = Random(self.seed), min(1, rung / 10)
        ranks, room_size = self.creatures, max(2, 1 + players + rung // 4)
        top = round((FEWEST_CREATURES + height * (len(ranks) - FEWEST_CREATURES)) * 0.9)
        window = ranks[max(0, top - max(KINDS_OF_CREATURE, len(ranks) // 3)) : top]
        boss = suggest_boss(ranks[: round(len(ranks) * min(1, 0.7 + height / 2))])
        window = [card for card in window if card != boss]
        kinds = chance.sample(window, min(len(window), KINDS_OF_CREATURE))
        size = ROOMS * room_size - 1
        deck = _filled(kinds, round(size * (0.45 + 0.2 * height)))
        deck += _filled(self.spells, round(size * 0.18))
        lands = [name for name, mana in BASIC_LAND_MANA.items() if mana in (self.colors or "B")]
        deck += _filled([*map(self.library.card, lands)], size - len(deck))
        name = self.theme.title
        file = EncounterFile(
            title=f"The {name} {self.lair}" if name else f"The {self.lair} of {_short(boss)}",
            blurb=f"{ROOMS} rooms, and {boss.front.name} at the end of them.",
            deck=_listed(deck),
            boss=boss.name,
            room_size=_for_party(room_size, players),
        )
        return Draft(_with_levers(file, rung), (*deck, boss))

    def _fills(self, entry: Entry) -> bool:
        """A cheap spell or Equipment in the creatures' colours."""
        line = entry.card.front.type_line
        suits = set(entry.colors) <= set(self.colors) and 0 < entry.mana_value <= 4
        kind = "Equipment" in line or (bool(entry.colors) and "Planeswalker" not in line)
        return suits and kind and "Creature" not in line and is_serious(entry)


class DeckDrafter:
    """The deck stays as it is, but for its dead cards. Only the levers of E24 move."""

    def __init__(self, deck: Deck, boss: str = "") -> None:
        cards = [*deck.cards, *deck.commanders]
        creatures = [c for c in cards if printed(c).is_creature and "Land" not in printed(c).types]
        if not creatures:
            raise InputError(f"{deck.title} has no creature to be its boss, or to hold a room.")
        leaders = [card for card in deck.commanders if card in creatures and not why_dead(card)]
        self.boss = _named(creatures, boss) if boss else suggest_boss(leaders or creatures)
        cards.remove(self.boss)
        automated = (card for card in cards if compile_card(card).automated)
        dead = {card: reason for card in automated if (reason := why_dead(card))}
        self.cards = [card for card in cards if card not in dead]
        self.title = deck.title
        self.remarks = tuple(f"Left out {card.name}: {reason}." for card, reason in dead.items())

    def draft(self, rung: int, players: int) -> Draft:
        file = EncounterFile(
            title=self.title,
            blurb=f"A deck turned into a dungeon, with {self.boss.front.name} at the bottom.",
            deck=_listed([*self.cards, self.boss]),
            boss=self.boss.name,
            room_size=_for_party(max(2, players + 2 * rung // 3), players),
        )
        return Draft(_with_levers(file, rung), (*self.cards, self.boss), self.remarks)


def _with_levers(file: EncounterFile, rung: int) -> EncounterFile:
    return replace(
        file,
        traps_per_land=min(rung, 1),
        starting_traps="players - 1" if rung >= 6 else 0,
        toughness_bonus=max(0, rung - 9),
    )


def _for_party(room_size: int, players: int) -> str:
    """A formula that gives this size for this party, and one more for each further player."""
    more = room_size - players
    return f"players + {more}" if more else "players"


def _usable(entries: Sequence[Entry], count: int, chance: Random) -> list[Entry]:
    """Only as many are compiled as it takes."""
    shuffled = chance.sample(entries, len(entries))
    return list(islice((entry for entry in shuffled if is_usable(entry.card)), count))


def _filled(kinds: Sequence[Card], count: int) -> list[Card]:
    return list(islice(cycle(kinds), max(0, count)))


def _listed(cards: Iterable[Card]) -> str:
    counts = Counter(card.name for card in cards)
    return "".join(f"{count} {name}\n" for name, count in counts.items())


def _short(card: Card) -> str:
    name = card.front.name.partition(",")[0]
    return name if "Legendary" in card.front.type_line else f"the {name}"


def _named(creatures: list[Card], name: str) -> Card:
    for card in creatures:
        if fold(name) in (fold(card.name), fold(card.front.name)):
            return card
    hint = did_you_mean(nearest(name, [card.name for card in creatures]))
    raise InputError(f'The deck has no creature called "{name}".{hint}')
