"""Effects that order, repeat, guard and postpone other effects."""

from typing import Literal

from manaquest.cards.tree.events import When
from manaquest.cards.tree.node import Ability, Amount, Condition, Cost, Effect, Node, Selector
from manaquest.cards.tree.selectors import YOU


class Do(Effect, frozen=True):
    """In order. With no steps, nothing."""

    steps: tuple[Effect, ...] = ()


class If(Effect, frozen=True):
    """Targets in a branch that a paid cost rules out are not chosen (CR 702.33g)."""

    condition: Condition
    then: Effect
    otherwise: Effect | None = None


class May(Effect, frozen=True):
    """Offered only if it is possible. Sets `Done`, for a following "if you do"."""

    effect: Effect
    player: Selector = YOU
    once_each_turn: bool = False


class MayPay(Effect, frozen=True):
    """ "You may pay... If you do", and with only `otherwise`, "unless... pays". Sets `Done`."""

    costs: tuple[Cost, ...]
    then: Effect | None = None
    otherwise: Effect | None = None
    player: Selector = YOU


class ForEach(Effect, frozen=True):
    """Once for each, as `Current`; players go in turn order.

    Damage, and moves between zones, happen all at once when all choices are made (CR 101.4).
    """

    what: Selector
    effect: Effect


class Repeat(Effect, frozen=True):
    times: Amount
    effect: Effect


class Mode(Node, frozen=True):
    """`costs` are added to the spell's if it is chosen: spree (CR 702.172)."""

    text: str
    effect: Effect
    costs: tuple[Cost, ...] = ()


class Modal(Effect, frozen=True):
    """CR 700.2. At the root of an ability modes are chosen with its targets, else on resolution.

    Target slots are numbered across all the modes.
    """

    modes: tuple[Mode, ...]
    fewest: int = 1
    most: int = 1
    all_if: Condition | None = None
    """Entwine: all modes are chosen if this is true."""
    most_if: tuple[Condition, ...] = ()
    """If any is given, more than `fewest` modes may be chosen only while all are true."""
    repeats: bool = False
    """The same mode may be chosen more than once. Only at the root."""
    fresh: Literal["", "this turn", "ever"] = ""
    """ "Choose one that hasn't been chosen"."""


class Remember(Effect, frozen=True):
    """Names a selection for `Recalled`: "choose a creature", or `it` before something else is."""

    what: Selector
    name: str = "it"


class Later(Ability, frozen=True):
    """A delayed trigger (CR 603.7) or, with no events, a reflexive one: "when you do" (CR 603.12).

    It keeps what its maker remembered and targeted; its own targets take further slots.
    It fires once, unless `repeats`. With `this_turn` it ends with the turn.
    """

    when: tuple[When, ...]
    effect: Effect
    this_turn: bool = False
    repeats: bool = False
    until_your_next_turn: bool = False


class Schedule(Effect, frozen=True):
    trigger: Later


class FlipCoin(Effect, frozen=True):
    won: Effect | None = None
    lost: Effect | None = None


class Unread(Effect, frozen=True):
    """Text that was not understood. Its controller is reminded to carry it out by hand."""

    text: str


class RollDie(Effect, frozen=True):
    """CR 706. The result is `LastAmount`, and in `then` also `X`, which nothing overwrites."""

    sides: int
    then: Effect | None = None


class Announce(Effect, frozen=True):
    """Tells triggers that a keyword action such as `explore` was done, by a player or permanent."""

    word: str
    by: Selector = YOU


class WithX(Effect, frozen=True):
    """Works an amount out once, as `X` for an effect and the delayed triggers that it makes."""

    amount: Amount
    effect: Effect
