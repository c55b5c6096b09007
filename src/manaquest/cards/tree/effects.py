"""One-shot effects (CR 610, 701).

Where an instruction has a `player` and a `what`, `what` is read once for each of those players as
`Current`, and then all act together. So "each opponent sacrifices a creature" is
`Sacrifice(Choice(<creatures Current controls>, chooser=Current()), Players("opponents"))`.
"""

from typing import Literal

from manaquest.cards.tree.abilities import AlternativeCost
from manaquest.cards.tree.node import Ability, Amount, Effect, Filter, Modification, Node, Selector
from manaquest.cards.tree.selectors import THIS, YOU, Target
from manaquest.cards.zones import Zone


class DealDamage(Effect, frozen=True):
    """With several sources, or with `Current` in `amount`, `Current` is each source in turn."""

    amount: Amount
    to: Selector
    source: Selector = THIS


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


class Token(Node, frozen=True):
    """CR 111.3. With no name, it is called after its subtypes. `colors` is letters of WUBRG."""

    types: tuple[str, ...]
    subtypes: tuple[str, ...] = ()
    colors: str = ""
    power: Amount | None = None
    toughness: Amount | None = None
    abilities: tuple[Ability, ...] = ()
    name: str = ""
    supertypes: tuple[str, ...] = ()


class TokenCopy(Node, frozen=True):
    """A copy of each of a selection, "except" for its `changes` (CR 707.9)."""

    of: Selector
    changes: tuple[Modification, ...] = ()


class CreateToken(Effect, frozen=True):
    token: Token | TokenCopy
    count: Amount = 1
    player: Selector = YOU
    tapped: bool = False
    attacking: bool = False


class CreateEmblem(Effect, frozen=True):
    abilities: tuple[Ability, ...]
    player: Selector = YOU


class CounterSpell(Effect, frozen=True):
    """Counters spells or abilities. `to` is where a countered spell goes."""

    what: Selector
    to: str = Zone.GRAVEYARD


class CopySpell(Effect, frozen=True):
    what: Selector
    count: Amount = 1
    new_targets: bool = False


class CastNow(Effect, frozen=True):
    """CR 608.2g: you cast it during this resolution, if you can. Sets `Done`."""

    what: Selector
    free: bool = True
    for_: AlternativeCost | None = None
    copy: bool = False
    """CR 707.12: a copy is cast, and the card stays where it is."""
    only: Filter | None = None
    """What the resulting spell must fit, as for cascade (CR 702.85a)."""


class AddMana(Effect, frozen=True):
    """One of `options`, `times` over. "{R} or {G}" is `("R", "G")` and "{C}{C}" is `("CC",)`.

    With no options it is the colour chosen for this object. `mixed` picks anew each time: "in any
    combination". `only_for` limits the mana to spells, or to abilities of objects, that fit.

    With `like`, only those options are open that fit one of a selection, `by` its colours, by what
    it could produce (CR 106.7), or by what it just produced.
    """

    options: tuple[str, ...]
    times: Amount = 1
    mixed: bool = False
    player: Selector = YOU
    only_for: Filter | None = None
    like: Selector | None = None
    by: Literal["color", "could produce", "produced"] = "could produce"


class ChooseWord(Effect, frozen=True):
    """For `OfChosen` and `ChosenPlayer`. Made as this object enters, the choice stays with it."""

    kind: Literal["color", "creature type", "basic land type", "card type", "player", "opponent"]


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
