"""Selectors: which objects and players a sentence speaks of."""

from typing import Final, Literal

from manaquest.cards.tree.node import Amount, Filter, Selector
from manaquest.cards.zones import Zone


class This(Selector, frozen=True):
    """The object that has the ability."""


class You(Selector, frozen=True):
    """The controller of the spell or ability."""


THIS: Final = This()
YOU: Final = You()


class Players(Selector, frozen=True):
    """Those still in the game. `team` is you and your teammates; `active` have the turn.

    `defending` is the player whom this attacker, or the attacker in the triggering event, attacks.
    """

    which: Literal["all", "opponents", "team", "active", "defending"] = "all"


class Each(Selector, frozen=True):
    """Every object in a zone that fits. In an event pattern, a zone of None is anywhere.

    The stack holds abilities too: spells are `Each(Is("spell"), Zone.STACK)`.
    """

    filter: Filter
    zone: str | None = Zone.BATTLEFIELD


class Both(Selector, frozen=True):
    """All that any of the parts select. "Any target" is among creatures, planeswalkers, players."""

    parts: tuple[Selector, ...]


class Where(Selector, frozen=True):
    """Those of a selection that fit."""

    among: Selector
    filter: Filter


class Target(Selector, frozen=True):
    """One use of the word "target" (CR 115). Slots are numbered from 0 within an ability.

    `most` of None is any number. `among` may speak of earlier slots: "another target creature".
    """

    among: Selector
    slot: int = 0
    fewest: Amount = 1
    most: Amount | None = 1
    same_owner: bool = False
    """ "From a single graveyard"."""
    per_controller: bool = False
    """The numbers hold for each player: "for each opponent, up to one target... they control"."""


class Targeted(Selector, frozen=True):
    """What an earlier `Target` chose: "that creature"."""

    slot: int = 0


class Choice(Selector, frozen=True):
    """Picked on resolution or as a cost, without targeting; as many as there are, if too few."""

    among: Selector
    fewest: Amount = 1
    most: Amount | None = 1
    chooser: Selector = YOU
    at_random: bool = False


class Host(Selector, frozen=True):
    """What this is attached to: "enchanted creature", "equipped creature", "enchanted player"."""


class InEvent(Selector, frozen=True):
    """One part of the event that triggered this, or that is being replaced. See `EventKind`."""

    role: Literal["subject", "other", "player"] = "subject"


class Recalled(Selector, frozen=True):
    """What this resolution remembered.

    `it` is whatever the last instruction that handles objects moved, made, found or affected.
    `paid` is what costs sacrificed, discarded, exiled or tapped. `Remember` sets other names.
    """

    name: str = "it"


class Seen(Selector, frozen=True):
    """The cards last looked at or revealed that have not moved since: "among them", "the rest"."""


class Current(Selector, frozen=True):
    """The one whose turn it is in a `ForEach`, or in an instruction given to several players.

    In a continuous effect's amounts, it is the object being affected.
    """


class ControllerOf(Selector, frozen=True):
    """A player counts as their own controller: "that player or that planeswalker's controller"."""

    what: Selector


class OwnerOf(Selector, frozen=True):
    what: Selector


class TopCards(Selector, frozen=True):
    """The top of each selected player's library."""

    count: Amount = 1
    player: Selector = YOU


class Linked(Selector, frozen=True):
    """CR 607.2a: the cards in exile that this object's abilities put there."""


class Partner(Selector, frozen=True):
    """The creature that this is paired with (CR 702.95)."""


class ChosenPlayer(Selector, frozen=True):
    """Whom `ChooseWord` chose, in this resolution or else for this object."""
