"""Continuous effects that replace or prevent events (CR 614, 615)."""

from manaquest.cards.tree.events import When
from manaquest.cards.tree.node import Amount, Effect, Selector
from manaquest.cards.tree.rules import Rule


class AsEnters(Rule, frozen=True):
    """CR 614.1c-d: done as an affected object enters, which is `InEvent()`.

    It serves "enters tapped" (`Tap`), "enters with counters" (`AddCounters`), "as this enters,
    choose..." and "enters as a copy" (`Apply` of `BecomeCopy`).
    """

    effect: Effect


class Replacement(Rule, frozen=True):
    """Acts on any event that matches; the selection that it is said to affect plays no part."""

    event: When


class Instead(Replacement, frozen=True):
    """The event does not happen, and `effect` does. `once` is "the next time"."""

    effect: Effect
    optional: bool = False
    once: bool = False


class Divert(Replacement, frozen=True):
    """A move goes to another zone: "if it would die, exile it instead".

    `then` follows, with the card as `InEvent()`. What is exiled is `Linked` to the rule's source.
    """

    to: str
    depth: int = 0
    optional: bool = False
    then: Effect | None = None


class ChangeAmount(Replacement, frozen=True):
    """ "Twice that much", "that many plus one": `amount` speaks of `EventAmount`."""

    amount: Amount


class Redirect(Replacement, frozen=True):
    """Damage is dealt to another instead. `amount`, `shield` and `once` are as for `Prevent`."""

    to: Selector
    amount: Amount | None = None
    shield: bool = False
    once: bool = False


class Prevent(Replacement, frozen=True):
    """Prevents `amount` of each damage event, or with None all of it.

    With `shield`, `amount` is "the next N" in all; `once` is "the next time". `then` follows, with
    the damage prevented as `EventAmount`.
    """

    amount: Amount | None = None
    shield: bool = False
    once: bool = False
    then: Effect | None = None
