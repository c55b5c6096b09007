"""E30: whether an effect would change anything for what it is aimed at."""

from manaquest.cards import tree as t
from manaquest.engine.context import Context
from manaquest.engine.entities import GameObject
from manaquest.engine.permanents import is_ready
from manaquest.engine.perspective import Perspective


def would_matter(view: Perspective, effect: t.Effect, context: Context, id: int) -> bool:
    """E30: whether an instruction would change anything for a player or an object."""
    if view.is_seat(id):
        return _matters_to_player(view, effect, id)
    each = view.object(id)
    chars = each.chars
    match effect:
        case t.Do(steps):
            return any(would_matter(view, step, context, id) for step in steps)
        case t.Destroy():
            return not chars.has("indestructible")
        case t.DealDamage() | t.DivideDamage() | t.Fight():
            source = view.object(context.source).chars
            return not chars.has("indestructible") or source.has("wither") or source.has("infect")
        case t.Tap():
            return not each.tapped
        case t.Untap():
            return each.tapped
        case t.Regenerate():
            return not each.regenerations and not chars.has("indestructible")
        case t.RemoveCounters(_, kind):
            return each.counters.get(kind, 0) > 0
        case t.Apply(_, changes):
            return any(_changes(view, change, each) for change in changes)
        case t.Attach(t.This(), _):
            return _attaching_matters(view, view.object(context.source), each)
    return True


def _matters_to_player(view: Perspective, effect: t.Effect, seat: int) -> bool:
    standing = view.players[seat]
    if isinstance(effect, t.Discard):
        return standing.hand > 0
    if isinstance(effect, t.Sacrifice) and t.OfType("Creature") in t.walk(effect):
        return bool(view.creatures(seat))
    return standing.library > 0 if isinstance(effect, t.Mill) else True


def _attaching_matters(view: Perspective, attachment: GameObject, host: GameObject) -> bool:
    abilities = attachment.chars.abilities
    changes = [
        c for static in abilities.static if static.affects == t.Host() for c in static.changes
    ]
    return attachment.attached_to != host.id and (
        not changes or bool(abilities.triggered) or any(_changes(view, c, host) for c in changes)
    )


def _changes(view: Perspective, change: t.Modification, each: GameObject) -> bool:
    chars = each.chars
    match change:
        case t.Grant(abilities):
            return any(not (isinstance(a, t.Keyword) and chars.has(a.word)) for a in abilities)
        case t.LoseAbilities(None):
            return bool(chars.abilities.listed)
        case t.LoseAbilities(keywords):
            return any(chars.has(word) for word in keywords or ())
        case t.Cant("be_blocked", _) if each.controller in view.turn.active:
            attacks = each.id in view.combat.attackers or (is_ready(each) and not each.tapped)
            return attacks and not view.cant("be_blocked", each)
        case t.Cant(deed, None):
            return not view.cant(deed, each)
        case t.GiveControl(t.You()):
            return each.controller != view.seat
    return True
