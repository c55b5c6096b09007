"""How much better or worse a card is against one rival."""

from collections.abc import Iterator, Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Card
from manaquest.engine.characteristics import Characteristics, printed

DEAD: Final = -2.0
"""A spell that has no target in the rival's deck."""
APT: Final = 3.0
"""A narrow answer, against a deck that is full of what it answers."""
FULL_SHARE: Final = 0.3


def edge_against(card: Card, shown: Sequence[Card]) -> float:
    """It is 0 for a card that asks nothing of the other deck, or only that it has creatures."""
    theirs = [chars for chars in map(printed, shown) if "Land" not in chars.types]
    own, wanted = printed(card), [each for each in _hated(card) if _is_narrow(each)]
    if not wanted or not theirs:
        return 0.0
    share = sum(any(_fits(each, chars) for each in wanted) for chars in theirs) / len(theirs)
    floor = 0.0 if own.is_creature or len(wanted) < len([*_hated(card)]) else DEAD
    top = APT / 3 if own.is_creature else APT
    return floor + (top - floor) * min(1.0, share / FULL_SHARE)


def _hated(card: Card) -> Iterator[t.Filter]:
    """What it destroys, exiles, damages or counters, and what it has protection from."""
    return iter(())


def _is_narrow(filter: t.Filter) -> bool:
    return False


def _fits(filter: t.Filter, chars: Characteristics) -> bool:
    return False
