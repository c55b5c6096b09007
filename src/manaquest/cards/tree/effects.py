"""One-shot effects (CR 610, 701).

Where an instruction has a `player` and a `what`, `what` is read once for each of those players as
`Current`, and then all act together. So "each opponent sacrifices a creature" is
`Sacrifice(Choice(<creatures Current controls>, chooser=Current()), Players("opponents"))`.
"""

from typing import Literal

from manaquest.cards.tree.node import Ability, Amount, Effect, Filter, Modification, Selector
from manaquest.cards.tree.selectors import THIS, YOU, Target
from manaquest.cards.zones import Zone


class DealDamage(Effect, frozen=True):
    """With several sources, or with `Current` in `amount`, `Current` is each source in turn."""

    amount: Amount
    to: Selector
    source: Selector = THIS
    unpreventable: bool = False
    excess_to: Selector | None = None
    """Who is dealt what is beyond lethal, instead (CR 120.4a)."""
    at_once: bool = False
    """With the damage of the step before: "...and 2 damage to you" (CR 608.2f)."""


class DivideDamage(Effect, frozen=True):
    """Divided as the targets are chosen (CR 601.2d)."""

    amount: Amount
    among: Target
    source: Selector = THIS


class Fight(Effect, frozen=True):
    first: Selector
    second: Selector


class GainLife(Effect, frozen=True):
    amount: Amount
    player: Selector = YOU


class LoseLife(Effect, frozen=True):
    amount: Amount
    player: Selector = YOU


class SetLife(Effect, frozen=True):
    amount: Amount
    player: Selector = YOU


class WinGame(Effect, frozen=True):
    player: Selector = YOU


class LoseGame(Effect, frozen=True):
    player: Selector = YOU


class Draw(Effect, frozen=True):
    count: Amount = 1
    player: Selector = YOU


class Discard(Effect, frozen=True):
    what: Selector
    player: Selector = YOU


class Mill(Effect, frozen=True):
    count: Amount
    player: Selector = YOU


class Scry(Effect, frozen=True):
    count: Amount
    player: Selector = YOU


class Surveil(Effect, frozen=True):
    count: Amount


class Shuffle(Effect, frozen=True):
    player: Selector = YOU


class Search(Effect, frozen=True):
    """Finds cards, as `Recalled()`; moving them and shuffling are further instructions.

    `library` is whose, if not the searcher's own. A `most` of None is any number. `may_fail` is
    false only for a search with no stated quality, which must find what it can (CR 701.23).
    """

    filter: Filter
    most: Amount | None = 1
    player: Selector = YOU
    library: Selector | None = None
    may_fail: bool = True
    zones: tuple[str, ...] = (Zone.LIBRARY,)


class Reveal(Effect, frozen=True):
    """Sets `Seen` and `Recalled()`."""

    what: Selector


class LookAt(Effect, frozen=True):
    """Sets `Seen` and `Recalled()`."""

    what: Selector
    player: Selector = YOU


class Destroy(Effect, frozen=True):
    what: Selector
    regenerable: bool = True


class Sacrifice(Effect, frozen=True):
    """A player sacrifices only what they control."""

    what: Selector
    player: Selector = YOU


class Move(Effect, frozen=True):
    """Exile, return, put. The battlefield takes it under `controller`, or its owner with None.

    In a library, `depth` 0 is the top and -1 the bottom. Several cards are put in an order of
    their owner's choosing, unless `at_random`. `counters` names one kind for each counter.
    """

    what: Selector
    to: str = Zone.EXILE
    controller: Selector | None = None
    tapped: bool = False
    attacking: bool = False
    transformed: bool = False
    counters: tuple[str, ...] = ()
    depth: int = 0
    at_random: bool = False
    face_down: tuple[Ability, ...] | None = None
    """The abilities that it has as a face-down permanent (CR 708), or as a card in exile none."""
    as_: tuple[Modification, ...] = ()
    """CR 611.2e: what it is from the moment that it enters: "it's a black Zombie in addition"."""
    attached_to: Selector | None = None
    in_place_of: Selector | None = None
    """CR 702.49c: it is attacking what this last attacked."""
    ordered_by: Selector | None = None
    """Who is told to put them "in any order", in place of their owner."""


class ExileWhileHere(Effect, frozen=True):
    """CR 610.3: "exile... until this leaves the battlefield"."""

    what: Selector


class Tap(Effect, frozen=True):
    what: Selector


class Untap(Effect, frozen=True):
    what: Selector


class Attach(Effect, frozen=True):
    what: Selector
    to: Selector


class Regenerate(Effect, frozen=True):
    what: Selector


class Transform(Effect, frozen=True):
    what: Selector


class RemoveFromCombat(Effect, frozen=True):
    what: Selector


class CounterSpell(Effect, frozen=True):
    """Counters spells or abilities. `to` is where a countered spell goes."""

    what: Selector
    to: str = Zone.GRAVEYARD


class ChooseWord(Effect, frozen=True):
    """For `OfChosen` and `ChosenPlayer`. A permanent keeps the last choice made for it."""

    kind: Literal["color", "creature type", "basic land type", "card type", "player", "opponent"]
    other_than: str = ""
    """A colour's letter, or a creature type."""


class ExtraTurn(Effect, frozen=True):
    player: Selector = YOU


class ExtraPhases(Effect, frozen=True):
    """CR 500.8: these steps are added after the current phase."""

    steps: tuple[str, ...]


class Designate(Effect, frozen=True):
    """Marks objects or players (CR 701.37b, 702.131c). A mark `for_the_turn` ends with it."""

    what: Selector
    word: str
    for_the_turn: bool = False


class BecomeMonarch(Effect, frozen=True):
    """CR 725."""

    player: Selector = YOU


class TurnFaceUp(Effect, frozen=True):
    what: Selector


class RevealUntil(Effect, frozen=True):
    """Reveals, or exiles, from the top until `count` cards fit.

    All of them are `Seen`, and those that fit are `Recalled()`.
    """

    filter: Filter
    count: Amount = 1
    player: Selector = YOU
    exile: bool = False
