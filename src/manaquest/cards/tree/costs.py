"""Costs (CR 118)."""

from manaquest.cards.mana import ManaCost
from manaquest.cards.tree.node import Amount, Cost, Effect, Selector


class PayMana(Cost, frozen=True):
    """`times` is for "{1} for each...". On resolution, X is the spell's own if it has one."""

    mana: ManaCost
    times: Amount = 1


class TapSymbol(Cost, frozen=True):
    """{T}, which summoning sickness forbids."""


class UntapSymbol(Cost, frozen=True):
    """{Q}."""


class PayLife(Cost, frozen=True):
    amount: Amount


class Loyalty(Cost, frozen=True):
    """CR 606. A change of `Product((-1, X()))` is a minus X."""

    change: Amount


class Perform(Cost, frozen=True):
    """An instruction that must be possible in full.

    It is one of Sacrifice, Discard, Move, Tap, Untap, AddCounters, RemoveCounters, Mill and Reveal.
    """

    effect: Effect
    text: str = ""


class EitherCost(Cost, frozen=True):
    """ "Sacrifice a creature or pay {3}"."""

    options: tuple[Cost, ...]


class TapPower(Cost, frozen=True):
    """CR 702.122a: tap any number of these, with total power of at least `power`."""

    among: Selector
    power: int


class PayOrTap(Cost, frozen=True):
    """Waterbend (CR 701.67): generic mana, for each of which one of these may be tapped instead."""

    amount: Amount
    among: Selector


class ExileTotal(Cost, frozen=True):
    """Collect evidence (CR 701.59): exile any of these, with at least this total mana value."""

    among: Selector
    mana_value: int
