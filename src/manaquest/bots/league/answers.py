"""How much better or worse a card is against one rival."""

from collections.abc import Iterator, Sequence
from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.card import Card, Face
from manaquest.cards.zones import Zone
from manaquest.engine.characteristics import Characteristics, printed

DEAD: Final = -2.0
"""A spell that has no target in the rival's deck."""
APT: Final = 3.0
"""A narrow answer, against a deck of which a `FULL_SHARE` is what it answers."""
FULL_SHARE: Final = 0.3
_PLAIN: Final = Card.of(Face("Creature", "Creature", "{3}", power="3", toughness="3"))


def edge_against(card: Card, shown: Sequence[Card]) -> float:
    """It is 0 for a card that asks nothing of the other deck, or only that it has creatures."""
    theirs = [chars for chars in map(printed, shown) if "Land" not in chars.types]
    own = printed(card)
    hated = list(_hated(own))
    narrow = [each for each in hated if _fits(each, printed(_PLAIN)) is False]
    if not narrow or not theirs:
        return 0.0
    answered = sum(any(_fits(each, chars) is not False for each in narrow) for chars in theirs)
    has_other_uses = own.is_creature or len(narrow) < len(hated)
    worst, best = (0.0, APT / 3) if has_other_uses else (DEAD, APT)
    return worst + (best - worst) * min(1.0, answered / len(theirs) / FULL_SHARE)


def _hated(card: Characteristics) -> Iterator[t.Filter]:
    """What it destroys, exiles, damages or counters, and what it has protection from."""
    for node in (node for ability in card.abilities.listed for node in t.walk(ability)):
        match node:
            case t.Protection(from_=hated):
                yield hated
            case t.Destroy(whom) | t.Move(whom, Zone.EXILE) | t.CounterSpell(whom):
                yield from _among(whom)
            case t.DealDamage(to=whom):
                yield from _among(whom)


def _among(whom: t.Selector) -> Iterator[t.Filter]:
    groups = (node for node in t.walk(whom, stop_at=(t.Filter,)) if isinstance(node, t.Each))
    return (each.filter for each in groups if each.zone in (Zone.BATTLEFIELD, Zone.STACK))


def _fits(filter: t.Filter, chars: Characteristics) -> bool | None:
    """None where it depends on the game, as for "tapped"."""
    match filter:
        case t.And(parts) | t.Or(parts):
            settles = isinstance(filter, t.Or)
            fits = [_fits(part, chars) for part in parts]
            return settles if settles in fits else None if None in fits else not settles
        case t.Not(part):
            fit = _fits(part, chars)
            return None if fit is None else not fit
        case t.OfType(word):
            return word in chars.types
        case t.OfSubtype(word):
            return word in chars.subtypes
        case t.OfColor(letter):
            return letter in chars.colors
        case t.HasKeyword(word):
            return chars.has(word)
    return None
