"""Replacement and prevention effects (CR 614-616)."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import confirm, pick
from manaquest.engine.context import Context
from manaquest.engine.decisions import Purpose
from manaquest.engine.dispatch import Handlers, amount, holds, perform
from manaquest.engine.entities import GameObject
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.index import RuleInForce
from manaquest.engine.layers import refresh
from manaquest.engine.reading.patterns import fits
from manaquest.engine.rules import cant

replaces = Handlers[Event | None]()
"""(game, rule, event, context, entry)"""


def replaced(game: Game, event: Event) -> Event | None:
    """What happens in place of an event, or None if nothing is left of it."""
    topic = "replace " + event.kind
    if topic not in game.index.rules:
        return event
    outer = game.replacing
    result: Event | None = event
    while result and (candidates := _applicable(game, topic, result)):
        entry = _chosen(game, candidates, result)
        game.replacing += (_key(entry),)
        context = replace(entry.context, events=(result,))
        result = replaces[type(entry.rule)](game, entry.rule, result, context, entry)
    game.replacing = outer
    return result


def unpreventable(game: Game, damage: Event) -> bool:
    """CR 615.12."""
    if isinstance(game.instruction, t.DealDamage) and game.instruction.unpreventable:
        return True
    source = game.last_known(damage.other)
    return source is not None and (
        cant(game, "prevent_damage", source)
        or cant(game, "prevent_damage", game.players[source.controller])
    )


def _key(entry: RuleInForce) -> object:
    return entry.effect or (entry.context.source, entry.rule)


def _applicable(game: Game, topic: str, event: Event) -> list[RuleInForce]:
    return [
        entry
        for entry in game.index.rules.get(topic, ())
        if isinstance(entry.rule, t.Replacement)
        and _key(entry) not in game.replacing
        and fits(game, entry.rule.event, event, entry.context)
        and holds(game, entry.while_, replace(entry.context, events=(event,)))
        and not (isinstance(entry.rule, t.Prevent) and unpreventable(game, event))
    ]


def _chosen(game: Game, candidates: list[RuleInForce], event: Event) -> RuleInForce:
    """CR 616.1: the affected player, or the affected object's controller, picks the next."""
    if len({entry.rule for entry in candidates}) == 1:
        return candidates[0]
    affected = game.last_known(event.subject)
    seat = affected.controller if affected else event.player
    labels = [_source_name(game, entry.context) for entry in candidates]
    prompt = "Several effects would apply. Choose the first."
    return candidates[pick(game, seat, labels, Purpose.REPLACEMENT, prompt)]


def _source_name(game: Game, context: Context) -> str:
    source = game.last_known(context.source)
    return source.name if source else "an earlier effect"


def wear_down(game: Game, entry: RuleInForce, left: t.Rule | None) -> None:
    """Put what is left of a shield in its place."""

    def worn(changes: tuple[t.Modification, ...]) -> tuple[t.Modification, ...]:
        kept = (left if change is entry.rule else change for change in changes)
        return tuple(change for change in kept if change)

    game.state.effects = tuple(
        replace(each, changes=worn(each.changes)) if each.timestamp == entry.effect else each
        for each in game.state.effects
    )
    refresh(game)


@replaces(t.Instead)
def instead(
    game: Game, rule: t.Instead, event: Event, context: Context, entry: RuleInForce
) -> Event | None:
    if rule.optional and not _wanted(game, context, rule.effect):
        return event
    if rule.once:
        wear_down(game, entry, None)
    perform(game, rule.effect, context)
    return None


@replaces(t.Divert)
def divert(game: Game, rule: t.Divert, event: Event, context: Context, _: RuleInForce) -> Event:
    """Until a move has happened, its `amount` is its depth in a library."""
    if rule.optional and not _wanted(game, context, None):
        return event
    game.diverted[event.subject] = rule, context
    return replace(event, destination=rule.to, amount=rule.depth)


def after_diversion(game: Game, old: GameObject, new: GameObject) -> None:
    """CR 607.2b, and the rest of the replacement effect that sent a card elsewhere."""
    rule, context = game.diverted.pop(old.id)
    if new.zone == Zone.EXILE and (source := game.objects.get(context.source)):
        source.linked += (new.id,)
    context.followed = {**context.followed, old.id: new.id}
    perform(game, rule.then, context)


def _wanted(game: Game, context: Context, effect: t.Effect | None) -> bool:
    prompt = f"Use {_source_name(game, context)} instead?"
    return confirm(game, context.controller, Purpose.MAY, prompt, context, effect)


@replaces(t.ChangeAmount)
def change_amount(
    game: Game, rule: t.ChangeAmount, event: Event, context: Context, _: RuleInForce
) -> Event | None:
    changed = amount(game, rule.amount, context)
    return replace(event, amount=changed) if changed > 0 else None


def portion(
    game: Game, rule: t.Prevent | t.Redirect, damage: Event, context: Context, entry: RuleInForce
) -> int:
    """How much of some damage a rule takes. A shield is worn down by it (CR 615.7)."""
    size = damage.amount if rule.amount is None else max(0, amount(game, rule.amount, context))
    taken = min(size, damage.amount)
    if rule.once or rule.shield:
        lasts = rule.shield and size > taken
        wear_down(game, entry, replace(rule, amount=size - taken) if lasts else None)
    return taken


@replaces(t.Prevent)
def prevent(
    game: Game, rule: t.Prevent, event: Event, context: Context, entry: RuleInForce
) -> Event | None:
    prevented = portion(game, rule, event, context, entry)
    if prevented and (victim := game.last_known(event.subject)):
        game.note(f"{prevented} damage to ", victim, " is prevented.")
    if prevented and rule.then:
        context.events = (replace(event, amount=prevented),)
        perform(game, rule.then, context)
    return replace(event, amount=event.amount - prevented) if event.amount > prevented else None
