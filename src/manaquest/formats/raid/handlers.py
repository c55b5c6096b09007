"""What the raid's own nodes do. Outside a raid, they do nothing."""

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.dispatch import amount, counts, performs, permanents, select, tests
from manaquest.engine.entities import Entity, GameObject, Player
from manaquest.engine.game import Game
from manaquest.engine.reading.quantities import COMPARISONS
from manaquest.formats.raid import bosses, fights
from manaquest.formats.raid import tree as r
from manaquest.formats.raid.state import RAIDERS, Bonus, RaidState


@tests(r.IsRaider)
def _is_raider(_: Game, __: r.IsRaider, entity: Entity, ___: Context) -> bool:
    return isinstance(entity, Player) and entity.side == RAIDERS


@tests(r.HasHitPoints)
def _has_hit_points(game: Game, mark: r.HasHitPoints, entity: Entity, context: Context) -> bool:
    if not (isinstance(entity, GameObject) and bosses.is_boss(entity)):
        return False
    limit = amount(game, mark.parts, context) * (entity.chars.toughness if mark.whole else 1)

    def meets(hit_points: int) -> bool:
        return COMPARISONS[mark.comparison](hit_points * (mark.whole or 1), limit)

    return meets(bosses.hit_points(entity)) and not (mark.newly and meets(context.events[0].amount))


@counts(r.RaiderCount, r.PreRaidLength)
def _of_the_raid(game: Game, quantity: t.Quantity, _: Context) -> int:
    if not isinstance(raid := game.state.format_state, RaidState):
        return 0
    return raid.raiders if isinstance(quantity, r.RaiderCount) else raid.pre_raid


@counts(r.HitPoints)
def _hit_points(game: Game, quantity: r.HitPoints, context: Context) -> int:
    found = (each for each in select(game, quantity.of, context) if isinstance(each, GameObject))
    return sum(e.chars.toughness if quantity.maximum else bosses.hit_points(e) for e in found)


@counts(r.PartOf)
def _part_of(game: Game, part: r.PartOf, context: Context) -> int:
    scaled = amount(game, part.amount, context) * part.parts
    return (scaled + (part.whole - 1) * part.round_up) // part.whole


@performs(r.HealBoss)
def _heal(game: Game, effect: r.HealBoss, context: Context) -> None:
    for boss in filter(bosses.is_boss, permanents(game, effect.what, context)):
        size = boss.damage if effect.amount is None else amount(game, effect.amount, context)
        bosses.heal(game, boss, size)


@performs(r.WoundBoss)
def _wound(game: Game, effect: r.WoundBoss, context: Context) -> None:
    for boss in filter(bosses.is_boss, permanents(game, effect.what, context)):
        bosses.wound(game, boss, amount(game, effect.amount, context))


@performs(r.Bequeath)
def _bequeath(game: Game, effect: r.Bequeath, context: Context) -> None:
    """R9: only a boss can raise another's maximum."""
    if not isinstance(raid := game.state.format_state, RaidState):
        return
    giver = next((each for each in raid.fielded if each.id == context.source), None)
    power = amount(game, effect.power, context)
    hit_points = amount(game, effect.hit_points, context) if giver else 0
    later = range((giver.fight if giver else raid.fight) + 1, len(raid.fights) + 1)
    heirs = {"next": later[:1], "later": later, "final": later[-1:]}[effect.heirs]
    for fight in heirs if power or hit_points else ():
        fights.bequeath(game, Bonus(fight, power, hit_points))
