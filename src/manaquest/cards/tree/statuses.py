"""One-shot effects that change what a permanent, a spell or the game itself stands as."""

from typing import Literal

from manaquest.cards.tree.node import Effect, Selector
from manaquest.cards.tree.selectors import YOU


class Flip(Effect, frozen=True):
    """CR 710."""

    what: Selector


class PhaseOut(Effect, frozen=True):
    """CR 702.26."""

    what: Selector


class Pair(Effect, frozen=True):
    """CR 702.95c: only two unpaired creatures that you control are paired."""

    first: Selector
    second: Selector


class Unattach(Effect, frozen=True):
    what: Selector


class RemoveDamage(Effect, frozen=True):
    what: Selector


class ExchangeControl(Effect, frozen=True):
    """CR 701.12: of a selection of just two permanents. Sets `Done`."""

    what: Selector


class ChangeTargets(Effect, frozen=True):
    """CR 115.7. Unless it is `optional`, each target changes if it can: to `to`, if given."""

    what: Selector
    optional: bool = False
    to: Selector | None = None


class SetDaylight(Effect, frozen=True):
    """CR 731.1."""

    word: Literal["day", "night"]


class TurnFaceDown(Effect, frozen=True):
    """CR 708.2a. A double-faced permanent stays as it is (CR 712.16)."""

    what: Selector


class ChangeSpeed(Effect, frozen=True):
    """CR 702.179."""

    change: int = 1
    player: Selector = YOU


class BecomeBlocked(Effect, frozen=True):
    """CR 509.1h."""

    what: Selector


class ExchangeLife(Effect, frozen=True):
    """CR 701.12c: of a selection of just two players. `LastAmount` is the difference."""

    players: Selector


class EndTurn(Effect, frozen=True):
    """CR 724.1."""
