"""C10, C15: what a league bot buys. A card is worth what it adds to the best deck of the pool."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import combinations
from math import ceil
from statistics import fmean
from typing import Final

from manaquest.bots.building.ratings import Rating
from manaquest.bots.league.building import ratings
from manaquest.cards.mana import COLORS
from manaquest.formats.cube_quest.league.shopping import BUNDLES, Offer, offers
from manaquest.formats.cube_quest.league.state import League

SPELLS: Final = 23
FILLER: Final = 1.5
"""The quality of what takes a place for which two colours have no spell: a splash, or a land."""
DUAL_LAND: Final = 0.5
CONTENDERS: Final = 3
WARE_PER_GOLD: Final = 0.9
"""What a hero or an emblem adds for each gold of its price, on the scale of a card's quality.
Bundles beat that until a pool has some 50 cards."""
PATIENCE: Final = {"shop": 0, "bundle": 1, "hero": 3, "emblem": 3}
"""The rounds for which it will save up."""


def purchase(seen: League, player: int) -> Offer | None:
    """The most for its gold. It saves up for a better bargain, unless the shop will not reopen."""
    buyer = seen.players[player]
    appraiser = Appraiser(ratings(seen, buyer.pool))
    rounds = _rounds_left(seen)

    def is_in_reach(offer: Offer) -> bool:
        return offer.price <= buyer.gold + _income(seen) * min(rounds, PATIENCE[offer.kind])

    def bargain(offer: Offer) -> tuple[float, int]:
        if offer.kind == "shop":
            worth = appraiser.gain(*ratings(seen, [offer.name]))
        elif offer.kind == "bundle":
            worth = appraiser.blind * min(offer.size, len(seen.stack))
        else:
            worth = WARE_PER_GOLD * offer.price
        return round(worth / offer.price, 6), offer.price

    best = max(filter(is_in_reach, offers(seen, player)), key=bargain, default=None)
    return best if best and best.price <= buyer.gold and bargain(best)[0] > 0 else None


class Appraiser:
    """Judges by the pool's likeliest pairs of colours, the best of which counts most."""

    def __init__(self, pool: Sequence[Rating]) -> None:
        decks = {pair: _best(pool, pair) for pair in map("".join, combinations(COLORS, 2))}
        pairs = nlargest(CONTENDERS, decks, key=lambda pair: sum(decks[pair]))
        lead = sum(decks[pairs[0]])
        weights = [2 ** ((sum(decks[pair]) - lead) / 2) for pair in pairs]
        self.plans = [
            (pair, decks[pair], weight / sum(weights))
            for pair, weight in zip(pairs, weights, strict=True)
        ]
        self.blind = max(0.01, fmean(map(self.gain, pool))) if pool else FILLER
        """What an unseen card adds, taking the pool as a sample of the stack."""

    def gain(self, card: Rating) -> float:
        return sum(weight * _gain(card, pair, deck[-1]) for pair, deck, weight in self.plans)


def _best(pool: Sequence[Rating], colors: str) -> list[float]:
    spells = (each.quality for each in pool if not each.is_land and each.castable_with(colors))
    return nlargest(SPELLS, [*spells, *[FILLER] * SPELLS])


def _gain(card: Rating, colors: str, weakest: float) -> float:
    if card.is_land:
        return DUAL_LAND * all(color in card.makes for color in colors)
    return max(0.0, card.quality - weakest) * card.castable_with(colors)


def _income(seen: League) -> int:
    """C7: in a round in which it wins half of its games."""
    return len(seen.players) - 1


def _rounds_left(seen: League) -> int:
    """The Shopping phases to come that it can count on, however fast the stack is bought."""
    cards_a_gold = max(size / price for size, price in BUNDLES.items())
    spare = len(seen.stack) / cards_a_gold - sum(each.gold for each in seen.players)
    rounds = max(0, ceil(spare / (_income(seen) * len(seen.players))))
    most = seen.settings.max_rounds
    return min(rounds, most - seen.round) if most else rounds
