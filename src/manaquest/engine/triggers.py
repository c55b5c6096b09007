"""Telling the game of events, and noticing the abilities that they trigger (CR 603)."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.abilities import adds_mana
from manaquest.engine.context import Context
from manaquest.engine.dispatch import context_of, holds, perform
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.index import Index, Listener, RuleInForce
from manaquest.engine.layers import refresh
from manaquest.engine.limits import times_used, use
from manaquest.engine.loops import count_work
from manaquest.engine.reading.patterns import fits, is_nth, subject_of
from manaquest.engine.rules import applies_to
from manaquest.engine.state import Trigger

_KIND = attrgetter("kind")


def emit(game: Game, events: Sequence[Event], before: Index | None = None) -> None:
    """Announce events that have happened together. `before` is the index from just before."""
    if not events:
        return
    state = game.state
    state.history += events
    if game.index.volatile:
        refresh(game)
    if game.observer:
        game.observer.happened(game, events)
    now = game.index.listeners
    then = before.listeners if before else now
    if now or then:
        for kind in dict.fromkeys(map(_KIND, events)) if len(events) > 1 else (events[0].kind,):
            if kind in now or kind in then:
                _notice_kind(game, kind, events, now.get(kind, ()), then.get(kind, ()), before)
    if t.EventKind.STATE in now:
        notice_states(game)
    if state.delayed:
        _notice_delayed(game, events)
    game.format.react(game, events)


def _notice_kind(
    game: Game,
    kind: str,
    events: Sequence[Event],
    now: Sequence[Listener],
    then: Sequence[Listener],
    before: Index | None,
) -> None:
    """CR 603.10: some abilities see the game as it was before the events."""
    own = [event for event in events if event.kind == kind]
    if later := [each for each in now if not each.looks_back]:
        _notice(game, later, own, game.index)
    if earlier := [each for each in then if each.looks_back]:
        _notice(game, earlier, own, before or game.index)


def notice_states(game: Game) -> None:
    """CR 603.8: a state trigger waits until it has left the stack before it triggers again."""
    for listener in game.index.listeners.get(t.EventKind.STATE, ()):
        ability, context = listener.ability, context_of(listener.source)
        pending = [(each.ability, each.context) for each in game.state.triggered]
        stacked = [(each.ability, each.context) for each in game.contents(Zone.STACK)]
        if any(a == ability and c and c.source == context.source for a, c in (*pending, *stacked)):
            continue
        if holds(game, ability.while_, context) and holds(game, ability.only_if, context):
            game.state.triggered += (Trigger(ability, context),)


def _notice(game: Game, listeners: list[Listener], events: list[Event], index: Index) -> None:
    """`index` has the rules of the moment that the listeners see."""
    for entry in index.rules.get("NoTriggers", ()):
        events = [event for event in events if not _causes(game, entry, [event])]
    parties = {id for each in events for id in (each.subject, each.successor)}
    for listener in listeners:
        source, ability = listener.source, listener.ability
        if source.id not in parties and _is_about_itself(listener.when):
            continue
        for context in _occasions(game, ability, listener.when, events, context_of(source)):
            if not (holds(game, ability.while_, context) and holds(game, ability.only_if, context)):
                continue
            if ability.only_once:
                if ability in source.spent:
                    continue
                if source.id in game.objects:
                    source.spent += (ability,)
            if ability.once_each_turn:
                if times_used(game, source.id, ability):
                    continue
                use(game, source.id, ability)
            if listener.when.kind == t.EventKind.TAP_FOR_MANA and adds_mana(ability.effect):
                perform(game, ability.effect, context)  # CR 605.4a
            else:
                times = 1 + sum(
                    applies_to(game, entry, source) and _causes(game, entry, context.events)
                    for entry in index.rules.get("TriggerAgain", ())
                )
                count_work(game, times)
                game.state.triggered += (Trigger(ability, context),) * times


def _is_about_itself(when: t.When) -> bool:
    """The commonest kinds, of which a crowded table has hundreds."""
    return type(when.subject) is t.This and when.kind in (t.EventKind.MOVE, t.EventKind.ATTACK)


def _causes(game: Game, entry: RuleInForce, events: Sequence[Event]) -> bool:
    rule, context = entry.rule, entry.context
    cause = rule.cause if isinstance(rule, t.TriggerAgain | t.NoTriggers) else None
    return holds(game, entry.while_, context) and (
        cause is None or any(e.kind == cause.kind and fits(game, cause, e, context) for e in events)
    )


def _notice_delayed(game: Game, events: Sequence[Event]) -> None:
    state = game.state
    for delayed in state.delayed:
        ability = delayed.ability
        fired = [
            Trigger(ability, context)
            for when in ability.when
            if (own := [event for event in events if event.kind == when.kind])
            for context in _occasions(game, ability, when, own, delayed.context)
        ]
        if fired and not (isinstance(ability, t.Later) and ability.repeats):
            fired = fired[:1]  # CR 603.7b
            state.delayed = tuple(each for each in state.delayed if each is not delayed)
        count_work(game, len(fired))
        state.triggered += tuple(fired)


def _occasions(
    game: Game, ability: t.Ability, when: t.When, events: list[Event], context: Context
) -> list[Context]:
    """A context for each time that an ability triggers."""
    matched = [e for e in events if fits(game, when, e, context) and is_nth(game, when, e, context)]
    if not matched:
        return []
    if when.kind == t.EventKind.STEP and not _minds_whose_step(ability):
        matched = matched[:1]
    groups: dict[int, list[Event]] = {}
    for place, event in enumerate(matched):
        key = event.subject if when.per_subject else 0 if when.batch else place
        key = event.other if when.per_other else key
        groups.setdefault(key, []).append(event)
    return [_triggered_by(when, group, context) for group in groups.values()]


def _triggered_by(when: t.When, events: list[Event], context: Context) -> Context:
    seen = tuple(replace(each, subject=subject_of(when, each)) for each in events)
    moves = {e.subject: e.successor for e in seen if e.successor not in (NOBODY, e.subject)}
    return replace(context, events=seen, followed={**context.followed, **moves})  # CR 400.7e


@lru_cache(maxsize=4096)
def _minds_whose_step(ability: t.Ability) -> bool:
    """CR 805.4d: in a shared turn, only an ability about "that player" triggers for each."""
    return t.InEvent("player") in t.walk(ability)
