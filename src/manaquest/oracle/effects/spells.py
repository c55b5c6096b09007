"""Countering, copying and redirecting spells."""

from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.zones import Zone
from manaquest.oracle import placeholders as p
from manaquest.oracle.building import all_of, zone_of
from manaquest.oracle.clauses.amendments import everywhere
from manaquest.oracle.grammar import effect, phrases, piece, qualifier


@effect("counter {object}")
def counter_spell(object: t.Selector) -> t.Effect:
    return t.CounterSpell(p.Pronoun("spell") if object == p.IT else object)


phrases(
    "fate",
    {
        "exile it": Zone.EXILE,
        "put it into its owner 's hand": Zone.HAND,
        "put it on top of its owner 's library": Zone.LIBRARY,
    },
)


@piece(
    "paragraph",
    "{earlier:paragraph} if that spell is countered this way , {fate} instead of [putting it] into"
    " {_:owned} graveyard .",
)
def countered_elsewhere(earlier: p.Paragraph, fate: str) -> p.Paragraph | None:
    return everywhere(earlier, t.CounterSpell, to=fate)


phrases(
    "condition",
    {"that spell is countered this way": t.Compare(t.Count(p.ThisWay("countered")), ">=", 1)},
)


@effect("copy {object} [{count:repeats}|{count:per}]")
def copy_spell(object: t.Selector, count: t.Amount = 1) -> t.Effect | None:
    if object in (p.IT, p.Pronoun("spell")):
        return t.CopySpell(p.Pronoun("spell"), count)
    return t.CopySpell(object, count) if zone_of(object) == Zone.STACK else None


@effect("copy {object} and [you may] choose|select new targets [for the copy]")
def copy_with_new_targets(object: t.Selector) -> t.Effect | None:
    copy = copy_spell(object)
    return replace(copy, new_targets=True) if copy else None


@piece(
    "paragraph",
    "{earlier:paragraph} you may choose new targets for (the copy|that copy|the copies) .",
)
def new_targets(earlier: p.Paragraph) -> p.Paragraph | None:
    return everywhere(earlier, t.CopySpell, new_targets=True)


@effect("choose new targets for {object}")
def retarget(object: t.Selector) -> t.Effect | None:
    return t.ChangeTargets(object, optional=True) if isinstance(object, t.Target) else None


@effect("change the target of {target} [to {to:this}]")
def change_target(target: t.Selector, to: t.Selector | None = None) -> t.Effect | None:
    return t.ChangeTargets(target, to=to) if _SINGLE in t.walk(target) else None


_SINGLE = t.Measures("targets", "==", 1)
phrases("qualifier", {"with a single target": _SINGLE})


@qualifier("that target[s] only a single {scope}")
def targets_just_one(scope: t.Selector) -> t.Filter:
    return all_of(_SINGLE, t.Related("targeting", scope))
