"""One-shot effects on counters (CR 122)."""

from manaquest.cards.tree.node import Amount, Effect, Selector
from manaquest.cards.tree.selectors import YOU, Target


class AddCounters(Effect, frozen=True):
    """On objects or players: `+1/+1`, `loyalty`, `poison`, `energy`, `flying`."""

    what: Selector
    kind: str
    count: Amount = 1
    by: Selector = YOU
    """Who puts them there."""


class DistributeCounters(Effect, frozen=True):
    among: Target
    kind: str
    count: Amount


class RemoveCounters(Effect, frozen=True):
    """A count of None is all of them. With an empty kind, they are of any kinds that you choose."""

    what: Selector
    kind: str
    count: Amount | None = 1


class Proliferate(Effect, frozen=True):
    """CR 701.34."""


class CopyCounters(Effect, frozen=True):
    """Puts on each of `to` what `of` has or last had; with `moving`, takes them off it (CR 122.5).

    An empty kind is every kind, and a count of None all of them. `fewer` is "any number".
    """

    of: Selector
    to: Selector
    kind: str = ""
    count: Amount | None = None
    moving: bool = False
    fewer: bool = False
