"""Static abilities, with their conditions."""

from typing import Final

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import (
    contains,
    substitute,
    untrue,
    zone_of,
)
from manaquest.oracle.clauses.subjects import Changes
from manaquest.oracle.grammar import ability, includes, piece

_SPELL_KEYWORDS: Final = frozenset(
    {"affinity", "cascade", "convoke", "deathtouch", "delve", "improvise", "lifelink", "wither"}
)


@piece("static", "{objects} [each|also] {changes}")
def static(objects: t.Selector, changes: Changes, text: str) -> t.Static | None:
    if objects == t.THIS and changes == (t.Cant("be_countered"),):
        return t.Static(objects, changes, zone=Zone.STACK)
    if text.lower().startswith("this spell "):
        return None
    for_spells = zone_of(objects) == Zone.STACK and all(map(_suits_a_spell, changes))
    if zone_of(objects) not in (None, Zone.BATTLEFIELD) and not for_spells:
        return None
    if " become" in text.partition('"')[0]:
        return None
    return t.Static(objects, changes)


def _suits_a_spell(change: t.Modification) -> bool:
    if isinstance(change, t.Grant):
        return all(getattr(ability, "word", "") in _SPELL_KEYWORDS for ability in change.abilities)
    return change == t.Cant("be_countered")


@piece("static", "{player} {player_change}")
def player_static(player: t.Selector, player_change: Changes) -> t.Static:
    return t.Static(player, player_change)


@piece("static", "you control {object}")
def control(object: t.Selector) -> t.Static | None:
    return t.Static(object, (t.GiveControl(),)) if object == t.Host() else None


includes("conditional_static", "{static}")
includes("whenever_true", "(as long as|if) {condition}", "during {period}")


@piece("whenever_true", "unless {condition}")
def unless(condition: t.Condition) -> t.Condition:
    return untrue(condition)


@piece("conditional_static", "{static} {whenever_true}")
def trailing_condition(static: t.Static, whenever_true: t.Condition) -> t.Static | None:
    """The tree cannot ask a question of each affected object, or of a player not attacked."""
    each = isinstance(static.affects, t.Each)
    if (each and contains(whenever_true, p.Pronoun)) or _asks_defender(static, whenever_true):
        return None
    return replace(static, while_=whenever_true)


def _asks_defender(static: t.Static, condition: t.Condition) -> bool:
    asks = t.Players("defending") in t.walk(condition)
    return asks and (static.affects != t.THIS or static.changes != (t.Cant("be_blocked"),))


@piece("conditional_static", "{whenever_true} , {static}")
def leading_condition(whenever_true: t.Condition, static: t.Static, text: str) -> t.Static | None:
    if _asks_defender(static, whenever_true):
        return None
    return p.Leading(static.affects, static.changes, whenever_true, static.zone)


@ability("{static:conditional_static} [, where x is {amount}] .")
def static_ability(static: t.Static, amount: t.Amount | None = None) -> t.Ability:
    buried = t.InZone(t.THIS, Zone.GRAVEYARD)
    if static.while_ and buried in t.walk(static.while_):
        static = replace(static, zone=Zone.GRAVEYARD)
    if static.affects == t.THIS and not static.while_ and all(map(_defines, static.changes)):
        static = replace(static, zone=None, defining=True)
    return static if amount is None else substitute(static, t.X(), amount)


def _defines(change: t.Modification) -> bool:
    """CR 604.3: "this is colorless" holds in every zone."""
    colored = isinstance(change, t.SetColors) and change.letters is not None
    return colored or change == t.AddTypes(every_creature_type=True)


@ability("{_:this} 's power and toughness are each equal to {amount} .")
def defined_size(amount: t.Amount) -> t.Ability:
    return t.Static(t.THIS, (t.SetSize(amount, amount),), zone=None, defining=True)


@ability("{_:this} 's power is equal to {power:amount} .")
@ability("{_:this} 's toughness is equal to {toughness:amount} .")
def defined_stat(power: t.Amount | None = None, toughness: t.Amount | None = None) -> t.Ability:
    return t.Static(t.THIS, (t.SetSize(power, toughness),), zone=None, defining=True)


@ability(
    "{_:this} 's power is equal to {amount} and its toughness is equal to that number plus"
    " {number} ."
)
def defined_uneven_size(amount: t.Amount, number: t.Amount) -> t.Ability:
    return defined_stat(amount, t.Sum((amount, number)))


@piece("line", "{static:conditional_static} . otherwise , it {changes} .")
def either_static(static: t.Static, changes: Changes) -> tuple[t.Ability, ...] | None:
    if static.while_ is None or static.affects not in (t.THIS, t.Host()):
        return None
    return static, replace(static, changes=changes, while_=untrue(static.while_))
