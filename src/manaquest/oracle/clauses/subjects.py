"""Joins verb phrases to each other and to the subject that they share."""

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order
from manaquest.oracle.clauses.durations import Duration, lasting, may_share_duration
from manaquest.oracle.grammar import LOOSE, deed, effect, includes, piece

Changes = tuple[t.Modification, ...]


def joined(first: t.Effect, second: t.Effect) -> t.Effect | None:
    return None if may_share_duration(first, second) else in_order(first, second)


for _one, _many in (("effect", "effects"), ("effect_s", "effects_s"), ("deed", "deeds")):
    includes(_many, f"{{{_one}}}")
    piece(
        _many, f"{{first:{_many}}} (, [and] [then]|and [then]|then) {{second:{_one}}}", penalty=1
    )(joined)


@piece("changes", "{change}", "{earlier:changes} (and|, [and]) {change}")
def more_changes(change: Changes, earlier: Changes = ()) -> Changes:
    return (*earlier, *change)


@deed("[each|also] {changes} [{duration}]")
def changed(changes: Changes, duration: Duration | None = None) -> t.Effect | None:
    return lasting(p.SUBJECT, changes, duration)


@piece("clause", "{effects}")
def imperative(effects: t.Effect) -> t.Effect:
    return p.Clause(t.YOU, effects, acts=True)


@piece("clause", "{player} [each|also] {effects}", "{player} [also] {effects:effects_s}")
def player_acts(player: t.Selector, effects: t.Effect) -> t.Effect | None:
    if isinstance(player, t.Choice):
        return None
    if player != t.YOU and not all(map(_has_actor, _instructions(effects))):
        return None
    return p.Clause(player, effects, acts=True)


def _instructions(effect: t.Effect) -> tuple[t.Effect, ...]:
    return effect.steps if isinstance(effect, t.Do) else (effect,)


def _has_actor(effect: t.Effect) -> bool:
    """Whether it either names who does it, or comes to the same whoever does."""
    impersonal = isinstance(effect, t.Move | t.Reveal | t.Tap | t.Untap | t.AddCounters)
    return impersonal or contains(effect, p.Actor)


@piece("clause", "{subject:objects} {deeds}")
def object_acts(subject: t.Selector, deeds: t.Effect) -> t.Effect | None:
    return None if isinstance(subject, t.Choice) else p.Clause(subject, deeds)


@piece("clause", "{player} {changes:player_change} {duration}")
def player_is_bound(player: t.Selector, changes: Changes, duration: Duration) -> t.Effect | None:
    return None if isinstance(player, t.Choice) else lasting(player, changes, duration)


@effect("may {effects}")
@piece("effect_s", "may {effects}")
def may(effects: t.Effect) -> t.Effect | None:
    return None if contains(effects, t.May, t.MayPay) else t.May(effects, p.ACTOR)


@effect("have {subject:objects} {deeds}")
def have_object(subject: t.Selector, deeds: t.Effect) -> t.Effect | None:
    return object_acts(subject, deeds)


@effect("have {player} {effects}")
def have_player(player: t.Selector, effects: t.Effect) -> t.Effect | None:
    return player_acts(player, effects)


includes("clauses", "{guarded}")


@piece("clauses", "{first:clauses} (, [and] [then]|and) {second:guarded}", penalty=LOOSE)
def more_clauses(first: t.Effect, second: t.Effect, text: str) -> t.Effect | None:
    """In "A and B unless...", it cannot be told whether A is guarded too."""
    inner = second.effect if isinstance(second, p.Clause) else second
    if isinstance(inner, p.Provided | p.Unless) and ", then " not in text:
        return None
    return joined(first, second)
