"""Joins verb phrases to each other and to the subject that they share."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import contains, in_order, steps_of
from manaquest.oracle.clauses.durations import Duration, is_open_ended, lasting, may_share_duration
from manaquest.oracle.grammar import LOOSE, deed, effect, includes, piece

Changes = tuple[t.Modification, ...]


def joined(first: t.Effect, second: t.Effect) -> t.Effect | None:
    if may_share_duration(first, second) or _may_be_an_exception(first, second):
        return None
    return in_order(first, second)


def _may_be_an_exception(first: t.Effect, second: t.Effect) -> bool:
    """In "becomes a copy of it, except it's 1/4 and has flying", flying is part of the copy."""
    if not (contains(first, t.BecomeCopy) and contains(second, t.Apply)):
        return False
    return any(isinstance(node, t.BecomeCopy) and node.changes for node in t.walk(first))


def chained(first: t.Effect, second: t.Effect) -> t.Effect | None:
    """A "may" governs every verb that follows it with the same subject."""
    return None if isinstance(steps_of(first)[-1], t.May | t.MayPay) else joined(first, second)


for _one, _many in (("effect", "effects"), ("effect_s", "effects_s"), ("deed", "deeds")):
    includes(_many, f"{{{_one}}}")
    piece(
        _many, f"{{first:{_many}}} (, [and] [then]|and [then]|then) {{second:{_one}}}", penalty=1
    )(chained)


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
    return None if isinstance(player, t.Choice) else someone_acts(player, effects)


@piece("clause", "{player:singled_out} {effects:effects_s}")
def someone_acts(player: t.Selector, effects: t.Effect) -> t.Effect | None:
    if player != t.YOU and not all(map(_has_actor, steps_of(effects))):
        return None
    return p.Clause(player, effects, acts=True)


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


piece("clause", "{what:singled_out} {changes:player_change} {duration}")(lasting)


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
    if isinstance(last := steps_of(first)[-1], t.Schedule) and not isinstance(second, t.Schedule):
        return _after_delay(first, last, second, text)
    if isinstance(first, p.Clause) and isinstance(first.effect, t.MayPay):
        return None
    if isinstance(first, p.Clause) and isinstance(inner, t.Apply) and _shares_duration(first, text):
        limited = replace(first.effect, until=inner.until, while_=inner.while_)
        return in_order(replace(first, effect=limited), second)
    return joined(first, second)


def _after_delay(first: t.Effect, last: t.Schedule, second: t.Effect, text: str) -> t.Effect | None:
    """In "exile it at end of combat, then return it", the return waits too."""
    if ", then " not in text or contains(second, t.Target):
        return None
    longer = replace(last.trigger, effect=in_order(last.trigger.effect, second))
    return in_order(*steps_of(first)[:-1], t.Schedule(longer))


def _shares_duration(first: p.Clause, text: str) -> bool:
    """As in "A gets +1/+1 and B gets -1/-1 until end of turn"."""
    return is_open_ended(first.effect) and contains(first, t.Boost) and ", then " not in text
