"""Signs that a resolved instruction is not what its text means."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle.building import contains
from manaquest.oracle.clauses.durations import is_open_ended
from manaquest.oracle.references.discourse import Mention, Unsure
from manaquest.oracle.references.nouns import ANY_NOUN

_ON_PERMANENTS: Final = (t.Destroy, t.Sacrifice, t.Tap, t.Untap, t.Regenerate, t.Attach)


def check_sense(node: t.Effect, what: Mention | None) -> None:
    """A pronoun that makes nonsense was taken for the wrong thing."""
    resizes = isinstance(node, t.Apply) and contains(node.changes, t.Boost)
    if resizes and isinstance(node, t.Apply) and node.until == "forever" and not node.while_:
        raise Unsure("a change of size has lost its duration")
    if is_open_ended(node) and permits(node):
        raise Unsure("a permission has lost its duration")
    if is_open_ended(node) and t.Cant("be_regenerated") in t.walk(node, (t.Ability,)):
        raise Unsure("that belongs to the destruction before it")
    marked = isinstance(node, t.Apply) and contains(node.while_, t.HasCounter)
    if marked and what and what.plural:
        raise Unsure("it would last for each as long as for any")
    if isinstance(node, t.Unattach) and what and "creature" in what.nouns and node.what != t.THIS:
        raise Unsure("a creature is attached to nothing")
    if isinstance(node, t.Sacrifice) and what and "player" in what.nouns:
        raise Unsure("that might be a player")
    if isinstance(node, t.AddCounters) and what and "spell" in what.nouns and not what.gone:
        raise Unsure("a spell takes no counters")
    grants = isinstance(node, t.Apply) and contains(node.changes, t.Grant)
    needs_permanent = resizes or grants or isinstance(node, _ON_PERMANENTS)
    if needs_permanent and what and not what.nouns & {"permanent", "player", ANY_NOUN}:
        raise Unsure("that is no permanent")


def permits(node: t.Effect) -> bool:
    return isinstance(node, t.Apply) and any(
        isinstance(change, t.CastFor)
        or getattr(change, "deed", "") in ("play", "play_free", "cast")
        for change in node.changes
    )


def might_change(node: t.Effect, amount: t.Amount) -> bool:
    """Whether an amount could come out differently after this instruction."""
    parts = list(t.walk(amount)) if isinstance(amount, t.Node) else []
    stats = {part.stat for part in parts if isinstance(part, t.StatOf)}
    if contains(amount, t.Recalled) and isinstance(node, t.GainLife | t.LoseLife):
        return "life" in stats
    if contains(amount, t.LastAmount, t.Happened, t.Recalled):
        return True
    if isinstance(node, t.GainLife | t.LoseLife | t.DealDamage):
        return "life" in stats
    if isinstance(node, t.Apply):
        return contains(amount, t.StatOf, t.Measures)
    hand = "hand" in stats or any(getattr(part, "zone", "") == Zone.HAND for part in parts)
    return hand or not isinstance(node, t.Draw | t.Scry)
