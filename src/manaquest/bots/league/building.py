"""A league bot's deck: rebuilt after shopping, filled after an ante, and sideboarded."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from manaquest.bots.building import build_deck
from manaquest.bots.building.lands import BASIC_LAND_OF
from manaquest.bots.building.ratings import Rating, rate
from manaquest.bots.league.answers import edge_against
from manaquest.cards.card import Card
from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLORS
from manaquest.formats.cube_quest.league.state import BASICS, DECK_SIZE, League, Names, without
from manaquest.library.library import Library

FEWEST_LANDS: Final = 15
ENOUGH_SOURCES: Final = 3
"""Of a colour, for a card of it to be worth adding to a deck."""
WORTH_A_SWAP: Final = 0.3


def rebuilt(library: Library, seen: League, player: int) -> Names:
    return best_deck(library, tuple(seen.cards[name] for name in sorted(seen.players[player].pool)))


@lru_cache(maxsize=64)
def best_deck(library: Library, pool: tuple[Card, ...]) -> Names:
    try:
        return tuple(card.name for card in build_deck(library, pool, DECK_SIZE).cards)
    except InputError:  # The pool has no spell left.
        return BASICS * (DECK_SIZE // len(BASICS))


def filled(library: Library, seen: League, player: int) -> Names:
    """C6: the best spells that the lands can cast, or else the land that is most wanted."""
    if seen.phase == "showdown":
        return rebuilt(library, seen, player)
    owner = seen.players[player]
    deck = owner.deck
    while len(deck) < DECK_SIZE:
        held = ratings(seen, deck)
        spells = _castable(ratings(seen, without(owner.pool, deck)), held)
        if spells and sum(each.is_land for each in held) >= FEWEST_LANDS:
            deck += (max(spells, key=lambda each: each.quality).card.name,)
        else:
            deck += (_scarcest_land(held),)
    return deck


def sideboarded(library: Library, seen: League, player: int) -> Names:
    """C14: its best deck, with answers to what this rival has shown in place of idle cards."""
    deck = rebuilt(library, seen, player)
    rival = next(bout for bout in seen.open_bouts if player in bout.players).rival_of(player)
    games = (bout for bout in seen.bouts if bout.shown and {*bout.players} == {player, rival})
    shown = [seen.cards[name] for bout in games for name in bout.shown[bout.players.index(rival)]]
    if not shown:
        return deck

    def worth(spell: Rating) -> float:
        return spell.quality + edge_against(spell.card, shown)

    held = ratings(seen, deck)
    spare = _castable(ratings(seen, without(seen.players[player].pool, deck)), held)
    leaving = sorted((each for each in held if not each.is_land), key=worth)
    for out, into in zip(leaving, sorted(spare, key=worth, reverse=True), strict=False):
        # The builder had its reasons, such as the curve, so only this rival is a reason to swap.
        edge = (worth(into) - into.quality) - (worth(out) - out.quality)
        if min(edge, worth(into) - worth(out)) > WORTH_A_SWAP:
            deck = (*without(deck, [out.card.name]), into.card.name)
    return deck


def ratings(seen: League, names: Sequence[str]) -> list[Rating]:
    return [rate(seen.cards[name]) for name in names]


def _sources(deck: Sequence[Rating]) -> Counter[str]:
    return Counter(color for each in deck if each.is_land for color in each.makes)


def _castable(spare: Sequence[Rating], deck: Sequence[Rating]) -> list[Rating]:
    colors = "".join(color for color, count in _sources(deck).items() if count >= ENOUGH_SOURCES)
    return [e for e in spare if not e.is_land and e.quality > 0 and e.castable_with(colors)]


def _scarcest_land(deck: Sequence[Rating]) -> str:
    sources = _sources(deck)
    pips = Counter(color for each in deck for pip in each.pips for color in pip)
    return BASIC_LAND_OF[max(COLORS, key=lambda color: pips[color] / (1 + sources[color]))]
