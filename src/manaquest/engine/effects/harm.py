"""Damage, life, winning and losing."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.damage import deal_damage, hit
from manaquest.engine.dispatch import amount, performs, permanents, present, seats, select
from manaquest.engine.effects.results import each_seat, handled, tally
from manaquest.engine.entities import Entity
from manaquest.engine.events import Event
from manaquest.engine.game import Game
from manaquest.engine.life import gain_life, lose, lose_life
from manaquest.engine.reading.selectors import known
from manaquest.engine.rules import cant


def _sources(game: Game, selector: t.Selector, context: Context) -> list[Entity]:
    """One that this effect has just put onto the battlefield deals the damage as it is there."""
    found = select(game, selector, context)
    return [game.permanent(context.followed.get(each.id, each.id)) or each for each in found]


@performs(t.DealDamage)
def damage(game: Game, effect: t.DealDamage, context: Context) -> None:
    deal_all(game, hits_of(game, effect, context), context)


def deal_together(game: Game, effects: list[t.DealDamage], context: Context) -> None:
    outer, hits = game.instruction, list[Event]()
    for effect in effects:
        game.instruction = effect
        hits += hits_of(game, effect, context)
    deal_all(game, hits, context)
    game.instruction = outer


def deal_all(game: Game, hits: list[Event], context: Context) -> None:
    victims = known(game, (each.subject for each in hits))
    handled(context, victims, _dealt(game, hits, context))


def _dealt(game: Game, hits: list[Event], context: Context) -> int:
    """Also notes the excess (CR 120.10)."""
    left = {each.subject: _lethal(game, each) for each in hits}
    start = len(game.state.history)
    total, context.excess = deal_damage(game, hits), 0
    for event in game.state.history[start:]:
        if event.kind == t.EventKind.DAMAGE and (lethal := left.get(event.subject)) is not None:
            context.excess += max(0, event.amount - lethal)
            left[event.subject] = max(0, lethal - event.amount)
    return total


def _lethal(game: Game, damage: Event) -> int | None:
    """None for a player, for whom nothing is in excess."""
    source, victim = game.last_known_object(damage.other), game.permanent(damage.subject)
    if source and victim and victim.chars.is_creature:
        return game.format.lethal_damage(game, source, victim)
    return victim.counters.get("loyalty", 0) if victim else None


def _spilled(game: Game, damage: Event, takers: list[Entity]) -> list[Event]:
    lethal = _lethal(game, damage)
    if not takers or lethal is None or damage.amount <= lethal:
        return [damage]
    rest = replace(damage, subject=takers[0].id, amount=damage.amount - lethal)
    return [replace(damage, amount=lethal), rest]


def hits_of(game: Game, effect: t.DealDamage, context: Context) -> list[Event]:
    outer, hits = context.current, list[Event]()
    for source in _sources(game, effect.source, context):
        if effect.source != t.THIS and not isinstance(effect.source, t.Target | t.Targeted):
            context.current = outer if outer >= 0 else source.id
        own, size = present(game, effect.to, context), amount(game, effect.amount, context)
        hits += [hit(source, victim, size) for victim in own]
    context.current = outer
    if effect.excess_to:
        takers = present(game, effect.excess_to, context)
        return [part for each in hits for part in _spilled(game, each, takers)]
    return hits


@performs(t.DivideDamage)
def divide_damage(game: Game, effect: t.DivideDamage, context: Context) -> None:
    victims, slot = present(game, effect.among, context), effect.among.slot
    hits = [
        hit(source, victim, context.shares.get((slot, victim.id), 0))
        for source in _sources(game, effect.source, context)
        for victim in victims
    ]
    handled(context, victims, _dealt(game, hits, context))


@performs(t.Fight)
def fight(game: Game, effect: t.Fight, context: Context) -> None:
    """CR 701.14b: if either is gone, or no creature, neither deals damage."""
    firsts, seconds = (
        [each for each in permanents(game, selector, context) if each.chars.is_creature]
        for selector in (effect.first, effect.second)
    )
    pairs = [pair for a in firsts for b in seconds for pair in ((a, b), (b, a))]
    tally(context, _dealt(game, [hit(a, b, a.chars.power) for a, b in pairs], context))


@performs(t.GainLife, t.LoseLife)
def change_life(game: Game, effect: t.GainLife | t.LoseLife, context: Context) -> None:
    change = gain_life if isinstance(effect, t.GainLife) else lose_life
    players = each_seat(game, effect.player, context)
    sizes = [(player, amount(game, effect.amount, context)) for player in players]
    tally(context, sum([change(game, player, size) for player, size in sizes]))


@performs(t.SetLife)
def set_life(game: Game, effect: t.SetLife, context: Context) -> None:
    """CR 119.5: by gaining or losing the difference."""
    for player in each_seat(game, effect.player, context):
        change = amount(game, effect.amount, context) - game.life(player.id)
        tally(context, gain_life(game, player, change) + lose_life(game, player, -change))


@performs(t.ExchangeLife)
def exchange_life(game: Game, effect: t.ExchangeLife, context: Context) -> None:
    """CR 119.7-8: if either could not reach the new total, neither does."""
    pair = sorted(seats(game, effect.players, context), key=lambda each: game.life(each.id))
    tally(context, 0)
    if len(pair) == 2:
        poorer, richer = pair
        difference = game.life(richer.id) - game.life(poorer.id)
        if not (cant(game, "gain_life", poorer) or cant(game, "lose_life", richer)):
            gain_life(game, poorer, difference)
            lose_life(game, richer, difference)
        tally(context, difference)


@performs(t.WinGame)
def win_game(game: Game, effect: t.WinGame, context: Context) -> None:
    for player in seats(game, effect.player, context):
        if player.is_player and not cant(game, "win", player):
            game.format.win(game, player)


@performs(t.LoseGame)
def lose_game(game: Game, effect: t.LoseGame, context: Context) -> None:
    for player in seats(game, effect.player, context):
        if player.is_player:
            lose(game, player, "an effect said so")
