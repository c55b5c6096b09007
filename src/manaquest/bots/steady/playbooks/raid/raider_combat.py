"""A raider's attacks and blocks. Each declares in turn, and builds on the teammates before."""

from collections import Counter
from functools import lru_cache
from typing import Final

from manaquest.bots.steady.combat.blocks import Threat, best_defence
from manaquest.bots.steady.combat.bodies import NEVER, clash
from manaquest.bots.steady.playbooks.raid.field import Field, Pairs, blow, body
from manaquest.cards import tree as t
from manaquest.engine import decisions as d
from manaquest.engine.abilities import Abilities
from manaquest.engine.dispatch import context_of
from manaquest.engine.entities import GameObject
from manaquest.formats.raid.tree import HealBoss

MOST_THREATS: Final = 6
MOST_ON_ONE: Final = 4
"""No raider joins a block of so many."""
MOST_DEFENDED: Final = 2
"""Of the raiders under attack, this one first and then those with least life."""


def attacks(field: Field, decision: d.Attack) -> Pairs:
    """All that can be spared attack. To finish the fight, all do."""
    own, left = field.own(decision), field.wounds(decision.declared)
    waiting = [field.view.object(id) for id in decision.options]
    guards = [each for each in field.minions if not each.tapped]
    crowd = len(waiting) + len(decision.declared)
    force = sum(map(blow, waiting)) * (1 - min(1, len(guards) / crowd) / 2)
    finishing = force >= sum(max(0, each) for each in left.values())
    if not finishing:
        home = _stays_home(field, own)
        own = [e for e in own if e is not home and not _is_outmatched(e, guards, crowd)]
    together = not finishing and any(_avenges(boss.chars.abilities) for boss in field.bosses)
    pairs: Pairs = {}
    for each in sorted(filter(blow, own), key=blow, reverse=True):
        reach = decision.options[each.id]
        bosses = [boss for boss in in_order_of_attack(field, left) if boss.id in reach]
        if not bosses or (together and len(left) > 1 and left[bosses[0].id] <= blow(each)):
            continue
        boss = bosses[0]
        thrown_away = not boss.tapped and crowd == 1 and clash(body(boss), (body(each),)).fallen
        if finishing or not thrown_away:
            pairs[each.id] = boss.id
            left[boss.id] -= blow(each)
    return pairs


def in_order_of_attack(field: Field, left: dict[int, int]) -> list[GameObject]:
    """Twins who avenge each other are worn down evenly. Else the healer, then the weakest."""
    if len(field.bosses) < 2:
        return field.bosses
    evenly = any(_avenges(boss.chars.abilities) for boss in field.bosses)

    def rank(boss: GameObject) -> tuple[bool, bool, bool, int]:
        hit_points, heals = left[boss.id], _heals(boss.chars.abilities) and not evenly
        return _is_shielded(field, boss), hit_points <= 0, not heals, hit_points * (1 - 2 * evenly)

    return sorted(field.bosses, key=rank)


def _stays_home(field: Field, own: list[GameObject]) -> GameObject | None:
    """The best blocker, if the DM's next attack could be the end of this raider."""
    if sum(map(blow, field.foes)) < field.view.life(field.view.seat) or not field.foes:
        return None
    worst = body(max(field.foes, key=blow))
    able = [each for each in own if body(each).can_block(worst)]
    if any(each.chars.has("vigilance") for each in able):
        return None
    return max(able, key=lambda each: each.chars.toughness - 2 * blow(each), default=None)


def _is_outmatched(attacker: GameObject, guards: list[GameObject], crowd: int) -> bool:
    """Whether there are enough blockers that would kill it for nothing."""
    own, killers = body(attacker), 0
    for guard in map(body, guards[:MOST_THREATS]):
        fight = clash(own, (guard,))
        killers += guard.can_block(own) and fight.one_dies and not fight.fallen
    return 2 * killers * max(1, len(guards) / MOST_THREATS) > crowd


def _is_shielded(field: Field, boss: GameObject) -> bool:
    return any(
        isinstance(change, t.Prevent)
        and change.amount is None
        and change.event.subject == t.THIS
        and field.view.holds(static.while_, context_of(boss))
        for static in boss.chars.abilities.static
        for change in static.changes
    )


@lru_cache(maxsize=256)
def _avenges(abilities: Abilities) -> bool:
    """Whether another boss's defeat sets it off."""
    events = (when for each in abilities.triggered for when in each.when)
    return any(e.kind == t.EventKind.MOVE and t.OfType("Boss") in t.walk(e) for e in events)


@lru_cache(maxsize=256)
def _heals(abilities: Abilities) -> bool:
    return any(isinstance(node, HealBoss) for each in abilities.listed for node in t.walk(each))


def blocks(field: Field, decision: d.Block) -> Pairs:
    view, combat = field.view, field.view.combat
    free, pairs = field.own(decision), Pairs()
    assailants: dict[int, list[int]] = {}
    for attacker in combat.attackers:
        assailants.setdefault(combat.defending[attacker], []).append(attacker)
    seats = sorted(assailants, key=lambda seat: (seat != view.seat, view.life(seat)))
    for seat in seats[:MOST_DEFENDED]:
        if not free:
            break
        pairs |= _defend(field, decision, seat, assailants[seat], free)
        free = [each for each in free if each.id not in pairs]
    return pairs


def _defend(
    field: Field, decision: d.Block, seat: int, attackers: list[int], free: list[GameObject]
) -> Pairs:
    view = field.view
    taken = Counter(at for _, at in decision.declared)
    ranked = sorted(map(view.object, attackers), key=blow, reverse=True)
    ranked = [
        each
        for each in ranked
        if taken[each.id]
        < (MOST_ON_ONE if each in field.bosses or each.chars.has("trample") else 1)
    ]
    faced, ids = ranked[:MOST_THREATS], [each.id for each in ranked[:MOST_THREATS]]
    earlier = [(id, at) for id, at in decision.declared if at in ids]
    wall = [*free, *(view.object(id) for id, _ in earlier)]
    threats = tuple(
        Threat(
            body(each),
            tuple(n for n, own in enumerate(free) if each.id in decision.options[own.id]),
            *decision.limits.get(each.id, (1, NEVER)),
            tuple(len(free) + n for n, (_, at) in enumerate(earlier) if at == each.id),
        )
        for each in faced
    )
    life = view.life(seat) - sum(map(blow, ranked[MOST_THREATS:]))
    groups = best_defence(threats, tuple(map(body, wall)), life, view.poison(seat)).groups
    return {
        free[n].id: at
        for at, group in zip(ids, groups, strict=True)
        for n in group
        if n < len(free)
    }
