"""Whom a selector is likely to reach in an average game, and how many of them."""

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone


def harmed(whom: t.Selector) -> float:
    """How many opponents or creatures of theirs a harmful effect hits; below 0 if it hits you."""
    if _is_yours(whom):
        return -1 if whom in (t.THIS, t.YOU) else -0.4
    if whom == t.Players("all"):
        return 0.1
    reach = _reach(whom)
    return reach if _is_theirs(whom) or not isinstance(whom, t.Each) else 0.35 * reach


def helped(whom: t.Selector) -> float:
    if _is_theirs(whom) or isinstance(whom, t.ControllerOf):
        return -0.6
    if whom == t.Players("all") or (isinstance(whom, t.Each) and not _is_yours(whom)):
        return 0.3
    return _reach(whom)


def _reach(whom: t.Selector) -> float:
    """One for any one creature or player: less for a narrow choice, and more for several."""
    match whom:
        case t.Target(among, most=most) | t.Choice(among, most=most):
            return _breadth(among) * (1 if most == 1 else 1.5)
        case t.Each():
            return 2.2 * _breadth(whom)
        case t.Both(parts):
            return max(map(_reach, parts), default=0)
        case t.Recalled() | t.InEvent() | t.Targeted():
            return 0.5
    return 1


def _breadth(among: t.Selector) -> float:
    if isinstance(among, t.Both):
        return max(map(_breadth, among.parts), default=0)
    return _share(among.filter) if isinstance(among, t.Each) else 1


def _share(filter: t.Filter) -> float:
    """The share of the permanents that matter which a filter lets through."""
    match filter:
        case t.And(parts):
            share = 1.0
            for part in parts:
                share *= _share(part)
            return share
        case t.Or(parts):
            return min(1, sum(map(_share, parts)))
        case t.OfType(word):
            return 1 if word == "Creature" else 0.2
        case t.ControlledBy() | t.OwnedBy():
            return 1
        case t.Not():
            return 0.92
        case t.Is("permanent" | "card" | "spell"):
            return 1
        case t.Is():
            return 0.75
        case t.Measures():
            return 0.65
    return 0.35


def _is_yours(whom: t.Selector) -> bool:
    return whom in (t.THIS, t.YOU, t.Players("team")) or t.ControlledBy(t.YOU) in _parts(whom)


def _is_theirs(whom: t.Selector) -> bool:
    parts = _parts(whom)
    return t.Players("opponents") in parts or t.Not(t.ControlledBy(t.YOU)) in t.walk(whom)


def _parts(whom: t.Selector) -> list[t.Node]:
    return list(t.walk(whom, stop_at=(t.Not, t.Quantity)))


def names_objects(whom: t.Selector) -> bool:
    return any(isinstance(node, t.Each | t.Host) for node in _parts(whom))


def is_on_battlefield(whom: t.Selector) -> bool:
    return any(isinstance(n, t.Each) and n.zone == Zone.BATTLEFIELD for n in _parts(whom))


def number(amount: t.Amount | None) -> int:
    """An amount that depends on the game is taken as a modest one, of the right sign."""
    if amount is None or isinstance(amount, int):
        return max(-12, min(12, amount or 0))
    is_negative = isinstance(amount, t.Product) and any(number(p) < 0 for p in amount.parts)
    return -2 if is_negative else 2
