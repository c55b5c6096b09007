"""Picks a deck from a pool: it drafts in each pair of colours, then adds more while they pay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Final

from manaquest.bots.building.drafting import Draft, Drafter
from manaquest.bots.building.lands import (
    BASIC_LAND_OF,
    split_basics,
)
from manaquest.bots.building.ratings import Rating, rate
from manaquest.cards.card import Card, Deck
from manaquest.cards.errors import InputError
from manaquest.cards.mana import COLORS
from manaquest.library.entries import in_color_order
from manaquest.library.legality import is_free_land, most_copies
from manaquest.library.library import Library

LARGEST_DECK: Final = 250
_FAMILIAR: Final = 0.25
_WORTH_A_COLOR: Final = 0.025
"""What one more colour must add to a draft, for each card of the deck."""
_WIDENED: Final = 2
"""How many of the best drafts are tried with one more colour."""


def build_deck(
    library: Library,
    pool: Iterable[Card],
    size: int,
    *,
    start: Deck | None = None,
    keep: Iterable[Card] = (),
    colors: str = "",
    copies: int | None = None,
) -> Deck:
    """A deck of `size` cards from a pool, which has an entry for each copy, and free basic lands.

    A deck to `start` from keeps its title, its commanders and their colours, and its cards unless
    the pool has better; only those of its cards that are in the pool are used. Cards to `keep` go
    in whatever they are. `copies` limits each name. One pool gives one deck, in any order.
    """
    kept = [rate(card) for card in keep if not is_free_land(card)]
    if not max(1, len(kept)) <= size <= LARGEST_DECK:
        least = max(1, len(kept))
        raise InputError(f"A deck can be built of {least} to {LARGEST_DECK} cards, not {size}.")
    if set(colors.upper()) - set(COLORS):
        raise InputError(f'"{colors}" are no colours. Use the letters W, U, B, R and G.')
    start = start or Deck("", ())
    offered, allowed = Counter(pool), COLORS
    if start.commanders:
        allowed = _identity(library, start.commanders)
        fitting = [c for c in offered if set(_identity(library, [c])) <= set(allowed)]
        offered = Counter({card: offered[card] for card in fitting if card not in start.commanders})
    ratings = _ratings(offered, kept, start, copies)
    drafter = Drafter(ratings, kept, size)
    leaders = [rate(card) for card in start.commanders]
    if colors:
        best = drafter.draft(in_color_order(colors.upper()))
    else:
        best = _best_draft(drafter, allowed, kept + leaders)
    if not best.spells:
        raise InputError("The pool has no spells to build with. Add cards, or allow more colours.")
    count = size - len(best.spells) - len(best.lands)
    # A commander is always at hand, so its colours weigh as several cards'.
    split = split_basics(best.spells + leaders * 4, best.lands, count, best.colors)
    spells = sorted(best.spells, key=lambda r: (not r.is_creature, r.mana_value, r.card.name))
    cards = [rating.card for rating in spells + best.lands]
    for color, lands in split.items():
        basic = BASIC_LAND_OF[color] if allowed else "Wastes"
        cards += [library.find(basic) or library.card(BASIC_LAND_OF[color])] * lands
    return Deck(start.title, tuple(cards), (), start.commanders)


def _identity(library: Library, cards: Iterable[Card]) -> str:
    return in_color_order("".join(library.entry_of(card).color_identity for card in cards))


def _ratings(
    pool: Counter[Card], kept: Sequence[Rating], start: Deck, limit: int | None
) -> list[Rating]:
    """A rating for each copy that may be added, best first."""
    familiar, taken = Counter(start.cards), Counter(rating.card for rating in kept)
    ratings = []
    for card, copies in pool.items():
        if not is_free_land(card):
            rating = rate(card)
            # A second copy of a legend is often stuck in hand.
            fading = 0.4 if "Legendary" in card.front.type_line else 0.03
            for copy in range(taken[card], min(copies, most_copies(card, limit) or LARGEST_DECK)):
                change = _FAMILIAR * (copy < familiar[card]) - fading * copy
                ratings.append(rating._replace(quality=rating.quality + change))
    return sorted(ratings, key=lambda rating: (-rating.quality, rating.card.name))


def _best_draft(drafter: Drafter, allowed: str, kept: Sequence[Rating]) -> Draft:
    drafts = _ranked(map(drafter.draft, _narrow_color_sets(allowed, kept)))
    margin = _WORTH_A_COLOR * drafter.size
    while True:
        wider = _ranked(
            drafter.draft(in_color_order(draft.colors + splash), splash)
            for draft in drafts[:_WIDENED]
            for splash in allowed
            if splash not in draft.colors
        )
        if not wider or (drafts[0].spells and wider[0].score <= drafts[0].score + margin):
            return drafts[0]
        drafts = wider


def _ranked(drafts: Iterable[Draft]) -> list[Draft]:
    return sorted(drafts, key=lambda draft: -draft.score)


def _narrow_color_sets(allowed: str, kept: Sequence[Rating]) -> list[str]:
    """Of one colour or two, or as few more as the cards that must be played need."""
    sets = ["".join(each) for n in range(1, 6) for each in combinations(allowed, n)]
    fitting = [each for each in sets if all(rating.castable_with(each) for rating in kept)]
    return [each for each in fitting if len(each) <= max(2, len(fitting[0]))] or [allowed]
