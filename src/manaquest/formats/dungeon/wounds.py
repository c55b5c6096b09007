"""D2, D14, D19-D24: losing Health in a game, and getting it back."""

from collections.abc import Iterable
from typing import Final

from manaquest.cards.zones import Step
from manaquest.engine import damage
from manaquest.engine.asking import choose
from manaquest.engine.counters import add_counters, remove_counters
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.rules import protected
from manaquest.formats.dungeon.forecast import trampled
from manaquest.formats.dungeon.health import (
    Fighter,
    fighter,
    full_health,
    has_printed_health,
    health_of,
    taken,
    wound,
)
from manaquest.formats.dungeon.places import enemies_in, is_token
from manaquest.formats.dungeon.state import Asking, Happening, delve_of
from manaquest.formats.shared.non_player import BOSS

QUIET_TURNS: Final = 3


def fighter_of(game: Game, creature: GameObject) -> Fighter:
    return fighter(delve_of(game), creature, game.life(creature.controller))


def fix_health(game: Game, permanents: Iterable[GameObject]) -> None:
    """D19: with none printed, it is the toughness that a creature is first seen with."""
    delve = delve_of(game)
    for each in permanents:
        if each.chars.is_creature and each.id not in delve.health and not has_printed_health(each):
            delve.health = {**delve.health, each.id: max(1, each.chars.toughness)}


def take_damage(
    game: Game, source: Entity, victim: Entity, amount: int, events: list[Event]
) -> int:
    """Returns the Health, or the life, that is taken."""
    if not (isinstance(victim, GameObject) and victim.chars.is_creature):
        return damage.take_damage(game, source, victim, amount, events)
    if "Planeswalker" in victim.chars.types:
        remove_counters(game, victim, "loyalty", amount, source.controller)
    keywords = source.chars.abilities.keywords
    lost = wound(keywords, fighter_of(game, victim), amount)
    if "wither" in keywords or "infect" in keywords:
        add_counters(game, [victim], "-1/-1", lost, source.controller)
        return lost
    total, next_victim = 0, victim
    while True:
        before = fighter_of(game, next_victim)
        loss = _lose(game, source, next_victim, lost, events)
        total, lost = total + loss, lost - loss
        killed = loss == before.health and not before.token
        if not (lost and killed and (beyond := _trampled_next(game, source))):
            return total
        game.note(source, " tramples on into ", beyond, ".", rule="D24")
        next_victim = beyond


def _lose(game: Game, source: Entity, victim: GameObject, lost: int, events: list[Event]) -> int:
    if is_token(victim):
        events += damage.lose_life_to_damage(game, game.players[victim.embodies], lost)
        return lost
    if loss := taken(fighter_of(game, victim), lost):
        victim.damage += loss
        events.append(Event(Happening.WOUND, victim.id, source.id, victim.controller, loss))
    return loss


def _trampled_next(game: Game, source: Entity) -> GameObject | None:
    """D24: another enemy in the room, or the defending player."""
    combat, delve = game.state.combat, delve_of(game)
    striking = game.state.turn.step in (Step.FIRST_DAMAGE, Step.DAMAGE) and not game.instruction
    if not (striking and source.id in combat.attackers and source.chars.has("trample")):
        return None
    if source.controller >= len(delve.heroes):
        token = game.permanent(combat.attackers[source.id])
        return token if token and not protected(game, token, source) else None
    square = delve.heroes[source.controller].spot.square
    near = [fighter_of(game, e) for e in enemies_in(game, square) if not protected(game, e, source)]
    options = [
        game.objects[e.id] for e in trampled(fighter_of(game, game.objects[source.id]), near)
    ]
    prompt = f"Choose the enemy that {source.name} tramples on into."
    chosen = choose(game, source.controller, options, 1, 1, Asking.TRAMPLE, prompt)
    return chosen[0] if chosen else None


def shrugs_off(game: Game, permanent: GameObject) -> bool:
    """D2: a Boss with Health left loses a third of its full Health in place of leaving."""
    delve = delve_of(game)
    if BOSS not in permanent.designations or not (left := health_of(delve, permanent)):
        return False
    loss = min(left, -(-full_health(delve, permanent) // 3))
    permanent.damage += loss
    game.unchecked = True
    game.note(permanent, f" is a Boss, and loses {loss} Health instead.", rule="D2")
    if game.observer:
        event = Event(Happening.WOUND, permanent.id, NOBODY, permanent.controller, loss)
        game.observer.happened(game, [event])
    return True


def heal(game: Game, creatures: Iterable[GameObject], amount: int | None, rule: str = "") -> None:
    """With no amount, all that was lost."""
    for each in creatures:
        if healed := min(each.damage, each.damage if amount is None else max(0, amount)):
            each.damage -= healed
            game.note(each, f" heals {healed} Health.", rule=rule)


def rest(game: Game, seat: int) -> None:
    """D23: as a player's turn begins."""
    delve = delve_of(game)
    quiet = delve.heroes[seat].quiet_turns + 1
    delve.change_hero(seat, quiet_turns=quiet)
    if quiet >= QUIET_TURNS:
        heal(game, game.creatures(seat), 1, "D23")
