"""Damage (CR 120)."""

from collections.abc import Sequence

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.commanders import count_damage
from manaquest.engine.context import Context
from manaquest.engine.counters import add_counters, remove_counters, spend_counter
from manaquest.engine.dispatch import present
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.index import RuleInForce
from manaquest.engine.life import change_life
from manaquest.engine.replacement import portion, replaced, replaces, unpreventable
from manaquest.engine.rules import binding, protected
from manaquest.engine.triggers import emit


def hit(source: Entity, victim: Entity, amount: int, *, combat: bool = False) -> Event:
    detail = "combat" if combat else "noncombat"
    return Event(t.EventKind.DAMAGE, victim.id, source.id, source.controller, amount, detail)


def deal_damage(game: Game, hits: Sequence[Event]) -> int:
    """Deal damage all at once (CR 120.4), and return how much was dealt."""
    dealt = [event for each in hits if each.amount > 0 and (event := _gets_through(game, each))]
    if any(game.objects[e.subject].counters for e in dealt if e.subject in game.objects):
        dealt = _past_shields(game, dealt)
    results: list[Event] = []
    gains: dict[tuple[int, int], int] = {}
    for event in dealt:
        source, victim = game.last_known(event.other), game.entity(event.subject)
        if source and victim:
            taken = game.format.take_damage(game, source, victim, event.amount, results)
            if (
                "Toxic" in game.index.rules
                and event.detail == "combat"
                and isinstance(victim, Player)
            ):
                poison = sum(rule.count for rule, _ in binding(game, t.Toxic, source))
                add_counters(game, [victim], "poison", poison, source.controller)
            if event.detail == "combat" and isinstance(victim, Player):
                count_damage(game, source, victim, event.amount)
            if source.chars.has("lifelink") and taken:
                key = source.id, source.controller
                gains[key] = gains.get(key, 0) + taken
    for (_, seat), gain in gains.items():  # CR 702.15e: one gain for each source
        results += change_life(game, game.players[seat], gain)
    game.unchecked = True
    emit(game, dealt + (_as_one_loss(results) if len(results) > 1 else results))
    return sum(event.amount for event in dealt)


def _gets_through(game: Game, event: Event) -> Event | None:
    event = game.format.aim_damage(game, event)
    victim = game.entity(event.subject)
    if victim is None or not game.format.damageable(game, victim) or _deflected(game, event):
        return None
    outcome = replaced(game, event)
    redirected = outcome is not None and outcome.subject != event.subject
    return None if outcome and redirected and _deflected(game, outcome) else outcome


@replaces(t.Redirect)
def redirect(
    game: Game, rule: t.Redirect, event: Event, context: Context, entry: RuleInForce
) -> Event:
    """CR 614.9: with no one left to take the damage, it is dealt as it was."""
    takers = [e for e in present(game, rule.to, context) if game.format.damageable(game, e)]
    if not takers:
        return event
    moved = portion(game, rule, event, context, entry)
    redirected = replace(event, subject=takers[0].id, amount=moved)
    if moved == event.amount:
        return redirected
    deal_damage(game, [redirected])
    return replace(event, amount=event.amount - moved)


def _as_one_loss(results: list[Event]) -> list[Event]:
    """CR 120.4c: damage that is dealt at once makes each player lose life once."""
    losses: dict[int, Event] = {}
    for event in results:
        if event.kind == t.EventKind.LOSE_LIFE:
            earlier = losses.get(event.player)
            losses[event.player] = (
                replace(event, amount=event.amount + earlier.amount) if earlier else event
            )
    return [*losses.values(), *(each for each in results if each.kind != t.EventKind.LOSE_LIFE)]


def _past_shields(game: Game, hits: list[Event]) -> list[Event]:
    """CR 122.1c: one shield counter stops all the damage that comes at once."""
    victims = (game.permanent(id) for id in dict.fromkeys(event.subject for event in hits))
    shielded = [each.id for each in victims if each and spend_counter(game, each, "shield")]
    return [event for event in hits if event.subject not in shielded or unpreventable(game, event)]


def _deflected(game: Game, event: Event) -> bool:
    """CR 702.16e."""
    source, victim = game.last_known(event.other), game.entity(event.subject)
    if source and victim and protected(game, victim, source) and not unpreventable(game, event):
        game.note("Protection keeps ", source, " from damaging ", victim, ".")
        return True
    return False


def lose_life_to_damage(game: Game, player: Player, loss: int) -> list[Event]:
    """CR 120.3a."""
    life = game.life(player.id)
    for rule, _ in binding(game, t.LifeFloor, player):
        loss = min(loss, life - rule.life) if life >= rule.life else loss
    return change_life(game, player, -loss) if loss else []


def take_damage(
    game: Game, source: Entity, victim: Entity, amount: int, events: list[Event]
) -> int:
    """CR 120.3: what damage does in ordinary Magic."""
    keywords = source.chars.abilities.keywords
    if isinstance(victim, Player):
        if "infect" in keywords:
            add_counters(game, [victim], "poison", amount, source.controller)
        else:
            events += lose_life_to_damage(game, victim, amount)
    elif isinstance(victim, GameObject):
        if "Planeswalker" in victim.chars.types:
            remove_counters(game, victim, "loyalty", amount, source.controller)
        if victim.chars.is_creature:
            if "infect" in keywords or "wither" in keywords:
                add_counters(game, [victim], "-1/-1", amount, source.controller)
            else:
                victim.damage += amount
            victim.deathtouched = victim.deathtouched or "deathtouch" in keywords
    return amount
