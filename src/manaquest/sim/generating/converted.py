"""An ordinary deck as an encounter. Its cards stay as they are, and only house rules move."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.engine.characteristics import printed
from manaquest.formats.encounter.content import EncounterFile
from manaquest.formats.encounter.dead_cards import why_dead
from manaquest.library.names import did_you_mean, fold, nearest
from manaquest.oracle import compile_card
from manaquest.sim.generating.judging import is_deathless, is_good_monster, threat
from manaquest.sim.generating.ladders import (
    PATIENCE,
    Draft,
    for_party,
    ladder_of,
    listed,
    menace_of,
)

MOST_CARDS: Final = 250
UNREAD: Final = "the autopilot cannot play text that was not understood"
FEWEST_ROOMS: Final = 3
_PATIENCES: Final = {PATIENCE + 2: -0.12, PATIENCE: 0.0}
"""With what each adds to the menace."""


class Conversion(NamedTuple):
    """`bosses` has the suggested one first. `dead` says why each card that is left out is."""

    title: str
    cards: list[Card]
    bosses: list[Card]
    dead: dict[Card, str]
    assisted: list[Card]


def convert(deck: Deck) -> Conversion:
    cards = [*deck.cards, *deck.commanders]
    if len(cards) > MOST_CARDS:
        most = f"and an encounter is made from at most {MOST_CARDS}"
        raise InputError(f"{deck.title} has {len(cards)} cards, {most}.")
    dead = {card: why for card in cards if (why := _why_left_out(card))}
    kept = [card for card in cards if card not in dead]
    bosses = _by_stature(dict.fromkeys(filter(_may_be_boss, kept)), deck.commanders)
    if not bosses:
        raise InputError(f"{deck.title} has no creature to be its boss, or to hold a room.")
    assisted = [card for card in bosses if not compile_card(card).automated]
    return Conversion(deck.title, kept, bosses, dead, assisted)


def converted_ladder(conversion: Conversion, players: int, boss_name: str = "") -> list[Draft]:
    boss = _named(conversion, boss_name) if boss_name else conversion.bosses[0]
    others = list(conversion.cards)
    others.remove(boss)
    cards = (boss, *others)
    remarks = tuple(f"Left out {card.name}: {why}." for card, why in conversion.dead.items())

    def draft(room_size: int, patience: int) -> Draft:
        file = EncounterFile(
            title=conversion.title,
            blurb=f"A deck turned into a dungeon, with {boss.front.name} at the bottom.",
            deck=listed(cards),
            boss=boss.name,
            room_size=for_party(room_size, players),
            patience=patience,
        )
        menace = menace_of(cards, room_size, players) + _PATIENCES[patience]
        return Draft(file, cards, menace, -(-len(cards) // room_size), remarks)

    largest = max(2, min(4 * players + 4, len(cards) // FEWEST_ROOMS))
    rungs = [draft(size, patience) for size in range(2, largest + 1) for patience in _PATIENCES]
    return ladder_of(rungs[1:])


def _why_left_out(card: Card) -> str | None:
    """A creature with unread text can still fight, and a land still springs a trap."""
    chars = printed(card)
    if compile_card(card).automated or "Land" in chars.types:
        return why_dead(card)
    return None if chars.is_creature and chars.toughness > 0 else UNREAD


def _may_be_boss(card: Card) -> bool:
    chars = printed(card)
    return chars.is_creature and "Land" not in chars.types


def _by_stature(creatures: Iterable[Card], commanders: Iterable[Card]) -> list[Card]:
    """A commander leads, and otherwise the greatest threat, with a leaning to legends."""

    def stature(card: Card) -> tuple[bool, bool, float]:
        chars = printed(card)
        leads = card in commanders and not is_deathless(card)
        return leads, is_good_monster(card), threat(card) + 2 * ("Legendary" in chars.supertypes)

    return sorted(creatures, key=stature, reverse=True)


def _named(conversion: Conversion, name: str) -> Card:
    for card in (*conversion.bosses, *conversion.dead):
        if fold(name) in (fold(card.name), fold(card.front.name)):
            if why := conversion.dead.get(card):
                raise InputError(f"{card.name} cannot be the boss: {why}.")
            return card
    hint = did_you_mean(nearest(name, [card.name for card in conversion.bosses]))
    raise InputError(f'The deck has no creature called "{name}".{hint}')
