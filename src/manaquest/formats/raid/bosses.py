"""R4, R7-R11: a boss's hit points, and what it shrugs off."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.engine.asking import choose
from manaquest.engine.characteristics import Characteristics
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, context_of
from manaquest.engine.entities import Entity, GameObject
from manaquest.engine.events import NOBODY, Event
from manaquest.engine.game import Game
from manaquest.engine.triggers import emit
from manaquest.formats.raid.state import Asked, Happening, raid_of
from manaquest.formats.shared.non_player import BOSS

_TYPES: Final = ("Boss", "Creature")


def is_boss(entity: Entity) -> bool:
    """A copy of a boss is an ordinary creature."""
    return BOSS in entity.designations


def bosses_of(game: Game) -> list[GameObject]:
    """Those on the battlefield."""
    return [boss for each in raid_of(game).standing if (boss := game.permanent(each.id))]


def hit_points(boss: GameObject) -> int:
    """R8. Its maximum is its toughness."""
    return max(0, boss.chars.toughness - boss.damage)


def wound(game: Game, boss: GameObject, size: int, cause: str = "", rule: str = "") -> None:
    if lost := min(max(0, size), hit_points(boss)):
        boss.damage += lost
        game.unchecked = True
        game.note(boss, f"{cause} loses {lost} HP.", rule=rule)
        emit(game, [Event(Happening.WOUND, boss.id, NOBODY, boss.controller, lost)])


def heal(game: Game, boss: GameObject, size: int) -> None:
    """R9."""
    if healed := min(max(0, size), boss.damage):
        boss.damage -= healed
        game.unchecked = True
        game.note(boss, f" heals {healed} HP{'' if boss.damage else ', to full'}.", rule="R9")
        emit(game, [Event(Happening.HEAL, boss.id, NOBODY, boss.controller, healed)])


def withstand_removal(game: Game, boss: GameObject) -> None:
    """R11."""
    raid = raid_of(game)
    if raid.settings.removal == "immune":
        game.note(boss, " cannot be removed.", rule="R11")
    elif raid.settings.removal == "defeats":
        wound(game, boss, hit_points(boss), " would be removed, and", "R11")
    else:
        share = next(each.share for each in raid.fielded if each.id == boss.id)
        wound(game, boss, share, " stays, but", "R11")


def picked_by(game: Game, context: Context) -> GameObject | None:
    """R4: the boss that takes what was aimed at the DM."""
    bosses, prompt = bosses_of(game), "Choose the boss that takes it in the Dungeon Master's place."
    if len(bosses) > 1 and not game.players[context.controller].lost:
        bosses = choose(game, context.controller, bosses, 1, 1, Asked.BOSS, prompt, context)
    return bosses[0] if bosses else None


def temper(
    boss: Entity, changed: Characteristics, change: t.Modification, context: Context
) -> Characteristics:
    """R5, R9: it stays a Boss and a creature, and only its own text sets its maximum."""
    if lost := tuple(word for word in _TYPES if word not in changed.types):
        changed = replace(changed, types=changed.types + lost)
    if context.source == boss.id:
        return changed
    if isinstance(change, t.SwitchSize):
        return boss.chars
    return replace(changed, toughness=boss.chars.toughness)


def suffer_what_is_new(game: Game) -> None:
    """R9: what a spell or ability takes from its toughness is taken once, as hit points.

    An Aura is such a spell too. Effects and Auras are told from older ones by their timestamps.
    """
    raid, state = raid_of(game), game.state
    since, raid.effects_noticed = raid.effects_noticed, state.next_id
    for boss in bosses_of(game) if since < state.next_id else ():
        for effect in state.effects:
            ids = effect.affects if isinstance(effect.affects, tuple) else ()
            if effect.timestamp > since and boss.id in ids:
                _suffer(game, boss, effect.changes, effect.context)
        for aura in takewhile(lambda each: each.id > since, reversed(game.permanents)):
            if aura.attached_to == boss.id:
                own = (each for each in aura.chars.abilities.static if each.affects == t.Host())
                _suffer(game, boss, [c for each in own for c in each.changes], context_of(aura))


def _suffer(
    game: Game, boss: GameObject, changes: Sequence[t.Modification], context: Context
) -> None:
    if context.source != boss.id:
        boosts = (each for each in changes if type(each) is t.Boost)
        wound(game, boss, -sum(amount(game, e.toughness, context) for e in boosts), rule="R9")


def notice_hit_points(game: Game) -> None:
    """Tell the abilities that wait for a share of hit points."""
    raid = raid_of(game)
    if changes := list(_changes(game)):
        now = {boss.id: hit_points(boss) for boss, _ in changes}
        raid.fielded = tuple(
            replace(each, hit_points=now.get(each.id, each.hit_points)) for each in raid.fielded
        )
        waned = ((boss, before) for boss, before in changes if before > now[boss.id] > 0)
        emit(game, [Event(Happening.WANE, e.id, NOBODY, e.controller, n) for e, n in waned])


def _changes(game: Game) -> Iterator[tuple[GameObject, int]]:
    for each in raid_of(game).standing:
        boss = game.objects.get(each.id)
        if boss and boss.zone == Zone.BATTLEFIELD and hit_points(boss) != each.hit_points:
            yield boss, each.hit_points
